"""A hand-in's link. For its set's teacher it leads on to the marks, and for anyone else nowhere."""

from dataclasses import dataclass

from unfold.app.effects import Go, Store
from unfold.app.events import Event
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName, ToClass, address_of
from unfold.app.screens.classroom.class_sets import opening_a_set
from unfold.app.screens.classroom.gradebook_view import id_of
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import paste_box
from unfold.errors import MalformedError
from unfold.games.events import Field, FieldName
from unfold.learning import hand_ins
from unfold.learning.finding_codes import codes_in
from unfold.learning.hand_ins import HandIn
from unfold.markup import tag
from unfold.records import class_sets
from unfold.records.class_sets import Kept


@dataclass(frozen=True)
class HandInLink(Screen):
    name = ScreenName.HAND_IN
    place = ScreenName.MAKE

    code: str = ""

    def enter(self, model: Model) -> Update:
        hand_in = self._hand_in
        kept = (class_sets.read(model.storage, hand_in.tag) or Kept()).with_codes([hand_in.code])
        storing = Store(class_sets.write(model.storage, hand_in.tag, kept))
        if not kept.code:
            return self.shown(model, storing)
        marks = ToClass(ScreenName.GRADEBOOK, kept.code, {FieldName.SHOWING: id_of(hand_in.code)})
        return self.shown(model, storing, Go(address_of(marks), instead=True))

    def view(self, _model: Model) -> Content:
        body = (
            tag("h2", "If you are the pupil"),
            tag("p", "Opening this link sends nothing. Send the link itself to your teacher."),
            tag("h2", "If you are the teacher"),
            tag(
                "p",
                "Its set was not made in this browser. Paste the link that you gave the class, "
                "and this hand-in will be in its results.",
            ),
            paste_box(self, "The set’s link"),
        )
        return Content("A hand-in", body, subtitle=("From ", tag("bdi", self._hand_in.name)))

    def update(self, model: Model, event: Event) -> Update:
        if isinstance(event, Field) and event.name == FieldName.PASTED:
            return opening_a_set(self, model, event.value, self._hand_in)
        return super().update(model, event)

    @property
    def _hand_in(self) -> HandIn:
        code = next(iter(codes_in(self.code)), "")
        if not hand_ins.is_sound(code):
            whose = (
                f", which seems to be from {name}," if (name := hand_ins.likely_name(code)) else ""
            )
            raise MalformedError(f"This hand-in{whose} is damaged or cut short. Ask for it again.")
        return hand_ins.read(code)
