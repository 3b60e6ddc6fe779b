"""Accuracy and time over the days and by kind of fold, from the solve log."""

from collections.abc import Mapping

from unfold import games
from unfold.app.effects import Download
from unfold.app.events import Event
from unfold.app.model import Model, Update
from unfold.app.routes import (
    ScreenName,
)
from unfold.app.screens.learn.exam_list import finished_exams
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import (
    back_and,
    choice,
    game_choice,
    table,
)
from unfold.draw.chart import bar_chart
from unfold.draw.words import MONTHS, clock_words
from unfold.games.events import Action, FieldName, Press
from unfold.learning import tallies
from unfold.learning.tallies import Solve, Total, summed
from unfold.markup import Child, Markup, tag
from unfold.records import log

_DAYS = 21
_MISTAKES = 4
_SEPARATORS = {"comma": "Commas (1.5)", "semicolon": "Semicolons (1,5)"}
_CAP = f"The log keeps your last {log.CAP:,} puzzles. Older ones become monthly totals."


class Progress(Screen):
    name = ScreenName.PROGRESS

    def view(self, model: Model) -> Content:
        game, tabs = game_choice(model, self)
        logged, _ = log.read(model.storage.get(log.KEY))
        solves, earlier = logged.solves(game), logged.earlier(game)
        exam_scores = finished_exams(model) if games.load(game).exam else None
        if not solves and not earlier:
            waiting = tag("p", "Finish a puzzle, and it will show here.")
            return Content("Progress", (tabs, waiting, exam_scores))
        every = earlier + [(solve.month, solve.fold_kind, solve.total) for solve in solves]
        days = list(summed((solve.day, solve.total) for solve in solves).items())[-_DAYS:]
        kinds = summed((kind.capitalize(), total) for _, kind, total in every)
        body = (
            tabs,
            _charts("by day", {_day_name(day): total for day, total in days}),
            _charts("by hardest kind of fold", kinds),
            _months(summed((month, total) for month, _, total in every)),
            _mistakes(games.load(game).mistakes, solves),
            exam_scores,
            choice(FieldName.SEPARATOR, "CSV format", _SEPARATORS, self._separator(model)),
            tag("p", _CAP, class_="aside"),
        )
        return Content("Progress", body, back_and(model, Action.EXPORT, "Export as CSV"))

    def update(self, model: Model, event: Event) -> Update:
        match event:
            case Press(Action.EXPORT):
                logged, _ = log.read(model.storage.get(log.KEY))
                text = logged.csv(decimal_comma=self._separator(model) == "semicolon")
                file = Download(f"unfold-log-{model.today}.csv", "text/csv", text)
                return self.downloading(model, file)
        return super().update(model, event)

    def _separator(self, model: Model) -> str:
        usual = "semicolon" if model.device.decimal_comma else "comma"
        return self.chosen(FieldName.SEPARATOR, _SEPARATORS, usual)


def _charts(grouping: str, totals: Mapping[str, Total]) -> Child:
    if not totals:
        return None
    shares = {name: total.percent_clean for name, total in totals.items()}
    times = {name: total.mean_seconds for name, total in totals.items()}
    return (
        bar_chart(f"Three-star solves, {grouping}", shares, lambda value: f"{value}%", top=100),
        bar_chart(f"Mean time, {grouping}", times, clock_words, top=max(times.values())),
    )


def _months(totals: Mapping[str, Total]) -> Markup:
    rows = (
        (month, str(total.plays), f"{total.percent_clean}%", clock_words(total.mean_seconds))
        for month, total in totals.items()
    )
    return table("By month", ("Month", "Played", "Three stars", "Mean time"), rows)


def _mistakes(names: Mapping[str, str], solves: list[Solve]) -> Child:
    rows = [(names[kind], str(times)) for kind, times in tallies.mistakes(solves) if kind in names]
    return table("Usual mistakes", ("Mistake", "Times"), rows[:_MISTAKES]) if rows else None


def _day_name(day: str) -> str:
    return f"{int(day[8:])} {MONTHS[(int(day[5:7]) - 1) % 12]}"
