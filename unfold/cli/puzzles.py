"""The commands that print puzzles."""

import json
import sys
from datetime import date

from unfold import games, library
from unfold.draw.terminal import footprint_picture
from unfold.draw.words import counted
from unfold.errors import RefusedError
from unfold.games.crease.puzzle import CreasePuzzle
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.games.released.days import parse_day
from unfold.paper.footprint import Footprint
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


def fold(size: int, folds: list[str], as_json: bool) -> None:
    paper = library.fold(folds, size=size)
    rings = paper.outline, *paper.gaps
    # Twelve folds at awkward angles can need more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    rim, *gaps = ([[str(x), str(y)] for x, y in ring] for ring in rings)
    if as_json:
        given = {"size": size, "folds": paper.folds, "area": str(paper.area)}
        print(json.dumps(given | {"layers": paper.layers, "outline": rim, "gaps": gaps}))
        return
    print(footprint_picture(size, Footprint(rings)))
    print(f"Area {paper.area}, in {counted(paper.layers, 'layer')}")
    for name, ring in [("Outline", rim), *(("Gap", gap) for gap in gaps)]:
        print(f"{name}:", *(f"({x}, {y})" for x, y in ring))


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
