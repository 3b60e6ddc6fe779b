"""The Studio: fold and punch freely, and see the paper, its creases and its holes."""

from dataclasses import dataclass, replace
from math import floor
from typing import Self

from unfold import games
from unfold.app.effects import Go, Store
from unfold.app.events import Event, News
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName, ToScreen, address_of
from unfold.app.screens.make.consequences import consequences
from unfold.app.screens.make.studio_pictures import crop_for, pictures
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import choice, text_field
from unfold.draw.words import counted
from unfold.errors import RefusedError
from unfold.games.controls import PRIMARY, button, icon_button, message
from unfold.games.events import Action, Field, FieldName, Key, Pointer, Press
from unfold.games.folding import preview
from unfold.games.folding.gesture import Drag, Spot, can_grasp
from unfold.markup import tag
from unfold.paper.limits import check_within
from unfold.paper.notation import cell_texts, folds_text, parse_cells, parse_folds
from unfold.records import draft
from unfold.records.draft import Draft

_SNAPPING = {"on": "On the guides", "off": "Any angle"}
_NOTATION = (
    "A fold is the way its flap goes (R, L, U, D, or two of them), then its line. R2 folds "
    "rightward on x = 2, counted from the left; D3, down on y = 3, from the top. DR4 is on "
    "x + y = 4, DL0 on x − y = 0, and 3:4:5 on 3x + 4y = 5. "
    "In the creases, valleys are dashed; mountains, dash and dot."
)


@dataclass(frozen=True)
class Studio(Screen):
    name = ScreenName.STUDIO
    place = ScreenName.MAKE
    keeps_fields = True

    drag: Drag | None = None

    def view(self, model: Model) -> Content:
        work = draft.read(model.storage)
        sizes = {str(size): str(size) for size in draft.SIZES}
        choices = (
            choice(FieldName.SNAP, "Creases", _SNAPPING, self._snapping),
            choice(FieldName.SIZE, f"New sheet ({_sizes_needed()})", sizes, str(work.size)),
        )
        punches = " ".join(cell_texts(work.punches))
        typed = (
            text_field(
                self, FieldName.FOLDS, "Folds, such as R2, DL0 or 3:4:5", folds_text(work.folds)
            ),
            text_field(self, FieldName.PUNCHES, "Punches, such as c4", punches),
        )
        made = f"{counted(len(work.folds), 'fold')}, {counted(len(work.sheet.layers), 'layer')}"
        body = (
            pictures(work, self.drag.lift if self.drag else None),
            message("Drag the paper to fold it. Tap it to punch."),
            tag("div", choices, class_="page-columns"),
            tag("h2", "Or type it"),
            tag("p", _NOTATION, class_="page-aside"),
            tag("div", typed, class_="page-columns", data_keys="Enter"),
            button("apply", Action.APPLY, "Apply"),
        )
        can_undo = draft.can_undo(model.storage) or self._has_typing
        buttons = (
            icon_button("first", Action.UNDO, "undo-2", "Undo", enabled=can_undo),
            icon_button(
                "second",
                Action.CLEAR,
                "trash",
                "Clear",
                enabled=work != Draft(work.size) or self._has_typing,
            ),
            button(PRIMARY, Action.NEXT, "Make a puzzle or file"),
        )
        return Content(
            "Studio", body, buttons, subtitle=tag("span", made, role="status"), layout="wide"
        )

    def update(self, model: Model, event: Event) -> Update:
        work = draft.read(model.storage)
        match event:
            case Field(FieldName.SIZE, size):
                return self._keep(model, Draft(int(size)))
            case Press(Action.CLEAR):
                return self._keep(model, Draft(work.size))
            case Press(Action.UNDO) if self._has_typing:
                return self._calm().shown(model)
            case Press(Action.UNDO):
                return self._calm().shown(model, Store(draft.undo(model.storage)))
            case Press(Action.APPLY) | Key():
                return self._keep(model, self._typed(work))
            # Whatever is done next starts from what was typed.
            case News.LEAVING | Pointer("press") if self._has_typing:
                return self._keep(model, self._typed(work))
            case Press(Action.NEXT):
                kept, effects = self._keep(model, self._typed(work))
                return kept, [*effects, Go(address_of(ToScreen(ScreenName.PUBLISH)))]
            case Press(Action.ESCAPE) | Pointer("cancel") if self.drag:
                return self._calm().shown(model)
            case Pointer():
                return self._pointed(model, work, event)
        return super().update(model, event)

    def takes_escape(self, _model: Model) -> bool:
        return self.drag is not None

    def _pointed(self, model: Model, work: Draft, pointer: Pointer) -> Update:
        spot = preview.spot(crop_for(work), pointer)
        if pointer.step == "press" and can_grasp(work.sheet.footprint, spot):
            return replace(self._calm(), drag=Drag(spot)).shown(model)
        if pointer.step == "press" or not self.drag:
            return model, []
        drag = self.drag.to(spot) if self._snapping == "on" else self.drag.at_any_angle_to(spot)
        if pointer.step == "drag":
            patch = preview.patch_for(crop_for(work), drag.lift, made=drag.fold is not None)
            return replace(model, screen=replace(self, drag=drag)), [patch]
        try:
            return self._keep(model, _released(work, drag, spot))
        except RefusedError as refusal:
            return self._calm().saying(str(refusal)).shown(model)

    def _typed(self, work: Draft) -> Draft:
        folds, punches = self.fields.get(FieldName.FOLDS), self.fields.get(FieldName.PUNCHES)
        return Draft(
            work.size,
            work.folds if folds is None else parse_folds(folds),
            work.punches if punches is None else tuple(dict.fromkeys(parse_cells(punches))),
        )

    def _keep(self, model: Model, changed: Draft) -> Update:
        work = draft.read(model.storage)
        if changed == work:
            return self._calm().shown(model)
        storing = Store(draft.write(model.storage, changed))
        return self._calm().saying(consequences(work, changed)).shown(model, storing)

    @property
    def _has_typing(self) -> bool:
        return FieldName.FOLDS in self.fields or FieldName.PUNCHES in self.fields

    def _calm(self) -> Self:
        """With no drag under way, and the fields showing the sheet again."""
        return replace(self, fields={FieldName.SNAP: self._snapping}, said="", drag=None)

    @property
    def _snapping(self) -> str:
        return self.chosen(FieldName.SNAP, _SNAPPING)


def _released(work: Draft, drag: Drag, spot: Spot) -> Draft:
    if drag.fold:
        return Draft(work.size, (*work.folds, drag.fold))
    if drag.strayed:
        return work
    cell = floor(spot[0]), floor(spot[1])
    check_within(cell, work.size)
    others = tuple(each for each in work.punches if each != cell)
    return work._replace(punches=others if others != work.punches else (*others, cell))


def _sizes_needed() -> str:
    first, *others = (game for game in games.CATALOGUE.values() if game.sheet_size)
    rest = (f"{game.title}, {game.sheet_size}" for game in others)
    return "; ".join([f"{first.title} needs {first.sheet_size}", *rest])
