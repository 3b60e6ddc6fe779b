"""Easy Holes for years ahead, drawn by the app's own views, to show before Python has loaded.

There are only 32 easy puzzles, and their pages differ only in the diagrams. So this gives the
page around the diagrams, each puzzle's middle, and a letter a day to choose between them.
"""

from datetime import date, timedelta
from itertools import takewhile

from unfold import games
from unfold.app.events import Visit
from unfold.app.model import Clock, Model
from unfold.app.update import update
from unfold.app.view import view
from unfold.draw.words import MONTHS, date_words
from unfold.games import codes
from unfold.games.puzzle import Dated
from unfold.games.released.days import FIRST_DAY, day_number
from unfold.records import results, saves

YEARS_AHEAD = 6


def first_frames(this_year: int) -> dict[str, object]:
    game = games.first()
    last = date(max(this_year, FIRST_DAY.year) + YEARS_AHEAD, 12, 31)
    days = [FIRST_DAY + timedelta(offset) for offset in range(day_number(last))]
    by_day = [codes.encode(game.load().daily(day, game.levels[0]).puzzle) for day in days]
    samples = dict(zip(by_day, days, strict=True))
    pages = {}
    for visitor, storage in (("new", {}), ("returning", {saves.played_key(game.name): "1"})):
        drawn = [_page(day, storage) for day in samples.values()]
        before = _shared_start(drawn)
        after = _shared_start([page[len(before) :][::-1] for page in drawn])[::-1]
        middles = [page[len(before) : len(page) - len(after)] for page in drawn]
        pages[visitor] = before, after
    sample = date(2001, 2, 23)
    started = [saves.storage_key(Dated(game.name, sample, level)) for level in game.levels]
    signs = [*((key, "") for key in started), results.sign_of(sample)]
    return {
        "firstDay": FIRST_DAY.isoformat(),
        "days": "".join(chr(ord("A") + list(samples).index(code)) for code in by_day),
        "puzzles": [{"code": c, "markup": m} for c, m in zip(samples, middles, strict=True)],
        "pages": pages,
        "months": MONTHS,
        "playedKey": saves.played_key(game.name),
        # A key in storage, and text in its value, that show that something is saved for today.
        "saves": [
            [_undated(part, sample).replace("23", "{dd}") for part in sign] for sign in signs
        ],
    }


def _page(day: date, storage: dict[str, str]) -> str:
    model, _ = update(Model(Clock(day), storage), Visit(""))
    page = view(model).replace(f"No. {day_number(day)}", "No. {number}")
    return _undated(page.replace(date_words(day, day), "{date}"), day)


def _shared_start(texts: list[str]) -> str:
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*texts, strict=False))
    return "".join(column[0] for column in columns)


def _undated(text: str, day: date) -> str:
    return text.replace(day.isoformat(), "{day}").replace(day.isoformat()[:7], "{month}")
