"""The board with the paper on it, and the preview of a fold.

The paper is drawn twice, and a preview only sets where CSS cuts the two copies and how it lifts
one. So a drag costs the same however many layers there are.
"""

from functools import cache, lru_cache
from math import atan2, ceil, floor

from unfold.draw import scenes, signs
from unfold.draw.paper import ring_path, stack
from unfold.games.effects import Patch
from unfold.games.events import Pointer
from unfold.games.folding.gesture import Spot
from unfold.markup import Markup, join, number, tag
from unfold.paper.board import Board
from unfold.paper.footprint import Footprint
from unfold.paper.geometry import Cell, Fold, Polygon, split, square
from unfold.paper.layers import Sheet


def crop_for(board: Board) -> scenes.Crop:
    return scenes.Crop(-1, -1, board.size + 2)


def spot(crop: scenes.Crop, pointer: Pointer) -> Spot:
    """Where the pointer is, in cells."""
    return crop.left + pointer.across * crop.side, crop.top + pointer.down * crop.side


@cache
def desk(size: int, margin: int = 1) -> Markup:
    """A dot wherever guides cross, and the flat sheet's outline."""
    lines = range(-margin, size + margin + 1)
    return join(
        tag("path", class_="dots", d="".join(f"M{x} {y}h0" for x in lines for y in lines)),
        tag("path", class_="ghost", d=ring_path([square(0, size)])),
    )


def resting(
    crop: scenes.Crop,
    sheet: Sheet,
    footprint: Footprint,
    patch: Patch,
    holes: frozenset[Cell] = frozenset(),
) -> Markup:
    layers = _layers(sheet, holes)
    planes = (
        tag("span", crop.plane(kind, content), id=name, data_style=patch.styles[name])
        for name, kind, content in (
            ("held", "paper", layers),
            ("shadow", "", signs.outline(footprint, "")),
            ("raised", "paper", layers),
        )
    )
    return tag("span", planes, class_="scene resting")


def overlay(patch: Patch) -> Markup:
    guide = tag("span", id="guide", data_style=patch.styles["guide"])
    return tag("span", guide, tag("span", patch.texts["refusal"], id="refusal"), id="preview")


@lru_cache(256)
def patch_for(crop: scenes.Crop, fold: Fold | None, refusal: str = "") -> Patch:
    if fold is None:
        return Patch(dict.fromkeys(("held", "shadow", "raised", "guide"), ""), {"refusal": ""})
    # Wider than the crop, to leave room for shadows.
    around = square(floor(min(crop[:2])) - 2, ceil(max(crop[:2]) + crop.side) + 2)
    staying, moving = split(around, fold)
    origin, axis = scenes.hinge(crop, fold)
    # Custom properties would be neater, but changing one restyles every layer below it.
    flap = (
        f"opacity:1;clip-path:{_clip(crop, moving)};transform-origin:{origin};"
        f"transform:rotate3d({axis},"
    )
    styles = {
        "held": f"clip-path:{_clip(crop, staying)}",
        "shadow": flap + "180deg)" + ";color:var(--extra)" * bool(refusal),
        "raised": flap + "var(--lift))",
        "guide": f"opacity:1;translate:{origin};rotate:{number(atan2(fold.ny, fold.nx))}rad",
    }
    return Patch(styles, {"refusal": refusal})


@lru_cache(8)
def _layers(sheet: Sheet, holes: frozenset[Cell]) -> Markup:
    return stack(sheet.layers, holes)


def _clip(crop: scenes.Crop, polygon: Polygon) -> str:
    def share(offset: float) -> str:
        return f"{number(100 * offset / crop.side)}%"

    corners = (f"{share(float(x) - crop.left)} {share(float(y) - crop.top)}" for x, y in polygon)
    return f"polygon({','.join(corners) or '0 0'})"
