"""Turns a pointer on a `data-drag` element into press, drag, release and cancel events."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from unfold.games.events import Pointer, PointerStep


class Dragging:
    """Follows one pointer at a time. Its place is sent as shares of the element's width."""

    def __init__(self, root: Any, send: Callable[[Pointer], None]) -> None:
        self._send = send
        self._pointer: int | None = None
        self._box = 0.0, 0.0, 1.0
        for kind, listener in (
            ("pointerdown", self._on_down),
            ("pointermove", lambda event: self._follow(event, "drag")),
            ("pointerup", lambda event: self._follow(event, "release")),
            ("pointercancel", lambda event: self._follow(event, "cancel")),
            ("lostpointercapture", lambda event: self._follow(event, "cancel")),
        ):
            root.addEventListener(kind, create_proxy(listener))

    def _on_down(self, event: Any) -> None:
        area = event.target.closest("[data-drag]")
        if area and event.isPrimary and event.button == 0:
            area.setPointerCapture(event.pointerId)
            box = area.getBoundingClientRect()
            self._pointer, self._box = event.pointerId, (box.left, box.top, box.width)
            self._follow(event, "press")

    def _follow(self, event: Any, step: PointerStep) -> None:
        if self._pointer is None or event.pointerId != self._pointer:
            return
        if step in ("release", "cancel"):
            self._pointer = None
        left, top, width = self._box
        self._send(Pointer(step, (event.clientX - left) / width, (event.clientY - top) / width))
