"""What a punch takes from each layer. Off the guides, that can be any part of a disc."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, hypot, sin, tau
from typing import NamedTuple, TypeAlias

from unfold.draw.paper import HOLE_RADIUS, Cutout, coordinates, ring_path
from unfold.draw.rough import Spot, rough_corners, rough_middle
from unfold.paper.geometry import Cell
from unfold.paper.layers import Layer, Sheet

Cut: TypeAlias = tuple[Spot, ...]

# In cells. Both are far more than a float's error, and far less than can be seen.
_ROUNDING = 1e-9
_SHORTEST_EDGE = 1e-4
_RIM_CORNERS = 32
_RIM = tuple(
    (HOLE_RADIUS * cos(angle), HOLE_RADIUS * sin(angle))
    for angle in (tau * step / _RIM_CORNERS for step in range(_RIM_CORNERS))
)


class Edge(NamedTuple):
    """The line n·p = c, where n has length 1 and points into the layer."""

    nx: float
    ny: float
    c: float


def cuts_from_above(sheet: Sheet, punches: Sequence[Cell]) -> Iterator[Cut]:
    for cell in punches:
        cuts = [cut for _, cut in _cuts(sheet, cell)]
        # One whole disc hides all the rest.
        yield from [_disc(cell)] if _disc(cell) in cuts else dict.fromkeys(cuts)


def cuts_opened_flat(sheet: Sheet, punches: Sequence[Cell]) -> Iterator[Cut]:
    for cell in punches:
        for layer, cut in _cuts(sheet, cell):
            yield _opened_flat(layer, cut)


@lru_cache(2)
def cutouts(sheet: Sheet, punches: tuple[Cell, ...]) -> frozenset[Cutout]:
    """The holes as `stack` takes them, so that they stay in the paper as it opens."""
    found = set()
    for cell in punches:
        for layer, cut in _cuts(sheet, cell):
            (x, y), *corners = _opened_flat(layer, ((cell[0] + 0.5, cell[1] + 0.5), *cut))
            path = _circle_path(x, y) if cut == _disc(cell) else ring_path([corners])
            found.add(Cutout(rough_middle(corners), (round(x, 6), round(y, 6)), path))
    return frozenset(found)


def _opened_flat(layer: Layer, cut: Cut) -> Cut:
    a, b, c, d, e, f = map(float, layer.motion)
    return tuple((a * (x - e) + b * (y - f), c * (x - e) + d * (y - f)) for x, y in cut)


def _circle_path(x: float, y: float) -> str:
    left, right = coordinates((x - HOLE_RADIUS, y)), coordinates((x + HOLE_RADIUS, y))
    arc = f"A{HOLE_RADIUS} {HOLE_RADIUS} 0 0 1 "
    return f"M{left}{arc}{right}{arc}{left}Z"


def layers_near(sheet: Sheet, cell: Cell, reach: float) -> Iterator[tuple[Layer, tuple[Edge, ...]]]:
    """The layers that have no edge with the cell's centre further than `reach` outside it."""
    x, y = cell[0] + 0.5, cell[1] + 0.5
    for layer, edges in zip(sheet.layers, _edges_of_layers(sheet), strict=True):
        if all(nx * x + ny * y - c > -reach for nx, ny, c in edges):
            yield layer, edges


# Both views of a punch need these, and the Studio redraws the older punches with each new one.
@lru_cache(8)
def _cuts(sheet: Sheet, cell: Cell) -> list[tuple[Layer, Cut]]:
    disc, cuts = _disc(cell), []
    alike: dict[frozenset[Edge], Cut] = {}
    for layer, edges in layers_near(sheet, cell, HOLE_RADIUS):
        # With fewer, it is too thin to see.
        if len(edges) >= 3:
            shape = frozenset(edges)
            if shape not in alike:
                alike[shape] = _clipped(disc, edges)
            if alike[shape]:
                cuts.append((layer, alike[shape]))
    return cuts


def _disc(cell: Cell) -> Cut:
    return tuple((cell[0] + 0.5 + dx, cell[1] + 0.5 + dy) for dx, dy in _RIM)


@lru_cache(2)
def _edges_of_layers(sheet: Sheet) -> list[tuple[Edge, ...]]:
    return [tuple(_edges(layer)) for layer in sheet.layers]


def _edges(layer: Layer) -> Iterator[Edge]:
    """All but those too short for floats to tell which way they run."""
    corners = rough_corners(layer)[:: 1 if layer.face_up else -1]
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        if (length := hypot(bx - ax, by - ay)) > _SHORTEST_EDGE:
            nx, ny = (ay - by) / length, (bx - ax) / length
            yield Edge(nx, ny, nx * ax + ny * ay)


def _clipped(cut: Cut, edges: Sequence[Edge]) -> Cut:
    for nx, ny, c in edges:
        depths = [nx * x + ny * y - c for x, y in cut]
        if max(depths) <= _ROUNDING:
            return ()
        if min(depths) < -_ROUNDING:
            cut = tuple(_inner_corners(cut, depths))
    return cut


def _inner_corners(cut: Cut, depths: list[float]) -> Iterator[Spot]:
    (ax, ay), before = cut[-1], depths[-1]
    for (bx, by), depth in zip(cut, depths, strict=True):
        if (before > 0) != (depth > 0):
            share = before / (before - depth)
            yield ax + share * (bx - ax), ay + share * (by - ay)
        if depth > 0:
            yield bx, by
        ax, ay, before = bx, by, depth
