"""Holes on screen: what each tap, key and tick does."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from unfold.errors import RefusedError
from unfold.games.events import Effect, Event, Focus, Later, Sound
from unfold.games.holes.play import HolesPlay
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.paper.geometry import Cell
from unfold.paper.notation import cell_text, parse_cell

STEPS = {
    "ArrowLeft": (-1, 0),
    "ArrowRight": (1, 0),
    "ArrowUp": (0, -1),
    "ArrowDown": (0, 1),
    "Home": (-99, 0),
    "End": (99, 0),
}
# Long enough for each motion in static/styles/paper.css to end and be seen.
_PAUSES = {"fold": 1500, "punch": 1800, "unfold": 1150, "still": 550}
_TIME_TO_READ = 2500


class Shot(NamedTuple):
    """The paper shown large with `folds` folds closed, and the motion that brings it there."""

    motion: Literal["fold", "punch", "unfold", "still"]
    folds: int


@dataclass(frozen=True)
class HolesUi:
    play: HolesPlay
    # With no shot, the board is the answer grid.
    shot: Shot | None = None
    # Whether the next shot follows by itself.
    rolling: bool = False
    # Counts the shots, so that showing the same one again restarts its animation.
    take: int = 0
    cursor: Cell = (0, 0)
    refusal: str = ""

    @classmethod
    def resumed(cls, puzzle: HolesPuzzle, moves: Iterable[str]) -> "HolesUi":
        play = HolesPlay(puzzle)
        for move in moves:
            play = play.after(move)
        return cls(play, None if play.outcome == "playing" else Shot("still", 0))

    @classmethod
    def reviewed(cls, puzzle: HolesPuzzle, ending: str) -> "HolesUi":
        return cls(HolesPlay.ended(puzzle, ending), Shot("still", 0))

    def handle(self, event: Event) -> tuple["HolesUi", list[Effect]]:
        if event.action == "tick":
            return self._roll_on() if self.rolling else (self, [])
        table = replace(self, refusal="")
        try:
            return table._playing(event) if self.play.outcome == "playing" else table._over(event)
        except RefusedError as refusal:
            return replace(self, refusal=str(refusal)), []

    def _playing(self, event: Event) -> tuple["HolesUi", list[Effect]]:
        last = len(self.play.puzzle.folds)
        match event:
            case "mark", cell if not self.shot:
                marked = replace(self, play=self.play.after(cell), cursor=parse_cell(cell))
                return marked, [Sound("tap")]
            case "key", key if key in STEPS and not self.shot:
                return self._move_cursor(*STEPS[key])
            case "submit", _:
                table = replace(self, play=self.play.after("try"))
                if table.play.outcome == "playing":
                    return table._show(None)
                return table._show(Shot("still", last), rolling=True)
            case "hint", _:
                table = replace(self, play=self.play.after("hint"))
                if table.play.hints == 1:
                    return table._show(None)
                return table._show(Shot("unfold", table.play.folds_closed), rolling=True)
            case "replay", _:
                return self._show(Shot("fold", 1), rolling=True)
            case "diagram", index:
                folds = int(index) + 1
                return self._show(Shot("fold", folds) if folds <= last else Shot("punch", last))
            case (("close" | "escape" | "mark"), _):
                return self._show(None)
        return self, []

    def _over(self, event: Event) -> tuple["HolesUi", list[Effect]]:
        folds = self.shot.folds if self.shot else 0
        match event:
            case ("back", _) | ("key", "ArrowLeft"):
                return self._step_to(folds + 1)
            case ("forward", _) | ("key", "ArrowRight"):
                return self._step_to(folds - 1)
            case "explain", _ if why := self.play.explanation:
                opens = why.folds < len(self.play.puzzle.folds)
                return self._show(Shot("unfold" if opens else "punch", why.folds))
            case "diagram", index:
                return self._step_to(int(index))
            case (("close" | "escape"), _) if folds:
                return self._show(Shot("still", 0))
        return self, []

    def _step_to(self, folds: int) -> tuple["HolesUi", list[Effect]]:
        if not self.shot or not 0 <= folds <= len(self.play.puzzle.folds):
            return self, []
        change = folds - self.shot.folds
        return self._show(
            Shot("fold" if change == 1 else "unfold" if change == -1 else "still", folds)
        )

    def _roll_on(self) -> tuple["HolesUi", list[Effect]]:
        last = len(self.play.puzzle.folds)
        match self.shot:
            case Shot(_, folds) if self.play.outcome != "playing":
                return self._show(Shot("unfold", folds - 1), rolling=folds > 1)
            case Shot("fold", folds):
                shot = Shot("fold", folds + 1) if folds < last else Shot("punch", last)
                return self._show(shot, rolling=True)
        return self._show(None)

    def _show(self, shot: Shot | None, rolling: bool = False) -> tuple["HolesUi", list[Effect]]:
        table = replace(self, shot=shot, rolling=rolling, take=self.take + 1)
        effects: list[Effect] = []
        if shot and rolling:
            # The unfolding lingers where the player went wrong.
            why = self.play.explanation
            lingers = why is not None and why.folds == shot.folds
            effects.append(Later(_PAUSES[shot.motion] + _TIME_TO_READ * lingers))
        if shot and shot.motion != "still":
            effects.append(Sound("punch" if shot.motion == "punch" else "fold"))
        return table, effects

    def _move_cursor(self, right: int, down: int) -> tuple["HolesUi", list[Effect]]:
        edge = self.play.puzzle.size - 1
        x, y = self.cursor
        cursor = min(max(x + right, 0), edge), min(max(y + down, 0), edge)
        return replace(self, cursor=cursor), [Focus(f"cell-{cell_text(cursor)}")]
