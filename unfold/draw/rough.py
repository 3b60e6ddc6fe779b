"""Layers in floats. They are good enough to draw, and far quicker than fractions."""

from typing import TypeAlias

from unfold.paper.geometry import whole
from unfold.paper.layers import Layer

Spot: TypeAlias = tuple[float, float]


def rough_corners(layer: Layer) -> list[Spot]:
    """Each is rounded only once, so corners that are equal stay equal."""
    return [(x / w, y / w) for x, y, w in layer.motion.move_all(map(whole, layer.piece))]
