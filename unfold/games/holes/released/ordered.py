"""Holes puzzles made to order. Released seeds depend on the order of every draw."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import comb

from unfold.errors import MalformedError, RefusedError, quoted
from unfold.games.holes.released.creases import cover_of, creases, is_fair
from unfold.games.holes.released.exam import OPTIONS, SIZE, Punched
from unfold.games.holes.released.levels import LEVELS, MAX_HOLES
from unfold.games.holes.released.score import mixed_axes, score
from unfold.games.released.forks import Fork, leaves, mingled
from unfold.games.released.half_holes import on_last_crease, punchable
from unfold.games.released.wishes import ALWAYS, ANY, NEVER, Wish, exactly
from unfold.paper.geometry import Cell
from unfold.paper.grid import WHOLE_CELL, CellSet, Grid

_LIMITS = Wish(fold_count=range(1, 7), punch_count=range(1, 7))
_SIZES = range(2, 9)
_PRESETS = {
    "dat": Wish(size=SIZE, choices=OPTIONS, fold_count=range(1, 4), punch_count=range(1, 3)),
}
_USUAL = Wish(size=6, fold_count=range(2, 5), punch_count=range(1, 3))
# How often the exam's style has each number of folds, and of punches.
_EXAM_FOLDS, _EXAM_PUNCHES = {1: 2, 2: 4, 3: 3}, {1: 2, 2: 1}
_PATIENCE = 200_000


def settled(wish: Wish) -> Wish:
    """The wish with nothing left unsaid, or a refusal that names what cannot be."""
    if wish.level:
        level = LEVELS[wish.level]
        rules = Wish(
            size=level.size,
            fold_count=exactly(level.folds),
            punch_count=exactly(level.punches),
            diagonals=ALWAYS if level.diagonal else NEVER,
            off_centre={True: ALWAYS, False: NEVER, None: ANY}[level.off_centre],
            half_holes=NEVER,
        )
        return wish.within(rules, f"{wish.level.title()} Holes")
    if wish.preset:
        if wish.preset not in _PRESETS:
            raise MalformedError(
                f"Holes has no preset {quoted(wish.preset)}; try {', '.join(_PRESETS)}."
            )
        return wish.within(_PRESETS[wish.preset], f"The preset {wish.preset}")
    if wish.size and wish.size not in _SIZES:
        raise RefusedError(f"Holes has a size of {_SIZES[0]} to {_SIZES[-1]}, not {wish.size}.")
    wish.keep_to(_LIMITS, "Holes")
    return wish.or_else(_USUAL)


def sheets(wish: Wish, seed: str) -> Iterator[Punched]:
    """Every puzzle that fits a settled wish, once each."""
    chance = wish.chance("holes", seed)
    streams = []
    for folds in wish.fold_count:
        for punches in wish.punch_count:
            weight = _EXAM_FOLDS[folds] * _EXAM_PUNCHES[punches] if wish.preset else 1
            tree = _folding(_flat(wish.size), wish, folds, punches)
            streams += [leaves(tree, chance, _PATIENCE)] * weight
    return mingled(streams, chance)


def _folding(grid: Grid, wish: Wish, folds: int, punches: int) -> Fork[Punched]:
    left, cover = folds - len(grid.folds) - 1, cover_of(grid)
    offered, ways = creases(grid.size, wish.diagonals != NEVER, half_lines=not wish.level)

    def follow(way: int) -> Fork[Punched] | None:
        if not is_fair(offered[way], cover, grid.size):
            return None
        after = _folded(grid, offered[way])
        # No later fold can make more room for punches.
        room = len(punchable(after, NEVER) if wish.half_holes == NEVER else after.mask)
        if room < punches or not wish.admits(after.diagonals, after.off_centre, left):
            return None
        return _folding(after, wish, folds, punches) if left else _punching(after, wish, punches)

    return Fork(ways, follow)


_flat = cache(Grid.flat)
# Room for all the first two folds, which come up again and again.
_folded = lru_cache(4096)(Grid.fold)


def _punching(grid: Grid, wish: Wish, count: int) -> Fork[Punched] | None:
    """Each punch goes through two layers or more, and each fold has a part in the answer."""
    cells = [
        cell
        for cell in punchable(grid, wish.half_holes)
        if grid.provenance[cell].bit_count() > 1 or grid.mask[cell] != WHOLE_CELL
    ]
    needed = list(map(_doubled, grid.stages()[1:]))
    if wish.half_holes == ALWAYS:
        needed.append(grid.punch(cell for cell in cells if grid.mask[cell] != WHOLE_CELL))
    if not all(map(grid.punch(cells).__and__, needed)):
        return None

    def follow(way: int) -> Punched | None:
        punches = _combination(cells, count, way)
        holes = grid.punch(punches)
        if all(map(holes.__and__, needed)) and _is_of_level(wish.level, grid, count, holes):
            # In reading order, as its code will have them.
            return Punched(grid, tuple(sorted(punches, key=lambda cell: cell[::-1])))
        return None

    return Fork(range(comb(len(cells), count)), follow)


@lru_cache(4096)
def _doubled(grid: Grid) -> CellSet:
    """The flat sheet's cells that the last fold laid on others, or on themselves."""
    earlier = grid.stages()[-2].provenance.values()
    return on_last_crease(grid) | sum(set(grid.provenance.values()).difference(earlier))


def _is_of_level(name: str, grid: Grid, punches: int, holes: CellSet) -> bool:
    if not name:
        return True
    level = LEVELS[name]
    return (
        holes.bit_count() <= MAX_HOLES
        and (mixed_axes(grid) or not level.both_axes)
        and level.lowest <= score(grid, punches, holes).total <= level.highest
    )


def _combination(cells: Sequence[Cell], count: int, index: int) -> list[Cell]:
    """That one of all the ways to choose `count` cells."""
    chosen = []
    for left in range(count, 0, -1):
        place = bisect_right(_ways_to_choose(left), index) - 1
        index -= comb(place, left)
        chosen.append(cells[place])
    return chosen


@cache
def _ways_to_choose(count: int) -> list[int]:
    """By the number of cells to choose from."""
    return [comb(cells, count) for cells in range(_SIZES[-1] ** 2)]
