"""Punch on screen: folding as in Crease, then choosing a cell, punching it and opening up."""

from dataclasses import dataclass, replace
from math import floor
from typing import Self

from unfold.errors import RefusedError
from unfold.games.events import Effect, Event, Later, Sound
from unfold.games.folding.gesture import Drag
from unfold.games.folding.ui import LINE_KEYS, FoldingUi, Swing
from unfold.games.punch.play import PunchPlay
from unfold.games.punch.puzzle import holes_from, punchable
from unfold.paper.geometry import Cell, Fold
from unfold.paper.notation import cell_text
from unfold.paper.solver import Route

_OPENING_PAUSE = 800


@dataclass(frozen=True)
class PunchUi(FoldingUi[PunchPlay]):
    # The cell that the punch is held over.
    spot: Cell | None = None
    # While a punched sheet opens, or lies open: how many folds are still closed.
    closed: int | None = None

    @classmethod
    def laid_out(cls, play: PunchPlay) -> Self:
        if play.punched and play.outcome != "playing":
            return cls(play, closed=0)
        return super().laid_out(play)

    @property
    def folds_shown(self) -> Route:
        return super().folds_shown if self.closed is None else self.play.folds[: self.closed]

    @property
    def holes_shown(self) -> frozenset[Cell]:
        if self.watching == len(self.play.puzzle.route):
            return self.play.puzzle.holes
        return frozenset() if self.closed is None else self.play.holes

    def _playing(self, event: Event) -> tuple[Self, list[Effect]]:
        if self.closed is not None:
            # Whatever is done next, the paper is first folded up as it was.
            table = replace(self, closed=None, swing=None, rolling=False)
            return (table, []) if event.action in ("close", "press") else table._playing(event)
        match event:
            case "direction", "punch":
                return self._hold(next(iter(punchable(self.play.folds)), (-1, -1)))
            case (("key" | "line"), key) if self.spot and key in LINE_KEYS:
                cells = punchable(self.play.folds)
                return self._hold(cells[(cells.index(self.spot) + LINE_KEYS[key]) % len(cells)])
            case ("punch", _) | ("key", "Enter") if self.spot:
                play = self.play.after(f"punch {cell_text(self.spot)}")
                table = replace(self, play=play, spot=None, thinking=None, closed=len(play.folds))
                return replace(table, rolling=bool(play.folds)), [
                    Sound("punch"),
                    Later(_OPENING_PAUSE),
                ]
        return super()._playing(event)

    def _over(self, event: Event) -> tuple[Self, list[Effect]]:
        if self.closed is not None and event.action in ("close", "escape"):
            return replace(self, closed=0, swing=None, rolling=False), []
        if event.action == "forward":
            return FoldingUi._over(replace(self, closed=None), event)
        return super()._over(event)

    def _released(self, drag: Drag) -> tuple[Self, list[Effect]]:
        if drag.strayed:
            return super()._released(drag)
        return replace(self, drag=None)._hold((floor(drag.start[0]), floor(drag.start[1])))

    def _hold(self, cell: Cell) -> tuple[Self, list[Effect]]:
        if not self.play.folds:
            raise RefusedError("Fold the paper first: drag it to where it should go.")
        holes_from(self.play.folds, cell)
        return replace(self, spot=cell, chosen=None, swing=None), []

    def _choose(self, fold: Fold | None) -> tuple[Self, list[Effect]]:
        return FoldingUi._choose(replace(self, spot=None), fold)

    def _move(self, move: str, lifted: bool = False) -> tuple[Self, list[Effect]]:
        return FoldingUi._move(replace(self, spot=None), move, lifted)

    def _hinted(self) -> Self:
        if self.play.folds_to_undo == 0 and self.play.hinted_fold is None:
            return replace(self, chosen=None, spot=self.play.puzzle.punch_after(self.play.folds))
        return FoldingUi._hinted(replace(self, spot=None))

    def _tick(self) -> tuple[Self, list[Effect]]:
        if self.closed is None:
            return super()._tick()
        if not self.closed:
            return replace(self, rolling=False), []
        swing = Swing(self.play.folds[: self.closed], opening=True)
        table = replace(self, closed=self.closed - 1, swing=swing, take=self.take + 1)
        return table, [Sound("fold"), Later(_OPENING_PAUSE)]
