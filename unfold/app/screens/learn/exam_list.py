"""The list of finished exams, each a link to its review."""

from unfold.app.model import Model
from unfold.app.routes import ToExam, address_of
from unfold.app.screens.widgets import table
from unfold.draw.words import clock_words, date_words
from unfold.games.exam import ITEMS
from unfold.markup import Child, tag
from unfold.records import exams

_MOST_SHOWN = 30


def finished_exams(model: Model) -> Child:
    ended = [
        (save.ended, save.ended_at, name, save)
        for name, save in exams.every(model.storage)
        if save.ended
    ]
    rows = [
        (
            tag("a", date_words(day, model.today), href=address_of(ToExam(name, all_items=True))),
            f"{save.right} of {ITEMS}",
            clock_words(save.seconds),
            "Timed" if save.timed else "Untimed",
        )
        for day, _, name, save in sorted(ended, reverse=True)[:_MOST_SHOWN]
    ]
    return table("Your latest tests", ("Review", "Right", "Time", "Clock"), rows) if rows else None
