"""The Studio's sheet, seen three ways."""

from functools import lru_cache

from unfold.draw import exports
from unfold.draw.scenes import Crop
from unfold.games.controls import board_area
from unfold.games.folding import preview
from unfold.games.folding.gesture import Lift
from unfold.markup import Markup, tag
from unfold.paper.layers import folded
from unfold.records.draft import Draft


def pictures(work: Draft, previewed: Lift | None) -> Markup:
    opened = _opened(work, "creases"), _opened(work, "holes")
    return tag("div", _folded(work, previewed), opened, id="views", class_="mat studio")


@lru_cache(1)
def crop_for(work: Draft) -> Crop:
    left, top, side = Crop.around([folded(work.size, ()), work.sheet])
    return Crop(left - 0.5, top - 0.5, side + 1)


def _folded(work: Draft, previewed: Lift | None) -> Markup:
    crop = crop_for(work)
    patch = preview.patch_for(crop, previewed)
    square = tag(
        "div",
        tag(
            "span",
            crop.plane(
                "desk", preview.desk(work.size, margin=0), preview.guide_numbers(work.size, gap=0.3)
            ),
            class_="scene",
        ),
        preview.resting(crop, work.sheet, work.sheet.footprint, patch),
        tag("span", crop.plane("signs", _punches(work)), class_="scene"),
        preview.overlay(patch),
        id="sheet",
        class_="sheet in-layers",
        data_drag=True,
    )
    return tag("figure", board_area(square), tag("figcaption", "Folded", class_="unseen"))


@lru_cache(1)
def _punches(work: Draft) -> Markup:
    return exports.holes_on_top(work.sheet, work.punches)


@lru_cache(2)
def _opened(work: Draft, view: str) -> Markup:
    caption, crop, content = exports.picture(view, work.sheet, work.punches)
    return tag(
        "figure",
        tag("span", crop.plane("paper", content), class_="scene"),
        tag("figcaption", caption),
        id=f"view-{view}",
    )
