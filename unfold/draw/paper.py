"""Layers of paper as SVG, one unit to a cell. Colours and line widths are in scene.css."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from math import ceil, cos, floor, pi, sin
from typing import TYPE_CHECKING, TypeAlias

from unfold.draw.rough import Spot, facets_within, rough_corners
from unfold.markup import Child, Markup, join, number, tag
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
from unfold.paper.grid import HOLE_WIDTH, WEDGES
from unfold.paper.layers import Layer, Motion, Sheet

# What cuts need is imported on first use, to keep it out of a puzzle's start.
if TYPE_CHECKING:
    from unfold.paper.scissors import Remains

HOLE_RADIUS = HOLE_WIDTH / 2
# In cells: enough to see, and too little to mislead anyone who is counting.
_THICKNESS, _THICKEST, _SHADOW = 0.018, 0.08, 0.05


# On the guides, a hole is a cell of the flat sheet. Any others are told by the paper that remains.
Holes: TypeAlias = "frozenset[Cell] | Remains"


def coordinates(point: Point | Spot) -> str:
    return f"{number(float(point[0]))} {number(float(point[1]))}"


def ring_path(rings: Iterable[Sequence[Point | Spot]]) -> str:
    return "".join(f"M{'L'.join(map(coordinates, ring))}Z" for ring in rings)


def line_path(lines: Iterable[Sequence[Point]]) -> str:
    return "".join(f"M{'L'.join(map(coordinates, line))}" for line in lines if line)


def matrix(motion: Motion) -> str:
    return f"matrix({' '.join(number(float(term)) for term in motion)})"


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
    layers = list(layers)[:: -1 if beneath else 1]
    if isinstance(holes, frozenset):
        return join(_punched_layer(*each, holes, creased, beneath) for each in visible(layers))
    from unfold.draw.cut_paper import cut_stack

    return cut_stack(layers, holes, creased is not None, beneath)


def shadow_path(layers: Sequence[Layer], holes: Holes) -> str:
    """All that the layers cover, to be filled by the nonzero rule."""
    if isinstance(holes, frozenset):
        return ring_path(layer.corners[:: 1 if layer.face_up else -1] for layer in layers)
    from unfold.draw.cut_paper import cut_shadow

    return cut_shadow(layers, holes)


def visible(
    layers: Iterable[Layer], likeness: Callable[[Polygon], Hashable] = lambda _: None
) -> Iterable[tuple[Layer, int]]:
    """Of like layers that lie exactly on one another, only the nearest, with their number."""
    nearest: dict[Hashable, tuple[Layer, int]] = {}
    for layer in layers:
        shape = frozenset(rough_corners(layer)), likeness(layer.piece)
        nearest[shape] = layer, nearest.pop(shape, (layer, 0))[1] + 1
    return nearest.values()


@lru_cache(512)
def _punched_layer(
    layer: Layer, depth: int, holes: frozenset[Cell], creased: Sheet | None, beneath: bool
) -> Markup:
    outline, paths = ring_path([layer.piece]), _hole_paths(holes, layer.piece)
    details = (
        tag("path", class_="ruling", d=ruling(layer.piece)),
        _facets(layer.piece, creased, holes) if creased else None,
        (tag("path", class_="hole", d=path) for path in paths),
    )
    return drawn_layer(layer, depth, beneath, outline + "".join(paths), outline, details)


def drawn_layer(
    layer: Layer, depth: int, beneath: bool, face: str, edge: str, details: Child
) -> Markup:
    """A layer is drawn where it lay on the flat sheet, then moved by its own motion."""
    motion = matrix(layer.motion)
    thickness = min(_THICKNESS * depth, _THICKEST)
    is_white = layer.face_up != beneath

    def lowered(kind: str, by: float) -> Markup:
        shift = f"translate({number(by / 3)} {number(by)})"
        return tag("path", class_=kind, d=face, transform=f"{shift} {motion}")

    surface = tag(
        "g",
        tag("path", class_="front" if is_white else "back", d=face),
        None if is_white else tag("path", class_="pattern", d=face, fill="url(#paper-pattern)"),
        details,
        tag("path", class_="edge", d=edge),
        transform=motion,
    )
    return tag("g", lowered("shade", thickness + _SHADOW), lowered("thickness", thickness), surface)


def _facets(piece: Polygon, creased: Sheet, holes: frozenset[Cell]) -> Markup:
    facets = _every_facet(creased, holes)
    within = facets_within(piece, creased)
    return join(facets[each] for each in within if creased.layers[each].piece != piece)


@lru_cache(8)
def _every_facet(creased: Sheet, holes: frozenset[Cell]) -> list[Markup]:
    return [
        facet(layer, ring_path([layer.piece]) + "".join(_hole_paths(holes, layer.piece)))
        for layer in creased.layers
    ]


def facet(layer: Layer, face: str) -> Markup:
    """Each part between creases takes the light by the way that it was last turned."""
    motion = layer.motion
    light = (motion.a + motion.c < 0) + 2 * (motion.b + motion.d < 0) ^ (motion.a == 0)
    return tag("path", class_="facet", d=face, fill=f"url(#light-{light})")


@lru_cache(512)
def ruling(piece: Polygon) -> str:
    """The cell grid, cut to a convex piece."""
    lines = []
    for axis, normal in enumerate(((1, 0), (0, 1))):
        low, high = min(p[axis] for p in piece), max(p[axis] for p in piece)
        lines += [chord(piece, Fold(*normal, c)) for c in range(floor(low) + 1, ceil(high))]
    return line_path(lines)


def _hole_paths(holes: frozenset[Cell], piece: Polygon) -> list[str]:
    return list(filter(None, (_hole_path(cell, piece) for cell in sorted(holes))))


def _near(cell: Cell, piece: Polygon) -> bool:
    # Exact tests cost far more than this box, which rules out most cells.
    xs, ys = zip(*piece, strict=True)
    return bool(min(xs) - 1 < cell[0] < max(xs) and min(ys) - 1 < cell[1] < max(ys))


def _hole_path(cell: Cell, piece: Polygon) -> str:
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
    wedges = [
        index
        for index, (dx, dy) in enumerate(WEDGES)
        if all(turn(*crease, (middle[0] + dx, middle[1] + dy)) > 0 for crease in creases)
    ]
    # The piece is convex, so they make one sector of at most half a turn.
    return "".join(
        f"M{coordinates((x, y))}L{rim[first]}{arc}{rim[(first + len(wedges)) % len(WEDGES)]}Z"
        for first in wedges
        if (first - 1) % len(WEDGES) not in wedges
    )
