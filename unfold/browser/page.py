"""Joins the app to the page: events go to `update`, and its view and effects come back."""

import gc
import traceback
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any, assert_never

import js
from pyodide.ffi import create_proxy
from pyscript import document, window

from unfold import games
from unfold.app.effects import (
    Ask,
    Download,
    DownloadPng,
    Effect,
    Go,
    GoBack,
    Hand,
    Keep,
    Proceed,
    Store,
    StoreWhole,
)
from unfold.app.events import Elapsed, Event, News, Stored, Visit
from unfold.app.model import Model
from unfold.app.presses import Guard
from unfold.app.routes import ToPuzzle, address_of
from unfold.app.update import update
from unfold.app.view import title, view
from unfold.browser import dom, services, sounds
from unfold.browser.clock import Stopwatch, read_clock
from unfold.browser.device import LESS_MOTION, device
from unfold.browser.dragging import Dragging
from unfold.browser.inputs import Inputs
from unfold.browser.location import Location
from unfold.browser.scratch import Scratch
from unfold.browser.storage import LiveStorage
from unfold.browser.waiting import Timer, Waiting
from unfold.games import codes
from unfold.games.effects import Buzz, Focus, Later, Patch, Redraw, Search, Sound
from unfold.games.events import Action, FieldName, Key, Pointer, Press, Tick
from unfold.games.puzzle import Dated
from unfold.records import settings


class Page:
    def __init__(self) -> None:
        self._query = js.URLSearchParams.new(window.location.search)
        embedded = self._query.has("embed")
        self._storage = Scratch() if self._query.has("preview") else LiveStorage()
        site = window.location.href.partition("#")[0].partition("?")[0]
        self.model = Model(read_clock(), self._storage, site, embedded, device())
        self._root = document.getElementById("app")
        self._settings: Mapping[FieldName, str] = {}
        self._guard = Guard()
        self._location = Location(self._visit, embedded)
        self._waiting = Waiting(self.send)
        self._proceeding = Timer(lambda: self.send(News.PROCEED))
        self._stopwatch = Stopwatch(lambda seconds: self.send(Elapsed(seconds)))

    def start(self) -> None:
        Inputs(self._root, self.send, self._guard)
        Dragging(self._root, self.send, self._guard)
        for target, kind, listener in (
            (document, "visibilitychange", lambda _: self._on_visibility()),
            (LESS_MOTION, "change", lambda _: self._on_new_device()),
            (window, "pagehide", lambda _: self.send(News.LEAVING)),
            (window, "beforeprint", lambda _: self.send(News.PRINTING)),
            (window, "storage", lambda _: self.send(News.STORED_ELSEWHERE)),
        ):
            target.addEventListener(kind, create_proxy(listener))
        arrival = self._location.here()
        early = getattr(window, "unfoldEarly", None)
        pressed = early and self._take_over(early.to_py())
        self._visit(arrival, asked=False)
        if pressed:
            self.send(pressed)
        window.unfoldReady()
        document.documentElement.toggleAttribute("data-ready", True)
        gc.freeze()
        gc.enable()

    def send(self, event: Event, draw: bool = True) -> None:
        shown = self.model
        # A drag has no time to spare for the clock.
        dragging = isinstance(event, Pointer) and event.step == "drag"
        given = shown if dragging else replace(shown, clock=read_clock())
        try:
            self.model, effects = update(given, event)
            for effect in list(effects):
                if isinstance(effect, Store) and not self._storage.write(effect.changes):
                    self.model, more = update(self.model, News.STORAGE_FAILED)
                    effects += more
            asked = any(isinstance(effect, Redraw) for effect in effects)
            if draw and (asked or given.today != shown.today):
                self._render(by_itself=isinstance(event, Tick | Elapsed | News))
            for effect in effects:
                self._perform(effect)
        except Exception:
            traceback.print_exc()
            self.model, _ = update(given, News.CRASHED)
            self._render(by_itself=True)
        if isinstance(event, Press | Key | Visit):
            self._guard.answered(js.performance.now(), document.activeElement.id)

    def _take_over(self, early: dict[str, Any]) -> Press | None:
        """Makes the marks that were made on the first frame. Gives the press that is waiting."""
        game = games.first()
        dated = Dated(game.name, date.fromisoformat(early["day"]), game.levels[0])
        self.send(Visit(address_of(ToPuzzle(dated))), draw=False)
        # Python has the last word: the marks count only if it finds the same, untouched puzzle.
        play = self.model.session and self.model.session.play
        if not play or play.moves or codes.encode(play.puzzle) != early["code"]:
            return None
        waited = int(js.performance.now() - early["shownAt"]) // 1000
        self.send(Elapsed(waited), draw=False)
        for cell in early["marks"]:
            self.send(Press(Action.MARK, cell), draw=False)
        if dated.day != self.model.today or not early["pressed"]:
            return None
        action, value = early["pressed"]
        return Press(Action(action), value)

    def _render(self, by_itself: bool) -> None:
        if (current := settings.read(self._storage)) != self._settings:
            self._settings = current
            theme = self._query.get("theme")
            dom.apply_settings({**current, FieldName.THEME: theme} if theme else current)
        before = dom.buttons(self._root) if by_itself else set()
        dom.show(self._root, view(self.model), title(self.model))
        if by_itself:
            self._guard.changed(dom.buttons(self._root) - before, js.performance.now())

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Store() | Redraw():
                pass
            case Patch():
                dom.patch(effect)
            case StoreWhole(changes):
                self.send(Stored(self._storage.write_whole(changes)))
            case Later() | Search():
                self._waiting.begin(effect)
            case Proceed(milliseconds):
                self._proceeding.set(milliseconds)
            case Focus(element_id):
                dom.focus(element_id)
            case Go() | GoBack() | Keep():
                self._location.perform(effect)
            case Sound(name):
                sounds.play(name)
            case Buzz():
                services.buzz()
            case Download():
                services.download(effect)
            case DownloadPng():
                services.download_png(effect, self.send)
            case Hand():
                services.hand(effect, self.send)
            case Ask():
                services.ask(effect, self.send)
            case _:
                assert_never(effect)

    def _visit(self, arrival: Visit, asked: bool) -> None:
        if not asked:
            self._guard.moved_on()
        self.send(News.LEAVING, draw=False)
        self.send(arrival)

    def _on_new_device(self) -> None:
        self.model = replace(self.model, device=device())

    def _on_visibility(self) -> None:
        self._stopwatch.read()
        self.send(News.LEAVING if document.hidden else News.RETURNED)


def main() -> None:
    Page().start()
