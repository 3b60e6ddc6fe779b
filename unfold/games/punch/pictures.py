"""A Punch puzzle for print and notebooks."""

from unfold.draw.paper import stack
from unfold.draw.picture import Picture, cell_names, fold_steps, on_the_desk
from unfold.draw.scenes import Crop
from unfold.games.folding.preview import crop_for
from unfold.games.punch.puzzle import PunchPuzzle
from unfold.games.punch.released.solver import BOARD
from unfold.markup import join
from unfold.paper.layers import folded


def pictures(puzzle: PunchPuzzle, answered: bool) -> list[Picture]:
    size, crop = BOARD.size, crop_for(BOARD)
    if answered:
        done = on_the_desk(folded(size, puzzle.route), puzzle.holes)
        return [*fold_steps(crop, size, puzzle.route), Picture("Punch", crop, done)]
    pattern = join(stack(folded(size, ()).layers, puzzle.holes), cell_names(size))
    return [Picture(f"{len(puzzle.route)} folds, 1 punch", Crop(0, 0, size), pattern)]
