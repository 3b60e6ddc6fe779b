"""Holes puzzles made to order. Released seeds depend on the order of every draw."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import comb

from unfold.chance import Chance
from unfold.errors import MalformedError, RefusedError, quoted
from unfold.games.holes.released.exam import OPTIONS, SIZE, Punched
from unfold.games.holes.released.levels import LEVELS, MAX_HOLES
from unfold.games.holes.released.score import mixed_axes, score
from unfold.games.released.forks import Fork, leaves, mingled
from unfold.games.released.half_holes import is_half_hole, on_creases, punchable
from unfold.games.released.wishes import ALWAYS, ANY, NEVER, Wish, exactly
from unfold.paper.geometry import Cell, Fold
from unfold.paper.grid import CellSet, Grid

LIMITS = Wish(fold_count=range(1, 7), punch_count=range(1, 7))
SIZES = range(2, 9)
PRESETS = {
    "dat": Wish(size=SIZE, choices=OPTIONS, fold_count=range(1, 4), punch_count=range(1, 3)),
}
_USUAL = Wish(size=6, fold_count=range(2, 5), punch_count=range(1, 3))
# How often the exam's style has each number of folds, and of punches.
_EXAM_FOLDS, _EXAM_PUNCHES = {1: 1, 2: 4, 3: 5}, {1: 2, 2: 1}
# A straight crease on a whole line comes up this many times as often as any other.
_WHOLE_LINE_WEIGHT = 3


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
        if wish.preset not in PRESETS:
            raise MalformedError(
                f"Holes has no preset {quoted(wish.preset)}; try {', '.join(PRESETS)}."
            )
        return wish.within(PRESETS[wish.preset], f"The preset {wish.preset}")
    if wish.size and wish.size not in SIZES:
        raise RefusedError(f"Holes has a size of {SIZES[0]} to {SIZES[-1]}, not {wish.size}.")
    wish.keep_to(LIMITS, "Holes")
    return wish.or_else(_USUAL)


def sheets(wish: Wish, chance: Chance) -> Iterator[Punched]:
    """Every puzzle that fits a settled wish, once each."""
    streams = []
    for folds in wish.fold_count:
        for punches in wish.punch_count:
            weight = _EXAM_FOLDS[folds] * _EXAM_PUNCHES[punches] if wish.preset else 1
            streams += [leaves(_folding(_flat(wish.size), wish, folds, punches), chance)] * weight
    return mingled(streams, chance)


def _folding(grid: Grid, wish: Wish, folds: int, punches: int) -> Fork[Punched]:
    left = folds - len(grid.folds) - 1
    creases, ways = _creases(grid.size, wish.diagonals != NEVER, half_lines=not wish.level)

    def follow(way: int) -> Fork[Punched] | None:
        after = _folded(grid, creases[way])
        if not (after and wish.admits(after.diagonals, after.off_centre, left)):
            return None
        return _folding(after, wish, folds, punches) if left else _punching(after, wish, punches)

    return Fork(ways, follow)


@cache
def _creases(size: int, diagonals: bool, half_lines: bool) -> tuple[list[Fold], list[int]]:
    """The folds that might be made, and their indices, each as often as it should come up."""
    straight = (1, 0), (0, 1)
    whole = [Fold(nx, ny, c) for nx, ny in straight for c in range(1, size)]
    others = []
    if half_lines:
        others += [Fold(2 * nx, 2 * ny, 2 * c + 1) for nx, ny in straight for c in range(size)]
    if diagonals:
        others += [Fold(1, 1, c) for c in range(1, 2 * size)]
        others += [Fold(1, -1, c) for c in range(1 - size, size)]
    folds = [fold for crease in whole + others for fold in (crease, crease.opposite)]
    return folds, [*range(len(folds)), *list(range(2 * len(whole))) * (_WHOLE_LINE_WEIGHT - 1)]


@cache
def _flat(size: int) -> Grid:
    return Grid.flat(size)


@lru_cache(2048)
def _folded(grid: Grid, fold: Fold) -> Grid | None:
    """None unless the flap is the smaller part, is a cell or more, and lands in the square."""
    nx, ny, c = fold
    # Counting centres is far quicker than folding, and rules out most folds.
    beyond = [nx * (2 * x + 1) + ny * (2 * y + 1) > 2 * c for x, y in grid.mask].count(True)
    if not 0 < beyond < len(grid.mask):
        return None
    folded = grid.fold(fold)
    stayed, moved = folded.splits[-1]
    inside = folded.mask.keys() <= _flat(grid.size).mask.keys()
    return folded if inside and moved <= stayed else None


def _punching(grid: Grid, wish: Wish, count: int) -> Fork[Punched] | None:
    """Each punch goes through two layers or more, and each fold has a part in the answer."""
    cells = [
        cell
        for cell in punchable(grid, wish.half_holes)
        if grid.provenance[cell].bit_count() > 1 or is_half_hole(grid, cell)
    ]
    needed = _doubled_by_each_fold(grid)
    if wish.half_holes == ALWAYS:
        needed.append(grid.punch(cell for cell in cells if is_half_hole(grid, cell)))
    if not all(map(grid.punch(cells).__and__, needed)):
        return None

    def follow(way: int) -> Punched | None:
        punches = _combination(cells, count, way)
        holes = grid.punch(punches)
        fits = all(map(holes.__and__, needed)) and _is_of_level(wish.level, grid, count, holes)
        return Punched(grid, punches) if fits else None

    return Fork(range(comb(len(cells), count)), follow)


def _doubled_by_each_fold(grid: Grid) -> list[CellSet]:
    """The flat sheet's cells that it laid on others, or on themselves."""
    return [
        creased | sum(set(after.provenance.values()).difference(before.provenance.values()))
        for (before, after), creased in zip(pairwise(grid.stages()), on_creases(grid), strict=True)
    ]


def _is_of_level(name: str, grid: Grid, punches: int, holes: CellSet) -> bool:
    if not name:
        return True
    level = LEVELS[name]
    return (
        holes.bit_count() <= MAX_HOLES
        and (mixed_axes(grid) or not level.both_axes)
        and level.lowest <= score(grid, punches, holes).total <= level.highest
    )


def _combination(cells: Sequence[Cell], count: int, index: int) -> tuple[Cell, ...]:
    """That one of all the ways to choose `count` cells, in reading order."""
    chosen: list[Cell] = []
    for place in reversed(range(len(cells))):
        if len(chosen) < count and index >= (skipped := comb(place, count - len(chosen))):
            chosen.append(cells[place])
            index -= skipped
    return tuple(sorted(chosen, key=lambda cell: cell[::-1]))
