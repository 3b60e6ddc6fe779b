"""Turns clicks, keys and form changes into events."""

from asyncio import ensure_future
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from unfold.app.events import Event, Visit
from unfold.browser import services
from unfold.games.events import Action, Field, FieldName, Key, Press


class Inputs:
    def __init__(self, root: Any, send: Callable[[Event], None]) -> None:
        self._send = send
        root.addEventListener("click", create_proxy(self._on_click))
        root.addEventListener("input", create_proxy(self._on_input))
        root.addEventListener("change", create_proxy(self._on_change))
        document.addEventListener("keydown", create_proxy(self._on_key))

    def _on_click(self, event: Any) -> None:
        if control := event.target.closest("[data-action]"):
            if control.getAttribute("aria-disabled") != "true":
                self._send(
                    Press(Action(control.dataset.action), control.getAttribute("data-value") or "")
                )
        elif (link := event.target.closest("a[href^='#']")) and link.hash == window.location.hash:
            # No hashchange follows, but "today" may have moved on.
            self._send(Visit(link.hash))

    def _on_input(self, event: Any) -> None:
        control = event.target
        match control.getAttribute("data-change"):
            case "file" if control.files.length:
                reading = ensure_future(services.read_file(control))
                reading.add_done_callback(lambda done: self._send(done.result()))
            case "field":
                self._send(Field(FieldName(control.name), control.value))

    def _on_change(self, event: Any) -> None:
        if event.target.getAttribute("data-change") == "settled":
            self._send(Field(FieldName(event.target.name), event.target.value))

    def _on_key(self, event: Any) -> None:
        if event.altKey or event.ctrlKey or event.metaKey:
            self._on_shortcut(event)
            return
        region = event.target.closest("[data-keys]")
        if event.key == "Escape":
            self._send(Press(Action.ESCAPE))
        elif region and event.key in region.dataset.keys.split():
            event.preventDefault()
            self._send(Key(event.key))

    def _on_shortcut(self, event: Any) -> None:
        # A text field has an undo of its own.
        if event.altKey or event.key.lower() != "z" or event.target.closest(".field"):
            return
        if control := document.querySelector(
            f"[data-action={Action.REDO if event.shiftKey else Action.UNDO}]"
        ):
            event.preventDefault()
            control.click()
