"""Whole pictures of the paper, still or with a flap swinging over its crease.

A scene is a pile of SVG planes. The browser turns a flap's planes in 3D, as paper.css
says. Left alone, as with reduced motion, every scene shows how it ends.
"""

from collections.abc import Iterable
from typing import NamedTuple

from unfold.draw import signs
from unfold.draw.paper import ring_path, ruling, stack
from unfold.draw.rough import rough_corners
from unfold.markup import Child, Markup, join, number, tag
from unfold.paper.geometry import Cell, Fold, square
from unfold.paper.layers import Sheet, turned_over


class Crop(NamedTuple):
    """The square of the desk that a scene shows."""

    left: float
    top: float
    side: float

    @classmethod
    def around(cls, sheets: Iterable[Sheet]) -> "Crop":
        corners = [c for sheet in sheets for layer in sheet.layers for c in rough_corners(layer)]
        xs, ys = zip(*corners, strict=True)
        side = max(max(xs) - min(xs), max(ys) - min(ys))
        return cls((min(xs) + max(xs) - side) / 2, (min(ys) + max(ys) - side) / 2, side)

    def plane(self, kind: str, *children: Child) -> Markup:
        box = " ".join(map(number, (*self, self.side)))
        return tag("svg", children, class_=kind, viewBox=box, aria_hidden="true")


def still(
    crop: Crop,
    sheet: Sheet,
    holes: frozenset[Cell] = frozenset(),
    over: Markup | None = None,
) -> Markup:
    """The sheet at rest, with `over` drawn on top."""
    return tag(
        "span",
        crop.plane("desk", where_it_lay(sheet.size)) if sheet.folds else None,
        crop.plane("paper", stack(sheet.layers, holes)),
        crop.plane("signs", over) if over else None,
        class_="scene",
    )


def swing(
    crop: Crop,
    sheet: Sheet,
    fold: Fold,
    holes: frozenset[Cell] = frozenset(),
    over: Markup | None = None,
    *,
    opening: bool = False,
    announced: bool = False,
    ghost: bool = True,
) -> Markup:
    """The sheet being folded, or with `opening`, that fold being undone.

    With `announced`, the arrow shows for a moment first. `over` appears once the flap is down.
    """
    staying, flap = sheet.parted(fold)
    start, end = flap, turned_over(flap, fold)
    if opening:
        start, end = end, start
        # Once the flap is down, the paper is one piece again, with no edge along the crease.
        over = join(stack(sheet.layers, holes), over)
    return tag(
        "span",
        crop.plane("desk", where_it_lay(sheet.size)) if ghost else None,
        crop.plane("paper", stack(staying, holes)),
        crop.plane("paper lifting", stack(start, holes)),
        crop.plane("paper landing", stack(end, holes)),
        crop.plane("signs before", signs.instruction(sheet, fold)) if announced else None,
        crop.plane("signs after", over) if over else None,
        class_="scene announced" if announced else "scene",
        data_style="--hinge:{};--axis:{}".format(*hinge(crop, fold.opposite if opening else fold)),
    )


def hinge(crop: Crop, fold: Fold) -> tuple[str, str]:
    """The crease as a CSS origin and axis, such that a positive turn lifts the moving side."""
    nx, ny, c = fold
    x, y = crop.left + crop.side / 2, crop.top + crop.side / 2
    away = (nx * x + ny * y - c) / (nx * nx + ny * ny)
    across, down = (number(50 - 100 * away * n / crop.side) for n in (nx, ny))
    return f"{across}% {down}%", f"{ny},{-nx},0"


def where_it_lay(size: int) -> Markup:
    flat = square(0, size)
    return tag(
        "g",
        tag("path", class_="ruling", d=ruling(flat)),
        tag("path", class_="ghost", d=ring_path([flat])),
    )
