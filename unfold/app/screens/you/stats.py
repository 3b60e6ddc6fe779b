"""Statistics for each game's daily puzzles."""

from unfold.app.model import Model
from unfold.app.routes import (
    ScreenName,
)
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import (
    figures,
    game_choice,
    table,
)
from unfold.draw.words import clock_words
from unfold.markup import tag
from unfold.records.statistics import Level, statistics

_RULE = (
    "A day joins your streak when you start one of its puzzles by that day, and solve it by "
    "the end of the next. Other archive play earns stars only."
)


class Stats(Screen):
    name = ScreenName.STATS

    def view(self, model: Model) -> Content:
        game, tabs = game_choice(model, self)
        so_far = statistics(model.storage, game, model.today)
        totals = {
            "Played": so_far.played,
            "Solved": so_far.solved,
            "Stars": so_far.stars,
            "Streak": so_far.streaks.current,
            "Best streak": so_far.streaks.best,
        }
        rows = (_row(name, level) for name, level in so_far.levels.items())
        left = tag("b", clock_words(model.clock.seconds_to_midnight), id="countdown")
        body = (
            tabs,
            figures(totals),
            table("By level", ("Level", "Solved", "Best time", "Median"), rows),
            tag("p", "New puzzles in ", left),
            tag("p", _RULE, class_="aside"),
        )
        return Content("Statistics", body)


def _row(name: str, level: Level) -> tuple[str, ...]:
    solved = f"{len(level.times)} of {level.played}"
    if not level.times:
        return name.title(), solved, "–", "–"
    return name.title(), solved, clock_words(level.times[0]), clock_words(level.median)
