"""Statistics for each game's daily puzzles."""

from unfold import games
from unfold.app.model import Model
from unfold.app.screens.widgets import Screen, figures, game_choice, table
from unfold.draw.words import clock_words
from unfold.markup import tag
from unfold.records import results as history
from unfold.records.streaks import streaks


def view(model: Model, _argument: str) -> Screen:
    game, tabs = game_choice(model)
    results = list(history.results_of(model.storage, game))
    current, best = streaks((p.day for p, r in results if r.counts_for_streak), model.today)
    totals = {
        "Played": len(results),
        "Solved": sum(result.stars > 0 for _, result in results),
        "Stars": sum(result.stars for _, result in results),
        "Streak": current,
        "Best streak": best,
    }
    rows = (
        _level_row(level, [result for place, result in results if place.level == level])
        for level in games.LEVELS[game]
    )
    left = tag("b", clock_words(model.clock.seconds_to_midnight), id="countdown")
    rule = (
        "A day joins your streak when you start one of its puzzles by that day, and solve it by "
        "the end of the next. Other archive play earns stars only."
    )
    return Screen(
        "Statistics",
        (
            tabs,
            figures(totals),
            table("By level", ("Level", "Solved", "Best time", "Median"), rows),
            tag("p", "New puzzles in ", left),
            tag("p", rule, class_="aside"),
        ),
    )


def _level_row(level: str, results: list[history.Result]) -> tuple[str, ...]:
    times = sorted(result.seconds for result in results if result.stars)
    if not times:
        return level.title(), f"0 of {len(results)}", "–", "–"
    median = (times[len(times) // 2] + times[~(len(times) // 2)]) // 2
    solved = f"{len(times)} of {len(results)}"
    return level.title(), solved, clock_words(times[0]), clock_words(median)
