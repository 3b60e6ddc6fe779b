"""Which punches make half-holes, for the games that are made to order with or without them."""

from unfold.games.released.wishes import NEVER
from unfold.paper.geometry import Cell
from unfold.paper.grid import WEDGES, WHOLE_CELL, CellSet, Grid


def on_last_crease(grid: Grid) -> CellSet:
    """The flat sheet's cells through whose centres it runs."""
    nx, ny, c = grid.folds[-1]
    # A straight crease on a whole line runs between the cells.
    stacks = () if (nx + ny) % 2 else grid.provenance.items()
    return sum(stack for (x, y), stack in stacks if nx * (2 * x + 1) + ny * (2 * y + 1) == 2 * c)


def punchable(grid: Grid, half_holes: str) -> list[Cell]:
    """Where a punch can be seen: on half a cell or more, and with `NEVER`, on no crease at all."""
    barred = 0
    if half_holes == NEVER:
        for stage in grid.stages()[1:]:
            barred |= on_last_crease(stage)
    return sorted(
        cell
        for cell, wedges in grid.mask.items()
        if 2 * wedges.bit_count() >= len(WEDGES) and not grid.provenance[cell] & barred
    )


def is_half_hole(grid: Grid, cell: Cell) -> bool:
    return grid.mask[cell] != WHOLE_CELL
