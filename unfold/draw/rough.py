"""Layers in floats. They are good enough to draw, and far quicker than fractions."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from unfold.paper.geometry import Point, Polygon, whole
from unfold.paper.layers import Layer

Spot: TypeAlias = tuple[float, float]


def rough_corners(layer: Layer) -> list[Spot]:
    """Each is rounded only once, so corners that are equal stay equal."""
    return [(x / w, y / w) for x, y, w in layer.motion.move_all(map(whole, layer.piece))]


def rough_middle(corners: Sequence[Point | Spot]) -> Spot:
    xs, ys = zip(*((float(x), float(y)) for x, y in corners), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def roughly_within(piece: Polygon) -> Callable[[Spot], bool]:
    """A quick test of many spots, each of which is clearly inside or outside a convex piece."""
    corners = [(float(x), float(y)) for x, y in piece]
    sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    xs, ys = zip(*corners, strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)

    def holds(spot: Spot) -> bool:
        x, y = spot
        return (
            left < x < right
            and top < y < bottom
            and all((bx - ax) * (y - ay) >= (by - ay) * (x - ax) for (ax, ay), (bx, by) in sides)
        )

    return holds
