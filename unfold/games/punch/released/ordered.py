"""Punch patterns made to order. Released seeds depend on the order of every draw."""

from collections.abc import Iterator

from unfold.games.punch.released.generator import LEVELS, Candidate, Level
from unfold.games.punch.released.solver import BOARD, search
from unfold.games.released.forks import Fork, leaves, mingled
from unfold.games.released.half_holes import punchable
from unfold.games.released.routes import PATIENCE, Folded, finds_nothing, routes
from unfold.games.released.wishes import NEVER, Wish, exactly
from unfold.paper.board import TriangleSet
from unfold.paper.grid import CellSet, Grid, cells_in

# One fold makes two holes at most, which is no pattern.
_LIMITS = Wish(fold_count=range(2, 6))
_USUAL = Wish(fold_count=range(2, 5))
_ANY_PATTERN = range(3, BOARD.size**2 + 1)
# A flap has at least one part in this many of what is left after it is folded.
_PARTS = 7


def settled(wish: Wish) -> Wish:
    """The wish with nothing left unsaid, or a refusal that names what cannot be."""
    wish.refuse_choices("Punch")
    wish = wish.within(Wish(size=BOARD.size, punch_count=exactly(1), half_holes=NEVER), "Punch")
    if wish.level:
        rules = Wish(fold_count=exactly(LEVELS[wish.level].par))
        return wish.within(rules, f"{wish.level.title()} Punch")
    wish.keep_to(_LIMITS, "Punch")
    return wish.or_else(_USUAL)


def patterns(wish: Wish, seed: str) -> Iterator[Candidate]:
    """Every pattern that fits a settled wish, once each, with a shortest route."""
    chance = wish.chance("punch", seed)
    levels = (LEVELS.get(wish.level, Level(par, _ANY_PATTERN, par)) for par in wish.fold_count)
    return mingled([leaves(_tree(wish, level), chance, PATIENCE) for level in levels], chance)


def _tree(wish: Wish, level: Level) -> Fork[Candidate]:
    judged: set[CellSet] = set()

    def is_worthwhile(flap: TriangleSet, after: Folded) -> bool:
        large = _PARTS * flap.bit_count() >= after.bits.bit_count()
        return large and after.diagonals <= level.most_diagonals

    def ending(paper: Folded) -> Fork[Candidate]:
        grid = Grid.folded(BOARD.size, paper.route)
        stacks = [
            grid.provenance[cell]
            for cell in punchable(grid, wish.half_holes)
            if min(cell) >= 0
            and max(cell) < BOARD.size
            and grid.provenance[cell].bit_count() in level.holes
        ]

        def follow(way: int) -> Candidate | None:
            if stacks[way] in judged:
                return None
            judged.add(stacks[way])
            holes = frozenset(cells_in(stacks[way], BOARD.size))
            needs_par = finds_nothing(search(holes, (), level.par - 1))
            return Candidate(paper.route, holes) if needs_par else None

        return Fork(range(len(stacks)), follow)

    return routes(BOARD, wish, level.par, is_worthwhile, ending)
