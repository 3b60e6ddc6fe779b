"""A folding game on screen: what each drag, key, button and tick does."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from unfold.errors import RefusedError
from unfold.games.events import Effect, Event, Later, Patch, Sound
from unfold.games.folding import gesture as aim
from unfold.games.folding import preview as stage
from unfold.games.folding.hints import advise
from unfold.games.folding.play import FoldingPlay
from unfold.paper.geometry import Cell, Fold
from unfold.paper.notation import fold_text, folds_text
from unfold.paper.solver import Route, Steps

TURN_KEYS = {"ArrowLeft": -1, "ArrowRight": 1}
LINE_KEYS = {"ArrowDown": -1, "ArrowUp": 1}
# The times of the swings in static/styles/folding.css, with a pause to see the result.
_SWING_PAUSE = 550
_WATCH_PAUSE = 1600
# A hint's search takes this many steps between frames.
_SLICE = 100

PlayT = TypeVar("PlayT", bound=FoldingPlay[Any])


class Swing(NamedTuple):
    """The last of these folds, being made or undone."""

    folds: Route
    opening: bool = False
    # Whether the flap starts from where the preview had lifted it.
    lifted: bool = False


@dataclass(frozen=True)
class FoldingUi(Generic[PlayT]):
    play: PlayT
    # The fold chosen with the selectors. A drag is no move, and leaves it alone until released.
    chosen: Fold | None = None
    drag: aim.Drag | None = None
    swing: Swing | None = None
    # Counts the swings, so that showing the same one again restarts its animation.
    take: int = 0
    thinking: Steps[Route] | None = None
    confirming: bool = False
    # Once the puzzle is over: how many of the solution's folds are shown, if it is.
    watching: int | None = None
    rolling: bool = False
    refusal: str = ""

    @classmethod
    def after(cls, play: PlayT, moves: Iterable[str]) -> Self:
        for move in moves:
            play = play.after(move)
        return cls.laid_out(play)

    @classmethod
    def laid_out(cls, play: PlayT) -> Self:
        watching = len(play.puzzle.route) if play.outcome == "failed" else None
        return cls(play, watching=watching) if play.outcome != "playing" else cls(play)._hinted()

    @property
    def aimed(self) -> Fold | None:
        return self.drag.fold if self.drag else self.chosen

    @property
    def folds_shown(self) -> Route:
        play = self.play
        folds: Route = play.folds if self.watching is None else play.puzzle.route[: self.watching]
        return folds

    @property
    def holes_shown(self) -> frozenset[Cell]:
        return frozenset()

    def preview(self, fold: Fold | None) -> Patch:
        view = stage.crop_for(self.play.puzzle.board)
        try:
            if fold:
                self.play.check(fold)
        except RefusedError as refusal:
            return stage.preview(view, fold, str(refusal))
        return stage.preview(view, fold)

    def handle(self, event: Event) -> tuple[Self, list[Effect]]:
        try:
            if event.action == "tick":
                return self._tick()
            if event.action in ("drag", "release", "cancel"):
                return self._dragged(event)
            table = replace(self, refusal="", confirming=False, drag=None)
            return table._playing(event) if self.play.outcome == "playing" else table._over(event)
        except RefusedError as refusal:
            return replace(self, refusal=str(refusal), drag=None, confirming=False), []

    def _playing(self, event: Event) -> tuple[Self, list[Effect]]:
        play, board = self.play, self.play.puzzle.board
        match event:
            case "press", place:
                return self._pressed(stage.spot(stage.crop_for(board), place))
            case "direction", direction if direction in aim.DIRECTIONS:
                return self._choose(aim.facing(board, play.bits, direction))
            case "key", key if key in TURN_KEYS:
                return self._choose(aim.turned(board, play.bits, self.chosen, TURN_KEYS[key]))
            case (("key" | "line"), key) if key in LINE_KEYS:
                return self._choose(aim.shifted(board, play.bits, self.chosen, LINE_KEYS[key]))
            case (("escape" | "direction"), _):
                return self._choose(None)
            case ("fold", _) | ("key", "Enter"):
                if self.chosen is None:
                    raise RefusedError("Drag the paper to fold it, or pick a direction first.")
                return self._move(fold_text(self.chosen), lifted=True)
            case (("undo" | "redo" | "restart"), _):
                return self._move(event.action)
            case "hint", _ if play.folds_to_undo is not None:
                return replace(self, swing=None)._hinted(), []
            case "hint", _:
                return replace(self, thinking=advise(play), swing=None)._tick()
            case "give-up", "":
                return replace(self, confirming=True, chosen=None, thinking=None), []
            case "give-up", _:
                return replace(self, play=play.after("give-up"))._watch(0, rolling=True)
        return self, []

    def _over(self, event: Event) -> tuple[Self, list[Effect]]:
        par, shown = len(self.play.puzzle.route), self.watching
        match event:
            case "back", _ if shown:
                return self._watch(shown - 1)
            case "forward", _ if shown is None or shown == par:
                return self._watch(0, rolling=True)
            case "forward", _ if shown is not None:
                return self._watch(shown + 1)
            case (("close" | "escape"), _) if self.rolling:
                return self._watch(par)
        return self, []

    def _pressed(self, spot: aim.Spot) -> tuple[Self, list[Effect]]:
        if not aim.can_grasp(self.play.puzzle.board.outline(self.play.bits), spot):
            raise RefusedError("Start your drag on the paper.")
        return replace(self, drag=aim.Drag(spot), swing=None), []

    def _dragged(self, event: Event) -> tuple[Self, list[Effect]]:
        if self.drag is None:
            return self, []
        if event.action == "cancel":
            return replace(self, drag=None), []
        drag = self.drag.to(stage.spot(stage.crop_for(self.play.puzzle.board), event.value))
        if event.action == "release":
            return self._released(drag)
        if drag == self.drag:
            return self, []
        return replace(self, drag=drag), [self.preview(drag.fold)]

    def _released(self, drag: aim.Drag) -> tuple[Self, list[Effect]]:
        if drag.fold is None:
            return replace(self, drag=None), []
        return self._move(fold_text(drag.fold), lifted=True)

    def _choose(self, fold: Fold | None) -> tuple[Self, list[Effect]]:
        return replace(self, chosen=fold, swing=None), []

    def _hinted(self) -> Self:
        return replace(self, chosen=self.play.hinted_fold)

    def _move(self, move: str, lifted: bool = False) -> tuple[Self, list[Effect]]:
        play = self.play.after(move)
        swing = _swing_between(self.play.folds, play.folds, lifted)
        table = replace(
            self, play=play, chosen=None, drag=None, thinking=None, swing=swing, take=self.take + 1
        )
        return table, [Later(_SWING_PAUSE), Sound("fold")] if swing else [Later(0)]

    def _watch(self, folds: int, rolling: bool = False) -> tuple[Self, list[Effect]]:
        route = self.play.puzzle.route
        swing = (
            None if self.watching is None else _swing_between(route[: self.watching], route[:folds])
        )
        table = replace(self, watching=folds, rolling=rolling, swing=swing, take=self.take + 1)
        return table, [Later(_WATCH_PAUSE if swing else _SWING_PAUSE)] if rolling else []

    def _tick(self) -> tuple[Self, list[Effect]]:
        if self.thinking:
            return self._think(self.thinking)
        if self.rolling and self.watching is not None:
            following = self.watching + 1
            return self._watch(following, rolling=following < len(self.play.puzzle.route))
        if self.play.outcome != "playing":
            return self, []
        # The paper has settled, so a hint that was waiting for undos can show its fold.
        settled = replace(self, swing=None)
        return settled._hinted() if self.play.folds_to_undo == 0 else settled, []

    def _think(self, steps: Steps[Route]) -> tuple[Self, list[Effect]]:
        try:
            for _ in range(_SLICE):
                next(steps)
        except StopIteration as end:
            play = self.play.after(f"hint {folds_text(end.value)}")
            return replace(self, play=play, thinking=None)._hinted(), []
        return self, [Later(0)]


def _swing_between(before: Route, after: Route, lifted: bool = False) -> Swing | None:
    if len(after) == len(before) + 1:
        return Swing(after, lifted=lifted)
    return Swing(before, opening=True) if len(after) == len(before) - 1 else None
