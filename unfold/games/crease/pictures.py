"""A Crease puzzle for print and notebooks."""

from unfold.draw import signs
from unfold.draw.paper import stack
from unfold.draw.picture import Picture, fold_steps, on_the_desk
from unfold.games.crease.puzzle import CreasePuzzle
from unfold.games.crease.released.levels import BOARD
from unfold.games.folding.preview import crop_for
from unfold.markup import join
from unfold.paper.layers import folded


def pictures(puzzle: CreasePuzzle, answered: bool) -> list[Picture]:
    size, crop = BOARD.size, crop_for(BOARD)
    if answered:
        done = on_the_desk(folded(size, puzzle.route))
        return [*fold_steps(crop, size, puzzle.route), Picture("Done", crop, done)]
    target = join(
        stack(folded(size, ()).layers), signs.outline(BOARD.outline(puzzle.target), "target")
    )
    return [Picture(f"Fold to this in {len(puzzle.route)}", crop, target)]
