"""Worksheets from the page. The preview is what prints."""

from contextlib import suppress
from dataclasses import dataclass, replace

from unfold import games
from unfold.app.effects import Ask, Proceed
from unfold.app.events import Event, News
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import choice, game_choice, primary, text_field, titled
from unfold.app.session import check_open
from unfold.errors import InputError
from unfold.games.effects import Patch
from unfold.games.events import Action, Field, FieldName, Press
from unfold.games.puzzle import Coded
from unfold.games.released.days import parse_day
from unfold.learning import sets, worksheet
from unfold.markup import Child, join, tag

_SOURCES = {"seed": "A new set", "date": "By date"}
_USUAL_SEED = "1"
_TYPING_PAUSE = 250
_COUNTS = {count: count for count in ("4", "8", "12", "24")}


@dataclass(frozen=True)
class Worksheets(Screen):
    name = ScreenName.WORKSHEETS
    place = ScreenName.MAKE
    keeps_fields = True

    # A puzzle to offer, in place of the one that is open.
    code: str = ""
    # How many of the puzzles are made and drawn. They are done one at a time, between frames.
    ready: int = 0

    def enter(self, model: Model) -> Update:
        return self.shown(model, Proceed())

    def view(self, model: Model) -> Content:
        paper = self.chosen(FieldName.PAPER, worksheet.PAPERS)
        printable = False
        try:
            puzzles = self._set(model)
            printable = self.ready >= puzzles.count
            waiting = tag("p", _progress(self.ready, puzzles), id="making")
            preview = worksheet.pages(puzzles, paper) if printable else waiting
        except InputError as error:
            preview = tag("p", str(error), role="alert")
        form = self._form(model), choice(FieldName.PAPER, "Paper", worksheet.PAPERS, paper)
        preview = join(tag("h2", "Preview", class_="unseen page-unprinted"), preview)
        columns = (
            tag("div", form, class_="page-unprinted"),
            tag("div", preview, id="pages", class_="page-sheets"),
        )
        body = tag("div", columns, class_="page-columns")
        return Content(
            "Worksheets", body, primary(Action.PRINT, "Print", enabled=printable), layout="wide"
        )

    def update(self, model: Model, event: Event) -> Update:
        match event:
            case Press(Action.PRINT):
                return model, [Ask("print")]
            case Field(name, value):
                pause = _TYPING_PAUSE if name in (FieldName.SEED, FieldName.DATE) else 0
                return replace(self.filled(name, value), ready=0).shown(model, Proceed(pause))
            case News.PROCEED:
                # The view says what is wrong with the form.
                with suppress(InputError):
                    return self._prepared(model, self._set(model))
            # The browser's own Print cannot wait.
            case News.PRINTING:
                return replace(self, ready=sets.MOST_PUZZLES).shown(model)
        return super().update(model, event)

    def _prepared(self, model: Model, puzzles: sets.PuzzleSet) -> Update:
        if self.ready >= puzzles.count:
            return model, []
        worksheet.prepare(puzzles, self.ready)
        further = replace(self, ready=self.ready + 1)
        if further.ready == puzzles.count:
            return further.shown(model)
        progress = Patch({}, {"making": _progress(further.ready, puzzles)})
        return replace(model, screen=further), [progress, Proceed()]

    def _form(self, model: Model) -> Child:
        sources = self._sources(model)
        source = self.chosen(FieldName.SOURCE, sources)
        first = choice(FieldName.SOURCE, "Puzzles", sources, source)
        game, tabs = game_choice(model, self)
        if source == "code":
            return first
        if source == "date":
            today = model.today.isoformat()
            return first, tabs, text_field(self, FieldName.DATE, "Date", today, kind="date")
        levels = titled(games.listing(game).levels)
        label = "Seed: the same word gives the same set"
        return (
            first,
            tabs,
            choice(FieldName.LEVEL, "Level", levels, self.chosen(FieldName.LEVEL, levels)),
            choice(FieldName.COUNT, "How many", _COUNTS, self.chosen(FieldName.COUNT, _COUNTS)),
            text_field(self, FieldName.SEED, label, _USUAL_SEED, sets.LONGEST_SEED),
        )

    def _set(self, model: Model) -> sets.PuzzleSet:
        source, game = (
            self.chosen(FieldName.SOURCE, self._sources(model)),
            game_choice(model, self)[0],
        )
        if source == "code":
            return sets.from_code(self._code(model))
        if source == "date":
            day = parse_day(self.fields.get(FieldName.DATE, model.today.isoformat()))
            check_open(day, model.today)
            return sets.from_date(day, game)
        level = self.chosen(FieldName.LEVEL, games.listing(game).levels)
        count = int(self.chosen(FieldName.COUNT, _COUNTS))
        return sets.from_seed(game, level, count, self.fields.get(FieldName.SEED, _USUAL_SEED))

    def _sources(self, model: Model) -> dict[str, str]:
        return _SOURCES | ({"code": "This puzzle"} if self._code(model) else {})

    def _code(self, model: Model) -> str:
        return self.code or (model.puzzle_id.code if isinstance(model.puzzle_id, Coded) else "")


def _progress(ready: int, puzzles: sets.PuzzleSet) -> str:
    return f"Making puzzle {ready + 1} of {puzzles.count}…"
