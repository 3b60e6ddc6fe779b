"""The exam, which players know as the timed test. Its name decides its items."""

import re
from dataclasses import dataclass, replace

from unfold.app.effects import Effect, Go, Hand, Store
from unfold.app.events import Elapsed, Event
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName, ToExam, address_of
from unfold.app.screens.learn import exam_view
from unfold.app.screens.learn.exam_list import finished_exams
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import choice, primary, text_to_copy
from unfold.chance import fnv1a
from unfold.errors import MalformedError
from unfold.games.controls import PRIMARY, button
from unfold.games.effects import Focus, Patch
from unfold.games.events import Action, Field, FieldName, Key, Press
from unfold.games.exam import ITEMS, LETTERS
from unfold.learning.exam import items, marked
from unfold.markup import tag
from unfold.records import exams
from unfold.records.exams import TIME_LIMIT, ExamSave

_TIMINGS = {"timed": f"{TIME_LIMIT // 60} minutes", "untimed": "Untimed"}


ALL_ITEMS = "all"


@dataclass(frozen=True)
class Exam(Screen):
    name = ScreenName.EXAM
    place = ScreenName.LEARN

    exam: str = ""
    # The diagram that is shown large, if one is.
    enlarged: int | None = None
    # The seconds used, by this window's own count. Two windows never add to each other's.
    counted: int = 0

    def enter(self, model: Model) -> Update:
        if not self.exam:
            # One that was left unfinished comes before a new one.
            waiting = (name for name, save in exams.every(model.storage) if not save.over)
            route = ToExam(next(waiting, self._new_name(model)))
            return self.shown(model, Go(address_of(route), instead=True))
        if not re.fullmatch("[a-z0-9]{1,20}", self.exam):
            raise MalformedError("A test’s name is up to 20 small letters and digits.")
        save = exams.read(model.storage, self.exam)
        return replace(self, counted=save.seconds if save else 0).shown(model)

    def takes_escape(self, model: Model) -> bool:
        save = exams.read(model.storage, self.exam)
        return save is not None and not save.over

    def view(self, model: Model) -> Content:
        save = exams.read(model.storage, self.exam)
        if save is None:
            return self._introduction(model)
        if self.fields.get(FieldName.SHOWING) == ALL_ITEMS:
            return (
                exam_view.marked_list(self.exam, save) if save.over else exam_view.last_look(save)
            )
        return exam_view.item_content(self.exam, save, self.enlarged)

    def update(self, model: Model, event: Event) -> Update:
        save = exams.read(model.storage, self.exam)
        match event:
            case Press(Action.COPY):
                return model, [Hand(self._link(model))]
            case Press(Action.NEW):
                return model, [Go(address_of(ToExam(self._new_name(model))))]
            case Press(Action.START) if not save:
                return self._keep(
                    model, ExamSave(timed=self._is_timed), "item", Focus("page-title")
                )
            case Press(Action.ITEM, number) if save and int(number) < ITEMS:
                focus = [] if save.over else [Focus("page-title")]
                return self._keep(model, save._replace(at=int(number)), "item", *focus)
            case Press(Action.ITEM) if save:
                return self._keep(model, save, ALL_ITEMS, Focus("page-title"))
            case Press(Action.DIAGRAM, index) if save:
                enlarged = None if self.enlarged == int(index) else int(index)
                return replace(self, enlarged=enlarged).shown(model)
        if save and not save.over:
            return self._answering(model, save, event)
        return super().update(model, event)

    def _answering(self, model: Model, save: ExamSave, event: Event) -> Update:
        match event:
            case Elapsed(seconds):
                later = save._replace(seconds=max(save.seconds, self.counted + seconds))
                if later.timed and later.seconds >= TIME_LIMIT:
                    return self._end(model, later._replace(seconds=TIME_LIMIT), said="Time is up.")
                clock = Patch({}, {"test-clock": exam_view.time_left(later)})
                model = replace(model, screen=replace(self, counted=later.seconds))
                return model, [Store(exams.write(model.storage, self.exam, later)), clock]
            case Field(FieldName.ANSWER, letter):
                return self._keep(model, save.answered(letter), "item")
            case Key(letter) if letter.upper() in LETTERS:
                return self._keep(model, save.answered(letter.upper()), "item", Focus(PRIMARY))
            case Press(Action.ESCAPE):
                return self._keep(model, save, "item")
            case Press(Action.HAND_IN):
                return self._end(model, save, Focus("page-title"))
        return super().update(model, event)

    def _end(self, model: Model, save: ExamSave, *effects: Effect, said: str = "") -> Update:
        ended = save._replace(
            at=0,
            ended=model.today,
            ended_at=model.clock.now,
            right=sum(marked(self.exam, save.answers)),
        )
        return self._keep(model, ended, ALL_ITEMS, *effects, said=said)

    def _keep(
        self, model: Model, save: ExamSave, showing: str, *effects: Effect, said: str = ""
    ) -> Update:
        storing = Store(exams.write(model.storage, self.exam, save))
        return replace(self.filled(FieldName.SHOWING, showing), enlarged=None, said=said).shown(
            model, storing, *effects
        )

    def _introduction(self, model: Model) -> Content:
        timing = self.chosen(FieldName.TIMING, _TIMINGS)
        body = (
            tag(
                "p",
                f"{ITEMS} {items().about} Then review them all. "
                "The clock stops while the test is out of view.",
            ),
            choice(FieldName.TIMING, "Time", _TIMINGS, timing),
            text_to_copy("This link gives a whole class the same test", self._link(model), rows=2),
            button("copy", Action.COPY, "Copy the link"),
            tag(
                "p",
                "This is practice, not a validated assessment. All items are our own.",
                class_="page-aside",
            ),
            finished_exams(model),
        )
        return Content("Timed test", body, primary(Action.START, "Start"))

    @property
    def _is_timed(self) -> bool:
        return self.chosen(FieldName.TIMING, _TIMINGS) == "timed"

    def _link(self, model: Model) -> str:
        return model.link(
            ToExam(self.exam, {} if self._is_timed else {FieldName.TIMING: "untimed"})
        )

    def _new_name(self, model: Model) -> str:
        return f"{fnv1a(f'{model.clock}{self.exam}'):08x}"
