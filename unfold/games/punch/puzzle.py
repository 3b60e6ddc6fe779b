"""A Punch puzzle: a pattern of holes, held as a shortest route and the punch that makes it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from unfold.draw.terminal import cell_picture
from unfold.errors import MalformedError, RefusedError
from unfold.games.folding.play import LINK_BUDGET, link_route, route_features
from unfold.games.punch.released.solver import BOARD, search
from unfold.paper.geometry import Cell
from unfold.paper.grid import Grid, cells_in
from unfold.paper.limits import check_within
from unfold.paper.notation import cell_text, cell_texts, fold_text, folds_text, parse_cell
from unfold.paper.solver import Route, Steps, within

FEWEST_HOLES = 3


@lru_cache(32)
def grid_after(folds: Route) -> Grid:
    return Grid.folded(BOARD.size, folds)


def punchable(folds: Route) -> list[Cell]:
    """The cells within the flat sheet's square that have paper, in reading order."""
    cells = ((x, y) for y in range(BOARD.size) for x in range(BOARD.size))
    return [cell for cell in cells if cell in grid_after(folds).mask]


def holes_from(folds: Route, cell: Cell) -> frozenset[Cell]:
    check_within(cell, BOARD.size)
    return frozenset(cells_in(grid_after(folds).punch([cell]), BOARD.size))


@dataclass(frozen=True)
class PunchPuzzle:
    route: Route
    holes: frozenset[Cell]
    proven: bool = True
    game = "punch"
    board = BOARD

    @classmethod
    def read(cls, text: str) -> "PunchPuzzle":
        """The puzzle whose pattern a text such as `R3,D3 d4` makes."""
        if text.count(" ") != 1:
            raise MalformedError("A Punch puzzle needs folds and one punch.")
        folds, cell = text.split(" ")
        route = link_route(folds)
        BOARD.folded(route)
        holes = holes_from(route, parse_cell(cell))
        if len(holes) < FEWEST_HOLES:
            raise RefusedError(f"A Punch pattern has at least {FEWEST_HOLES} holes.")
        shorter, proven = within(search(holes, (), len(route) - 1), LINK_BUDGET)
        return cls(shorter or route, holes, proven)

    @property
    def text(self) -> str:
        return f"{folds_text(self.route)} {cell_text(self.punch)}"

    @cached_property
    def punch(self) -> Cell:
        return self.punch_after(self.route)

    def punch_after(self, folds: Route) -> Cell:
        """Where the pattern's first hole lies after those folds."""
        x, y = min(self.holes)
        return grid_after(folds).showing(1 << y * BOARD.size + x)[0]

    def search_from(self, folds: Route, longest: int) -> Steps[Route | None]:
        return search(self.holes, folds, longest)

    def features(self) -> dict[str, float]:
        return route_features(self) | {"punches": 1, "holes": len(self.holes)}

    def facts(self) -> dict[str, object]:
        return {
            "size": BOARD.size,
            "holes": cell_texts(self.holes),
            "route": list(map(fold_text, self.route)),
            "punches": [cell_text(self.punch)],
            "par": len(self.route),
            "proven": self.proven,
        }

    def summary(self) -> str:
        return (
            f"{cell_picture(BOARD.size, self.holes)}\n"
            f"Par {len(self.route)} ({'proven shortest' if self.proven else 'best known'}): "
            f"fold {folds_text(self.route)}, punch {cell_text(self.punch)}"
        )
