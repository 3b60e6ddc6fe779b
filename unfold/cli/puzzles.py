"""The commands that print puzzles."""

import json
from datetime import date

from unfold import games, library
from unfold.errors import RefusedError
from unfold.games.crease.puzzle import CreasePuzzle
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.games.released.days import parse_day
from unfold.paper.notation import parse_cells, parse_folds

MAX_YEARS = 100


def daily(first: str, last: str | None, game: str | None, level: str | None, as_json: bool) -> None:
    for day in days_between(day_argument(first), day_argument(first if last is None else last)):
        for made in library.daily(day, game=game, level=level):
            if as_json:
                named = {"date": str(day), "game": made.game, "level": made.level}
                print(json.dumps({**named, "seed": made.seed, "code": made.code, **made.facts}))
            else:
                summary = games.load(made.game).daily(day, made.level).puzzle.summary()
                print(f"{made.game.title()}, {made.level}, {day}\n{summary}\n")


def holes(size: int, folds: list[str], punch: list[str], as_json: bool) -> None:
    puzzle = HolesPuzzle(size, parse_folds(" ".join(folds)), parse_cells(" ".join(punch)))
    print(json.dumps(puzzle.facts()) if as_json else puzzle.summary())


def solve(folds: list[str], as_json: bool) -> None:
    solution = library.solve(folds)
    puzzle = CreasePuzzle(parse_folds(" ".join(solution.route)), solution.proven)
    print(json.dumps(puzzle.facts()) if as_json else puzzle.summary())


def day_argument(text: str) -> date:
    return date.today() if text.lower() == "today" else parse_day(text)


def days_between(first: date, last: date) -> list[date]:
    if last < first:
        raise RefusedError(f"The last date, {last}, is before the first, {first}.")
    if (last - first).days > MAX_YEARS * 366:
        raise RefusedError(f"A range of dates may be at most {MAX_YEARS} years long.")
    return list(map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)))
