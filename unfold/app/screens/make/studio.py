"""The Studio: fold, punch and cut freely, and see the sheet opened."""

from dataclasses import dataclass, field, replace
from typing import Self

from unfold.app.effects import Effect, Go, Store
from unfold.app.events import Event, News
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName, ToScreen, address_of
from unfold.app.screens.make import studio_controls as controls
from unfold.app.screens.make import studio_pictures as pictures
from unfold.app.screens.make import studio_words
from unfold.app.screens.make.consequences import consequences
from unfold.app.screens.make.starters import STARTERS, sheet_of
from unfold.app.screens.make.studio_controls import FORM_PANEL, STARTERS_PANEL
from unfold.app.screens.make.studio_grip import ARROWS, Bench, Grip, Mode
from unfold.app.screens.screen import Content, Screen
from unfold.errors import InputError
from unfold.games import slider
from unfold.games.controls import mat, message
from unfold.games.effects import Focus, LetGo, Patch
from unfold.games.events import Action, Field, FieldName, Key, Pointer, Press
from unfold.games.folding import preview
from unfold.markup import Child, tag
from unfold.paper.notation import parse_cells, parse_folds, parse_polygon
from unfold.records import draft
from unfold.records.draft import Draft

_TYPED = (FieldName.FOLDS, FieldName.PUNCHES, FieldName.CUT)
_OPEN = slider.Position(0)
_RESIZING = {"+": 1, "=": 1, "-": -1}


@dataclass(frozen=True)
class Studio(Screen):
    name = ScreenName.STUDIO
    place = ScreenName.MAKE
    keeps_fields = True

    grip: Grip = field(default_factory=Grip)
    # How far the opened sheet has been closed again, by the slider.
    position: slider.Position = _OPEN

    def view(self, model: Model) -> Content:
        bench = self._bench(model)
        work, in_form = bench.work, self._showing == FORM_PANEL
        can_undo = draft.can_undo(model.storage) or self._has_typing or self.grip.is_busy
        aside, subtitle = controls.in_the_bar(can_undo, in_form), studio_words.tally(work)
        if in_form:
            body = pictures.three_ways(work), controls.form(self, work)
            buttons = controls.form_buttons(can_clear=bool(work.steps) or self._has_typing)
            return Content("Studio", body, buttons, subtitle=subtitle, aside=aside, layout="wide")
        stage = self._mat(bench), message(self.said or studio_words.advice(bench, self.grip))
        buttons = controls.main_buttons(bench, self._shows_starters(work))
        return Content("Studio", stage, buttons, subtitle=subtitle, aside=aside, layout="stage")

    def update(self, model: Model, event: Event) -> Update:
        if isinstance(event, Pointer) and event.step == "drag":
            return self._dragged(model, event)
        bench = self._bench(model)
        work, grip = bench.work, self.grip
        match event:
            case Field(FieldName.SIZE, size):
                return self._afresh(model, int(size))
            case Field(FieldName.MODE | FieldName.BLADE as name, value):
                cursor = grip.cursor if name == FieldName.BLADE else None
                return self.filled(name, value)._holding(Grip(grip.stamp, cursor)).shown(model)
            case Field(FieldName.OPENED, opened):
                return self._slide_to(model, slider.Position.read(opened, len(work.folds)))
            case Key(key, "slider"):
                stop = self.position.stop_after(key, len(work.folds))
                return self._slide_to(model, slider.Position(stop))
            case Press(Action.CLEAR):
                return self._afresh(model, work.size)
            case Press(Action.START, key) if key in STARTERS:
                return self._start(model, work, sheet_of(STARTERS[key]))
            case Press(Action.UNDO) | Key("Backspace") if grip.is_busy:
                return self._holding(grip.undone()).shown(model)
            case Press(Action.UNDO) if self._has_typing:
                return self._calm().shown(model)
            case Press(Action.UNDO):
                return self._calm().shown(model, Store(draft.undo(model.storage)))
            case Press(Action.APPLY) | Key("Enter") if self._showing == FORM_PANEL:
                return self._keep(model, self._typed(work))
            # Whatever is done next starts from what was typed.
            case News.LEAVING if self._has_typing:
                return self._keep(model, self._typed(work))
            case Press(Action.SHOW, panel):
                toggled = self.filled(FieldName.SHOWING, "" if self._showing == panel else panel)
                return toggled._keep(model, self._typed(work))
            case Press(Action.NEXT | Action.PRINT as action):
                onward = ScreenName.PUBLISH if action == Action.NEXT else ScreenName.TEMPLATE
                return self._keep(model, self._typed(work), Go(address_of(ToScreen(onward))))
            case Pointer("cancel") if grip.pressing:
                return self._holding(grip.lifted()).shown(model)
            case Press(Action.ESCAPE):
                return self.filled(FieldName.SHOWING, "")._keep(model, self._typed(work))
            case Pointer("press"):
                return self._pressed(model, bench, event)
            case Pointer() | Key() | Press():
                try:
                    return self._handled(model, bench, event)
                except InputError as refusal:
                    return self._holding(grip.lifted()).saying(str(refusal)).shown(model)
        return super().update(model, event)

    def takes_escape(self, _model: Model) -> bool:
        return self.grip.is_busy or bool(self._showing)

    def _mat(self, bench: Bench) -> Child:
        work = bench.work
        beside: Child = controls.starters()
        if not self._shows_starters(work):
            # Another tab may have taken folds away.
            position = min(self.position, slider.Position(len(work.folds)))
            thumb = slider.slider(position, len(work.folds)) if work.folds else None
            beside = pictures.opened_paper(work, position), thumb
        cutting = controls.blades(bench.blade), controls.blade_buttons(bench, self.grip)
        at_hand = (
            pictures.folded_paper(bench, self.grip),
            cutting if bench.mode == Mode.CUT else None,
        )
        panes = tag(
            "div",
            tag("div", beside, id="beside", class_="studio-opened"),
            tag("div", at_hand, id="at-hand", class_="studio-folded"),
            class_="studio-panes" if bench.mode == Mode.CUT else "studio-panes with-guides",
        )
        return mat(panes, layout="studio")

    def _pressed(self, model: Model, bench: Bench, pointer: Pointer) -> Update:
        spot = preview.spot(bench.crop, pointer)
        grip = replace(self.grip.lifted(), cursor=None).pressed(bench, spot)
        if not grip.pressing:
            return model, [LetGo()]
        holding = self._holding(grip)
        return holding._patched(model, bench) if bench.mode == Mode.CUT else holding.shown(model)

    def _dragged(self, model: Model, pointer: Pointer) -> Update:
        if not (bench := self.grip.pressing):
            return model, []
        grip = self.grip.moved(bench, preview.spot(bench.crop, pointer))
        return self._holding(grip)._patched(model, bench)

    def _handled(self, model: Model, bench: Bench, event: Pointer | Key | Press) -> Update:
        """What the hand does. It may finish a fold, a punch or a cut."""
        grip, work = self.grip, bench.work
        match event:
            case Pointer("release") if grip.pressing:
                grip, work = grip.released(bench, preview.spot(bench.crop, event))
            case Key("Enter" | "Space"):
                grip, work = grip.entered(bench)
            case Key(key) if key in ARROWS:
                grip = grip.stepped(bench, key)
            case Press(Action.CONFIRM) if grip.corners:
                grip, work = grip.finished(bench)
            case Press(Action.RESIZE, step) | Key(step) if step in _RESIZING and bench.stamps:
                grip = replace(grip, stamp=grip.stamp.resized(_RESIZING[step])).stepped(bench, "")
            case Press(Action.TURN) | Key("r") if bench.stamps:
                grip = replace(grip, stamp=grip.stamp.turned()).stepped(bench, "")
            case _:
                return model, []
        if work != bench.work:
            staying = self.filled(FieldName.MODE, bench.mode).filled(FieldName.SHOWING, "")
            return staying._holding(grip)._keep(model, work)
        return self._holding(grip).saying(grip.words if isinstance(event, Key) else "").shown(model)

    def _slide_to(self, model: Model, position: slider.Position) -> Update:
        moved = replace(self, position=position)
        if self.position.turn and position.turn and position.closed == self.position.closed:
            return replace(model, screen=moved), [Patch({"opened": position.style}, {})]
        return moved.shown(model)

    def _afresh(self, model: Model, size: int) -> Update:
        """With no tool chosen, a blank sheet is folded, and one that Undo brings back is cut."""
        return self.filled(FieldName.MODE, "")._keep(model, Draft(size))

    def _start(self, model: Model, work: Draft, starter: Draft) -> Update:
        cutting = self.filled(FieldName.MODE, Mode.CUT).filled(FieldName.SHOWING, "")
        way_back = " Undo brings your own sheet back." if work.steps and work != starter else ""
        words = f"Now add cuts of your own.{way_back}"
        return cutting._keep(model, starter, Focus("sheet"), words=words)

    def _typed(self, work: Draft) -> Draft:
        folds, punches, cut = map(self.fields.get, _TYPED)
        if folds is not None:
            work = work.refolded(parse_folds(folds))
        if punches is not None:
            work = work._replace(punches=tuple(dict.fromkeys(parse_cells(punches))))
        return work.with_cut(parse_polygon(cut)) if cut and cut.strip() else work

    def _keep(self, model: Model, changed: Draft, *effects: Effect, words: str = "") -> Update:
        work = draft.read(model.storage)
        if changed == work:
            return self._calm().shown(model, *effects)
        storing = Store(draft.write(model.storage, changed))
        words = words or consequences(work, changed)
        return self._calm().saying(words).shown(model, storing, *effects)

    def _bench(self, model: Model) -> Bench:
        work = draft.read(model.storage)
        name = self.chosen(FieldName.MODE, controls.MODES, Mode.CUT if work.cuts else Mode.FOLD)
        return Bench(
            work,
            Mode(name),
            self.chosen(FieldName.BLADE, controls.BLADES),
            snaps=self.chosen(FieldName.SNAP, controls.SNAPPING) == "on",
        )

    def _shows_starters(self, work: Draft) -> bool:
        return self._showing == STARTERS_PANEL or not work.steps

    @property
    def _showing(self) -> str:
        panel = FORM_PANEL if self._has_typing else self.fields.get(FieldName.SHOWING, "")
        return panel if panel in (STARTERS_PANEL, FORM_PANEL) else ""

    @property
    def _has_typing(self) -> bool:
        return any(name in self.fields for name in _TYPED)

    def _holding(self, grip: Grip) -> Self:
        return replace(self, grip=grip)

    def _patched(self, model: Model, bench: Bench) -> Update:
        return replace(model, screen=self), [self.grip.patch(bench)]

    def _calm(self) -> Self:
        """With nothing under way, and the fields showing the sheet again."""
        fields = {name: text for name, text in self.fields.items() if name not in _TYPED}
        return replace(self, fields=fields, said="", grip=self.grip.emptied(), position=_OPEN)
