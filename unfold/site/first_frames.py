"""Easy Holes for years ahead, drawn by the app's own views, to show before Python has loaded.

There are only 32 easy puzzles, and their pages share most of their pieces. So this gives each
piece once, each puzzle's list of them, and a letter a day for its puzzle and for its paper.
"""

from collections.abc import Iterable
from datetime import date, timedelta

from unfold import games
from unfold.app.events import Visit
from unfold.app.model import Clock, Model
from unfold.app.update import update
from unfold.app.view import view
from unfold.draw.colours import COLOURS, colour_of
from unfold.games import codes
from unfold.games.puzzle import Dated
from unfold.games.released.days import FIRST_DAY, day_number
from unfold.markup import PART
from unfold.records import results, saves

YEARS_AHEAD = 6


def first_frames(this_year: int) -> dict[str, object]:
    game = games.first()
    last = date(max(this_year, FIRST_DAY.year) + YEARS_AHEAD, 12, 31)
    days = [FIRST_DAY + timedelta(offset) for offset in range(day_number(last))]
    by_day = [codes.encode(game.load().daily(day, game.levels[0]).puzzle) for day in days]
    samples = dict(zip(by_day, days, strict=True))
    visitors: dict[str, dict[str, str]] = {
        "new": {},
        "returning": {saves.played_key(game.name): "1"},
    }
    pieces: dict[str, int] = {}

    def numbered(page: str) -> list[int]:
        return [pieces.setdefault(piece, len(pieces)) for piece in page.split(PART) if piece]

    puzzles = [
        {"code": code} | {name: numbered(_page(day, storage)) for name, storage in visitors.items()}
        for code, day in samples.items()
    ]
    sample = date(2001, 2, 23)
    started = [saves.storage_key(Dated(game.name, sample, level)) for level in game.levels]
    signs = [*((key, "") for key in started), results.sign_of(sample)]
    return {
        "firstDay": FIRST_DAY.isoformat(),
        "days": _letters(list(samples).index(code) for code in by_day),
        "puzzles": puzzles,
        "pieces": list(pieces),
        "papers": _letters(COLOURS.index(colour_of(day)) for day in days),
        "colours": [(colour.value, colour.pattern) for colour in COLOURS],
        "playedKey": saves.played_key(game.name),
        # A key in storage, and text in its value, that show that something is saved for today.
        "saves": [
            [_undated(part, sample).replace("23", "{dd}") for part in sign] for sign in signs
        ],
    }


def _page(day: date, storage: dict[str, str]) -> str:
    model, _ = update(Model(Clock(day), storage), Visit(""))
    colour = colour_of(day)
    page = view(model).replace(f"No. {day_number(day)}", "No. {number}")
    return _undated(page.replace(colour.value, "{back}").replace(colour.pattern, "{pattern}"), day)


def _letters(numbers: Iterable[int]) -> str:
    return "".join(chr(ord("A") + number) for number in numbers)


def _undated(text: str, day: date) -> str:
    return text.replace(day.isoformat(), "{day}").replace(day.isoformat()[:7], "{month}")
