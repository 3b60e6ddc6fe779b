"""Joins the app to the page: events go to `update`, and its view and effects come back."""

import gc
import traceback
from asyncio import ensure_future
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any, assert_never

import js
from pyodide.ffi import create_proxy
from pyscript import document, window

from unfold import games
from unfold.app.effects import Ask, Download, Effect, Go, Hand, Store, StoreWhole
from unfold.app.events import Elapsed, Event, News, Stored, Visit
from unfold.app.model import Clock, Model
from unfold.app.routes import ToPuzzle, address_of
from unfold.app.update import update
from unfold.app.view import title, view
from unfold.browser import dom, services, sounds
from unfold.browser.device import device
from unfold.browser.dragging import Dragging
from unfold.browser.inputs import Inputs
from unfold.browser.storage import LiveStorage
from unfold.browser.waiting import Waiting
from unfold.games import codes
from unfold.games.effects import Focus, Later, Patch, Redraw, Search, Sound
from unfold.games.events import Action, FieldName, Pointer, Press
from unfold.games.puzzle import Dated
from unfold.records import settings


def read_clock() -> Clock:
    now = js.Date.new()
    year, month, day = now.getFullYear(), now.getMonth(), now.getDate()
    # The browser knows when the clocks change, so it is asked for midnight too.
    left = js.Date.new(year, month, day + 1).getTime() - now.getTime()
    return Clock(date(year, month + 1, day), int(left // 1000))


class Page:
    def __init__(self) -> None:
        location = window.location
        self._query = js.URLSearchParams.new(location.search)
        self._storage = LiveStorage()
        site = location.href.partition("#")[0].partition("?")[0]
        self.model = Model(
            read_clock(), self._storage, site, self._query.has("embed"), device=device()
        )
        self._root = document.getElementById("app")
        self._settings: Mapping[FieldName, str] = {}
        self._waiting = Waiting(self.send)

    def start(self) -> None:
        Inputs(self._root, self.send)
        Dragging(self._root, self.send)
        for target, kind, listener in (
            (document, "visibilitychange", lambda _: self._on_visibility()),
            (window, "hashchange", lambda _: self._visit()),
            (window, "storage", lambda _: self.send(News.STORED_ELSEWHERE)),
        ):
            target.addEventListener(kind, create_proxy(listener))
        window.setInterval(create_proxy(self._on_second), 1000)
        early = getattr(window, "unfoldEarly", None)
        pressed = early and self._take_over(early.to_py())
        self._visit()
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
                self._render()
            for effect in effects:
                self._perform(effect)
        except Exception:
            traceback.print_exc()
            self.model, _ = update(given, News.CRASHED)
            self._render()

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

    def _render(self) -> None:
        if (current := settings.read(self._storage)) != self._settings:
            self._settings = current
            theme = self._query.get("theme")
            dom.apply_settings({**current, FieldName.THEME: theme} if theme else current)
        dom.show(self._root, view(self.model), title(self.model))

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Store() | Redraw():
                pass
            case StoreWhole(changes):
                self.send(Stored(self._storage.write_whole(changes)))
            case Later() | Search():
                self._waiting.begin(effect)
            case Focus(element_id):
                dom.focus(element_id)
            case Patch():
                dom.patch(effect)
            case Go(address) if address == window.location.hash:
                self._visit()
            # A frame's history is its host's too, and Back should leave the host's page.
            case Go(address, instead) if instead or self.model.embedded:
                window.location.replace(address)
            case Go(address):
                window.location.hash = address
            case Sound(name):
                sounds.play(name)
            case Download():
                services.download(effect)
            case Hand():
                handing = ensure_future(services.hand(effect))
                handing.add_done_callback(lambda done: self.send(done.result()))
            case Ask():
                self._asking = ensure_future(services.ask(effect))
            case _:
                assert_never(effect)

    def _visit(self) -> None:
        self.send(News.LEAVING)
        self.send(Visit(window.location.hash))

    def _on_visibility(self) -> None:
        self.send(News.LEAVING if document.hidden else News.RETURNED)

    def _on_second(self) -> None:
        if not document.hidden:
            self.send(Elapsed(1))


def main() -> None:
    Page().start()
