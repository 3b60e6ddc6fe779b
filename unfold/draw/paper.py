"""Layers of paper as SVG, one unit to a cell. Colours and line widths are in paper.css."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, cos, floor, pi, sin

from unfold.draw.rough import Spot, rough_corners
from unfold.markup import Markup, join, number, tag
from unfold.paper.geometry import Cell, Fold, Point, Polygon, centre, chord, contains, edges, turn
from unfold.paper.grid import WEDGES
from unfold.paper.layers import Layer

HOLE_RADIUS = 0.3


def coordinates(point: Point | Spot) -> str:
    return f"{number(float(point[0]))} {number(float(point[1]))}"


def ring_path(rings: Iterable[Sequence[Point | Spot]]) -> str:
    return "".join(f"M{'L'.join(map(coordinates, ring))}Z" for ring in rings)


def line_path(lines: Iterable[Sequence[Point]]) -> str:
    return "".join(f"M{'L'.join(map(coordinates, line))}" for line in lines if line)


def dot(cell: Cell, kind: str) -> Markup:
    return tag("circle", class_=kind, cx=cell[0] + 0.5, cy=cell[1] + 0.5, r=HOLE_RADIUS)


def stack(layers: Iterable[Layer], holes: frozenset[Cell] = frozenset()) -> Markup:
    """The layers from the desk up. `holes` are cells of the flat sheet."""
    # Of layers that lie exactly on one another, only the top one can be seen.
    visible: dict[frozenset[Spot], Layer] = {}
    for layer in layers:
        corners = frozenset(rough_corners(layer))
        visible.pop(corners, None)
        visible[corners] = layer
    return join(_layer(layer, holes) for layer in visible.values())


@lru_cache(512)
def _layer(layer: Layer, holes: frozenset[Cell]) -> Markup:
    """A layer is drawn where it lay on the flat sheet, then moved by its own motion."""
    outline = ring_path([layer.piece])
    return tag(
        "g",
        tag("path", class_="shade", d=outline),
        tag("path", class_="front" if layer.face_up else "back", d=outline),
        tag("path", class_="ruling", d=ruling(layer.piece)),
        (_hole(cell, layer.piece) for cell in sorted(holes) if _near(cell, layer.piece)),
        tag("path", class_="edge", d=outline),
        transform=f"matrix({' '.join(number(float(term)) for term in layer.motion)})",
    )


@lru_cache(512)
def ruling(piece: Polygon) -> str:
    """The cell grid, cut to a convex piece."""
    lines = []
    for axis, normal in enumerate(((1, 0), (0, 1))):
        low, high = min(p[axis] for p in piece), max(p[axis] for p in piece)
        lines += [chord(piece, Fold(*normal, c)) for c in range(floor(low) + 1, ceil(high))]
    return line_path(lines)


def _near(cell: Cell, piece: Polygon) -> bool:
    # Exact tests cost far more than this box, which rules out most cells.
    xs, ys = zip(*piece, strict=True)
    return bool(min(xs) - 1 < cell[0] < max(xs) and min(ys) - 1 < cell[1] < max(ys))


def _hole(cell: Cell, piece: Polygon) -> Markup | None:
    """A whole hole, or the wedges of it that are on this piece when a crease runs through it."""
    middle = centre(cell)
    if not contains(piece, middle):
        return None
    creases = [(start, end) for start, end in edges(piece) if turn(start, end, middle) == 0]
    if not creases:
        return dot(cell, "hole")
    x, y = cell[0] + 0.5, cell[1] + 0.5
    rim = [
        coordinates((x + HOLE_RADIUS * cos(step * pi / 4), y + HOLE_RADIUS * sin(step * pi / 4)))
        for step in range(len(WEDGES) + 1)
    ]
    wedges = (
        f"M{coordinates((x, y))}L{rim[index]}A{HOLE_RADIUS} {HOLE_RADIUS} 0 0 1 {rim[index + 1]}Z"
        for index, (dx, dy) in enumerate(WEDGES)
        if all(turn(*crease, (middle[0] + dx, middle[1] + dy)) > 0 for crease in creases)
    )
    return tag("path", class_="hole", d="".join(wedges))
