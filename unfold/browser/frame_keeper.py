"""Keeps frames of the player's own screens in localStorage, whenever play pauses."""

from collections.abc import Callable

import js

from unfold.app import kept_frames
from unfold.app.model import Model
from unfold.app.routes import ToPuzzle
from unfold.browser.storage import LiveStorage
from unfold.browser.waiting import Timer

# In milliseconds. Longer than the pauses in an unfolding, so that drawing never interrupts one.
_PAUSE = 1000


class FrameKeeper:
    def __init__(self, storage: LiveStorage, model: Callable[[], Model]) -> None:
        self._storage = storage
        self._model = model
        self._routes: list[ToPuzzle] = []
        self._timer = Timer(self.keep)

    def keep_soon(self) -> None:
        self._routes = kept_frames.wanted(self._model(), self._routes)
        self._timer.set(_PAUSE)

    def keep(self) -> None:
        before = self._storage.get(kept_frames.KEY)
        now = kept_frames.renewed(self._model(), self._routes, js.unfoldBuild, before)
        if now != before:
            self._storage.keep_frames(now)
