"""Joins the app to the page: events go to `update`, and its view and effects come back."""

import gc
import traceback
from asyncio import ensure_future
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

import js
from pyodide.ffi import create_proxy
from pyscript import document, window

from unfold.app.model import Clock, Model
from unfold.app.routes import Dated
from unfold.app.update import update
from unfold.app.view import title, view
from unfold.browser import dom as screen
from unfold.browser import services, sounds
from unfold.browser.dragging import Dragging
from unfold.browser.inputs import Inputs
from unfold.browser.storage import LiveStorage
from unfold.games import codes
from unfold.games.events import (
    Ask,
    Download,
    Effect,
    Event,
    Focus,
    Go,
    Hand,
    Later,
    Patch,
    Sound,
    Store,
)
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
        self.model = Model(read_clock(), self._storage, site, self._query.has("embed"))
        self._root = document.getElementById("app")
        self._settings: Mapping[str, str] = {}
        self._timer = 0
        self._tick = create_proxy(lambda: self.send(Event("tick")))

    def start(self) -> None:
        Inputs(self._root, self.send)
        Dragging(self._root, self.send)
        for target, kind, listener in (
            (document, "visibilitychange", lambda _: self._on_visibility()),
            (window, "hashchange", lambda _: self._visit()),
            (
                window,
                "storage",
                lambda _: self.send(Event("stored-elsewhere")),
            ),
        ):
            target.addEventListener(kind, create_proxy(listener))
        window.setInterval(create_proxy(self._on_second), 1000)
        early = getattr(window, "unfoldEarly", None)
        pressed = early and self._take_over(early.to_py())
        self._visit()
        if pressed:
            self.send(Event(*pressed))
        window.unfoldReady()
        document.documentElement.toggleAttribute("data-ready", True)
        gc.freeze()
        gc.enable()

    def send(self, event: Event, draw: bool = True) -> None:
        shown = self.model
        # A drag has no time to spare for the clock.
        given = shown if event.action == "drag" else replace(shown, clock=read_clock())
        try:
            self.model, effects = update(given, event)
            for effect in effects:
                if isinstance(effect, Store) and not self._storage.write(effect.changes):
                    self.model, _ = update(self.model, Event("storage-failed"))
            patched = any(isinstance(effect, Patch) for effect in effects)
            if draw and (given.today != shown.today or not (patched or self.model is given)):
                self._render()
            for effect in effects:
                self._perform(effect)
        except Exception:
            traceback.print_exc()
            self.model, _ = update(given, Event("crashed"))
            self._render()

    def _take_over(self, early: dict[str, Any]) -> list[str] | None:
        """Makes the marks that were made on the first frame. Gives the press that is waiting."""
        place = Dated("holes", date.fromisoformat(early["day"]), "easy")
        self.send(Event("address", place.address()), draw=False)
        # Python has the last word: the marks count only if it finds the same, untouched puzzle.
        play = self.model.opened and self.model.opened.table.play
        if not play or play.moves or codes.encode(play.puzzle) != early["code"]:
            return None
        waited = int(js.performance.now() - early["shownAt"]) // 1000
        self.send(Event("second", str(waited)), draw=False)
        for cell in early["marks"]:
            self.send(Event("mark", cell), draw=False)
        return early["pressed"] if place.day == self.model.today and early["pressed"] else None

    def _render(self) -> None:
        if (current := settings.read(self._storage)) != self._settings:
            self._settings = current
            theme = self._query.get("theme")
            screen.apply_settings({**current, "theme": theme} if theme else current)
        screen.show(self._root, view(self.model), title(self.model))

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Later(milliseconds):
                window.clearTimeout(self._timer)
                self._timer = window.setTimeout(self._tick, milliseconds)
            case Focus(element_id):
                screen.focus(element_id)
            case Patch():
                screen.patch(effect)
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

    def _visit(self) -> None:
        self.send(Event("leave"))
        self.send(Event("address", window.location.hash))

    def _on_visibility(self) -> None:
        self.send(Event("leave") if document.hidden else Event("return"))

    def _on_second(self) -> None:
        if not document.hidden:
            self.send(Event("second"))


def main() -> None:
    Page().start()
