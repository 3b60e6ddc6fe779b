"""The one thing that a game may be waiting for: the end of a pause, or of a search."""

from collections.abc import Callable

from pyodide.ffi import create_proxy
from pyscript import window

from unfold.games.effects import Later, Search
from unfold.games.events import Found, Tick
from unfold.paper.solver import Route, Steps, within

# A search takes this many steps between frames.
_SLICE = 100


class Waiting:
    def __init__(self, send: Callable[[Tick | Found], None]) -> None:
        self._send = send
        self._timer = 0
        self._search: Steps[Route] | None = None
        self._wake = create_proxy(self._go_on)

    def begin(self, effect: Later | Search) -> None:
        window.clearTimeout(self._timer)
        if isinstance(effect, Later):
            self._search = None
            self._timer = window.setTimeout(self._wake, effect.milliseconds)
        else:
            # Most searches end within a slice, and so before the page is next painted.
            self._search = effect.start()
            self._go_on()

    def _go_on(self) -> None:
        if self._search is None:
            self._send(Tick())
        elif (route := within(self._search, _SLICE)[0]) is None:
            self._timer = window.setTimeout(self._wake, 0)
        else:
            self._search = None
            self._send(Found(route))
