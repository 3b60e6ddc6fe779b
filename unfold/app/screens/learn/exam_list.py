"""The list of finished timed tests, each a link to its review."""

from unfold.app.model import Model
from unfold.app.screens.widgets import table
from unfold.draw.words import clock_words, date_words
from unfold.markup import Child, tag
from unfold.records import exams as sitting

_MOST_SHOWN = 30


def finished_tests(model: Model) -> Child:
    ended = [(each.ended, seed, each) for seed, each in sitting.every(model.storage) if each.ended]
    rows = [
        (
            tag("a", date_words(day, model.today), href=f"#/test/{seed}?all="),
            f"{each.right} of {sitting.ITEMS}",
            clock_words(each.seconds),
        )
        for day, seed, each in sorted(ended, reverse=True)[:_MOST_SHOWN]
    ]
    return table("Your latest tests", ("Review", "Right", "Time"), rows) if rows else None
