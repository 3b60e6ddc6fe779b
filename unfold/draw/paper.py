"""Layers of paper as SVG, one unit to a cell. Colours and line widths are in scene.css."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, cos, floor, pi, sin
from typing import NamedTuple, TypeAlias

from unfold.draw.rough import Spot, rough_corners, rough_middle, roughly_within
from unfold.markup import Markup, join, number, tag
from unfold.paper.geometry import (
    Cell,
    Fold,
    Point,
    Polygon,
    centre,
    chord,
    contains,
    edges,
    turn,
)
from unfold.paper.grid import WEDGES
from unfold.paper.layers import Layer, Sheet

HOLE_RADIUS = 0.3
# In cells: enough to see, and too little to mislead anyone who is counting.
_THICKNESS, _THICKEST, _SHADOW = 0.018, 0.08, 0.05


class Cutout(NamedTuple):
    """What a punch took from one layer, anywhere on the flat sheet."""

    # A point inside it, and the centre of the disc that it is part of.
    inside: Spot
    centre: Spot
    path: str


# On the guides, a hole is a cell of the flat sheet.
Holes: TypeAlias = frozenset[Cell | Cutout]


def coordinates(point: Point | Spot) -> str:
    return f"{number(float(point[0]))} {number(float(point[1]))}"


def ring_path(rings: Iterable[Sequence[Point | Spot]]) -> str:
    return "".join(f"M{'L'.join(map(coordinates, ring))}Z" for ring in rings)


def line_path(lines: Iterable[Sequence[Point]]) -> str:
    return "".join(f"M{'L'.join(map(coordinates, line))}" for line in lines if line)


def dot(cell: Cell, kind: str) -> Markup:
    return tag("circle", class_=kind, cx=cell[0] + 0.5, cy=cell[1] + 0.5, r=HOLE_RADIUS)


def stack(
    layers: Iterable[Layer],
    holes: Holes = frozenset(),
    creased: Sheet | None = None,
    beneath: bool = False,
) -> Markup:
    """The layers from the desk up, or with `beneath`, as the desk sees them.

    The paper shows the creases of `creased`, which is this sheet folded further.
    """
    # Of layers that lie exactly on one another, only the nearest can be seen.
    visible: dict[frozenset[Spot], tuple[Layer, int]] = {}
    for layer in reversed(list(layers)) if beneath else layers:
        corners = frozenset(rough_corners(layer))
        visible[corners] = layer, visible.pop(corners, (layer, 0))[1] + 1
    return join(_layer(layer, depth, holes, creased, beneath) for layer, depth in visible.values())


@lru_cache(512)
def _layer(layer: Layer, depth: int, holes: Holes, creased: Sheet | None, beneath: bool) -> Markup:
    """A layer is drawn where it lay on the flat sheet, then moved by its own motion."""
    outline = ring_path([layer.piece])
    cuts = _cuts(holes, layer.piece)
    face = outline + "".join(cuts)
    motion = f"matrix({' '.join(number(float(term)) for term in layer.motion)})"
    thickness = min(_THICKNESS * depth, _THICKEST)
    is_white = layer.face_up != beneath

    def lowered(kind: str, by: float) -> Markup:
        shift = f"translate({number(by / 3)} {number(by)})"
        return tag("path", class_=kind, d=face, transform=f"{shift} {motion}")

    surface = tag(
        "g",
        tag("path", class_="front" if is_white else "back", d=face),
        None if is_white else tag("path", class_="pattern", d=face, fill="url(#paper-pattern)"),
        tag("path", class_="ruling", d=ruling(layer.piece)),
        _facets(layer.piece, creased, holes) if creased else None,
        (tag("path", class_="hole", d=cut) for cut in cuts),
        tag("path", class_="edge", d=outline),
        transform=motion,
    )
    return tag("g", lowered("shade", thickness + _SHADOW), lowered("thickness", thickness), surface)


def _facets(piece: Polygon, creased: Sheet, holes: Holes) -> Markup:
    is_on_piece = roughly_within(piece)
    facets = _every_facet(creased, holes)
    return join(facet for part, middle, facet in facets if is_on_piece(middle) and part != piece)


@lru_cache(8)
def _every_facet(creased: Sheet, holes: Holes) -> list[tuple[Polygon, Spot, Markup]]:
    """Each part between creases takes the light by the way that it was last turned."""
    facets = []
    for part, motion in creased.layers:
        light = (motion.a + motion.c < 0) + 2 * (motion.b + motion.d < 0) ^ (motion.a == 0)
        face = ring_path([part]) + "".join(_cuts(holes, part))
        facet = tag("path", class_="facet", d=face, fill=f"url(#light-{light})")
        facets.append((part, rough_middle(part), facet))
    return facets


@lru_cache(512)
def ruling(piece: Polygon) -> str:
    """The cell grid, cut to a convex piece."""
    lines = []
    for axis, normal in enumerate(((1, 0), (0, 1))):
        low, high = min(p[axis] for p in piece), max(p[axis] for p in piece)
        lines += [chord(piece, Fold(*normal, c)) for c in range(floor(low) + 1, ceil(high))]
    return line_path(lines)


def _cuts(holes: Holes, piece: Polygon) -> list[str]:
    if not holes:
        return []
    is_on_piece = roughly_within(piece)
    cutouts = (hole.path for hole in holes if isinstance(hole, Cutout) and is_on_piece(hole.inside))
    cells = sorted(hole for hole in holes if not isinstance(hole, Cutout))
    return [*sorted(cutouts), *filter(None, (_cut(cell, piece) for cell in cells))]


def _near(cell: Cell, piece: Polygon) -> bool:
    # Exact tests cost far more than this box, which rules out most cells.
    xs, ys = zip(*piece, strict=True)
    return bool(min(xs) - 1 < cell[0] < max(xs) and min(ys) - 1 < cell[1] < max(ys))


def _cut(cell: Cell, piece: Polygon) -> str:
    """A whole hole, or the wedges of it that are on this piece when a crease runs through it."""
    middle = centre(cell)
    if not (_near(cell, piece) and contains(piece, middle)):
        return ""
    x, y = cell[0] + 0.5, cell[1] + 0.5
    rim = [
        coordinates((x + HOLE_RADIUS * cos(step * pi / 4), y + HOLE_RADIUS * sin(step * pi / 4)))
        for step in range(len(WEDGES) + 1)
    ]
    arc = f"A{HOLE_RADIUS} {HOLE_RADIUS} 0 0 1 "
    creases = [(start, end) for start, end in edges(piece) if turn(start, end, middle) == 0]
    if not creases:
        return f"M{rim[0]}{arc}{rim[4]}{arc}{rim[0]}Z"
    return "".join(
        f"M{coordinates((x, y))}L{rim[index]}{arc}{rim[index + 1]}Z"
        for index, (dx, dy) in enumerate(WEDGES)
        if all(turn(*crease, (middle[0] + dx, middle[1] + dy)) > 0 for crease in creases)
    )
