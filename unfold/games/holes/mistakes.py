"""Traces a wrong answer to the mistake that made it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unfold.games.holes.puzzle import HolesPuzzle
from unfold.games.holes.released import faulty
from unfold.games.holes.released.faulty import Mistake
from unfold.paper.geometry import Cell
from unfold.paper.notation import cell_text

# Each kind's name and sentence. Where several give the same marks, the first here is blamed.
KINDS = {
    "punch": ("A punch forgotten", "You forgot the punch at {cell}."),
    "closed": ("A fold left closed", "You left fold {n} closed, but its flap has holes too."),
    "middle": (
        "A mirror about the middle",
        "You mirrored fold {n} about the middle, not about its crease.",
    ),
    "layer": ("A layer assumed", "You assumed a layer at fold {n} where there was no paper."),
    "slide": (
        "A slide for a mirror",
        "You slid the holes across fold {n}, but a fold mirrors them.",
    ),
    "axis": ("The wrong axis", "You mirrored fold {n} across the wrong axis."),
    "shift": ("Off by one", "You mirrored fold {n} the right way, but counted off by one."),
    "order": (
        "The wrong order",
        "You opened fold {before} before fold {n}; the last fold opens first.",
    ),
}


class Explanation(NamedTuple):
    """`mistake` is None where none fits. At `folds` folds closed, the player's holes go wrong."""

    mistake: Mistake | None
    sentence: str
    folds: int
    holes: frozenset[Cell]


def possible_mistakes(puzzle: HolesPuzzle) -> Iterator[Mistake]:
    return faulty.possible_mistakes(puzzle.grid, puzzle.punches)


def marks_from(puzzle: HolesPuzzle, mistakes: Iterable[Mistake]) -> frozenset[Cell]:
    return faulty.marks_from(puzzle.grid, puzzle.punches, mistakes)


def explain(puzzle: HolesPuzzle, marks: frozenset[Cell]) -> Explanation:
    """Why these wrong marks were made, if one mistake makes exactly them."""
    for mistake in possible_mistakes(puzzle):
        if marks_from(puzzle, [mistake]) == marks:
            imagined = faulty.unfolding(puzzle.grid, puzzle.punches, [mistake])
            folds = _first_wrong(puzzle, imagined)
            cell = cell_text(sorted(puzzle.punches)[mistake.at * (mistake.kind == "punch")])
            sentence = KINDS[mistake.kind][1].format(n=mistake.at + 1, before=mistake.at, cell=cell)
            return Explanation(mistake, sentence, folds, imagined[folds])
    bits = sum(1 << y * puzzle.size + x for x, y in marks)
    imagined = [frozenset(stage.showing(bits)) for stage in puzzle.grid.stages()]
    folds = _first_wrong(puzzle, imagined)
    if folds == len(puzzle.folds):
        sentence = "Folded up, your marks do not match what was punched."
    else:
        sentence = f"Your marks fit until fold {folds + 1} opens."
    return Explanation(None, sentence, folds, imagined[folds])


def _first_wrong(puzzle: HolesPuzzle, imagined: list[frozenset[Cell]]) -> int:
    steps = reversed(range(len(imagined)))
    return next((folds for folds in steps if imagined[folds] != set(puzzle.holes_after(folds))), 0)
