"""The Studio: fold and punch freely, and see the paper, its creases and its holes."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import floor, hypot

from unfold.app.model import Model, Update
from unfold.app.screens.widgets import Screen, choice, chosen, text_field
from unfold.draw import exports
from unfold.draw.picture import cell_names
from unfold.draw.scenes import Crop
from unfold.draw.words import counted
from unfold.errors import RefusedError
from unfold.games.controls import PRIMARY, button
from unfold.games.events import Event, Store
from unfold.games.folding import preview as stage
from unfold.games.folding.gesture import SHORTEST_DRAG, Drag, Spot, can_grasp
from unfold.markup import Markup, tag
from unfold.paper.geometry import Fold
from unfold.paper.layers import folded
from unfold.paper.limits import check_within
from unfold.paper.notation import (
    cell_texts,
    fold_text,
    folds_text,
    parse_cells,
    parse_fold,
    parse_folds,
)
from unfold.records import draft
from unfold.records.draft import Draft

_SNAPPING = {"on": "On the guides", "off": "Any angle"}
_NOTATION = (
    "A fold is the way its flap goes (R, L, U, D, or two of them), then its line. R2 folds "
    "rightward on x = 2, counted from the left; D3, down on y = 3, from the top. DR4 is on "
    "x + y = 4, DL0 on x − y = 0, and 3:4:5 on 3x + 4y = 5."
)
# With snapping off, a drag's ends are read to this part of a cell, and the rest is exact.
_FINENESS = 20


def view(model: Model, _argument: str) -> Screen:
    work = draft.read(model.storage)
    sizes = {str(size): str(size) for size in draft.SIZES}
    choices = (
        choice("snap", "Creases", _SNAPPING, chosen(model, "snap", _SNAPPING)),
        choice("size", "New sheet (Crease needs 8; Punch, 6)", sizes, str(work.size)),
    )
    typed = (
        text_field(model, "folds", "Folds, such as R2, DL0 or 3:4:5", folds_text(work.folds)),
        text_field(model, "punches", "Punches, such as c4", " ".join(cell_texts(work.punches))),
    )
    body = (
        tag("p", "Drag the paper to fold it. Tap it to punch.", class_="aside"),
        tag(
            "div", _desk(model, work), _opened(work, "creases"), _opened(work, "holes"), id="views"
        ),
        tag(
            "p",
            f"{counted(len(work.folds), 'fold')}, {counted(len(work.sheet.layers), 'layer')}. "
            "Valleys are dashed; mountains, dash and dot.",
            class_="aside",
            role="status",
        ),
        tag("div", choices, class_="columns"),
        tag("h3", "Or type it"),
        tag("p", _NOTATION, class_="aside"),
        tag("div", typed, class_="columns", data_keys="Enter"),
        button("apply", "apply", "Apply"),
    )
    buttons = (
        button("first", "undo", "Undo", enabled=draft.can_undo(model.storage)),
        button(PRIMARY, "go", "Make a puzzle or file", data_value="#/make"),
    )
    return Screen("Studio", body, buttons)


def update(model: Model, event: Event) -> Update | None:
    work, fields = draft.read(model.storage), model.fields
    calm = replace(model, fields={"snap": chosen(model, "snap", _SNAPPING)}, said="")

    def keep(changed: Draft) -> Update:
        return calm, [Store(draft.write(model.storage, changed))]

    match event:
        case "field", entry if entry.startswith("size="):
            return keep(Draft(int(entry[-1])))
        case "undo", _:
            return calm, [Store(draft.undo(model.storage))]
        case (("apply" | "key"), _):
            folds = parse_folds(fields.get("folds", folds_text(work.folds)))
            punches = parse_cells(fields["punches"]) if "punches" in fields else work.punches
            return keep(Draft(work.size, folds, tuple(dict.fromkeys(punches))))
        case "press", place if can_grasp(work.sheet.footprint, stage.spot(_frame(work), place)):
            return replace(calm, fields={**calm.fields, "from": place}), []
        case (("cancel" | "escape"), _) if "from" in fields:
            return calm, []
        case "drag", place if "from" in fields:
            fold = _aimed(model, work, place)
            aim = {"aim": fold_text(fold) if fold else ""} if fold or "aim" in fields else {}
            return replace(model, fields={**fields, **aim}), [stage.preview(_frame(work), fold)]
        case "release", place if "from" in fields:
            try:
                return keep(_released(model, work, place))
            except RefusedError as refusal:
                return replace(calm, said=str(refusal)), []
    return None


def midpoint_fold(start: Spot, end: Spot) -> Fold:
    """The fold that takes one point to the other."""
    ax, ay, bx, by = (Fraction(round(value * _FINENESS), _FINENESS) for value in (*start, *end))
    return Fold.along(ax - bx, ay - by, (ax * ax + ay * ay - bx * bx - by * by) / 2)


def _aimed(model: Model, work: Draft, place: str) -> Fold | None:
    start, end = (stage.spot(_frame(work), at) for at in (model.fields["from"], place))
    if chosen(model, "snap", _SNAPPING) == "on":
        held = model.fields.get("aim")
        return Drag(start, parse_fold(held) if held else None).to(end).fold
    far = hypot(end[0] - start[0], end[1] - start[1]) >= SHORTEST_DRAG
    return midpoint_fold(start, end) if far else None


def _released(model: Model, work: Draft, place: str) -> Draft:
    if fold := _aimed(model, work, place):
        return Draft(work.size, (*work.folds, fold))
    if "aim" in model.fields:
        return work
    x, y = map(floor, stage.spot(_frame(work), place))
    check_within((x, y), work.size)
    others = tuple(cell for cell in work.punches if cell != (x, y))
    return work._replace(punches=others if others != work.punches else (*others, (x, y)))


@lru_cache(1)
def _frame(work: Draft) -> Crop:
    left, top, side = Crop.around([folded(work.size, ()), work.sheet])
    return Crop(left - 0.5, top - 0.5, side + 1)


def _desk(model: Model, work: Draft) -> Markup:
    held = model.fields.get("aim")
    view, patch = _frame(work), stage.preview(_frame(work), parse_fold(held) if held else None)
    square = tag(
        "div",
        tag(
            "span",
            view.plane("desk", stage.desk(work.size, margin=0), cell_names(work.size)),
            class_="scene",
        ),
        stage.resting(view, work.sheet, work.sheet.footprint, patch),
        tag("span", view.plane("signs", _punches(work)), class_="scene"),
        stage.preview_area(patch),
        id="sheet",
        class_="sheet folding",
        data_drag=True,
    )
    return tag("figure", tag("div", tag("div", square, class_="room")), tag("figcaption", "Folded"))


@lru_cache(1)
def _punches(work: Draft) -> Markup:
    return exports.holes_on_top(work.sheet, work.punches)


@lru_cache(2)
def _opened(work: Draft, view: str) -> Markup:
    caption, frame, content = exports.picture(view, work.sheet, work.punches)
    return tag(
        "figure",
        tag("span", frame.plane("paper", content), class_="scene"),
        tag("figcaption", caption),
        id=f"view-{view}",
    )
