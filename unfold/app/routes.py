"""Routes, and the one function each way between a route and its address.

Addresses live in the fragment, so the site works from any folder of any host.
"""

import re
from collections.abc import Mapping
from datetime import date
from enum import StrEnum, auto
from types import MappingProxyType
from typing import NamedTuple, NewType, TypeAlias, assert_never

from unfold import games
from unfold.errors import MalformedError, quoted
from unfold.games.events import FieldName
from unfold.games.puzzle import Coded, Dated, PuzzleId
from unfold.games.released.days import parse_day

ADAPTIVE = "adaptive"

Address = NewType("Address", str)
Fields: TypeAlias = Mapping[FieldName, str]
NO_FIELDS: Fields = MappingProxyType({})


class ScreenName(StrEnum):
    """The value is the screen's word in an address."""

    MENU = auto()
    HELP = auto()
    STATS = auto()
    ARCHIVE = auto()
    SHARE = auto()
    EMBED = auto()
    SETTINGS = auto()
    BACKUP = auto()
    PRACTICE = auto()
    PROGRESS = auto()
    EXAM = "test"
    STUDIO = auto()
    PUBLISH = "make"
    WORKSHEETS = "print"


class Home:
    """The front page: the first game's first unfinished puzzle of today."""


class ToPuzzle(NamedTuple):
    puzzle_id: PuzzleId
    # A friend's time, in seconds.
    beat: int | None = None
    # The level that is being practised, if the puzzle came from practice.
    practice: str = ""


class ToPractice(NamedTuple):
    """Makes a new puzzle, and goes on to that."""

    game: str
    level: str


class ToScreen(NamedTuple):
    name: ScreenName
    presets: Fields = NO_FIELDS


class ToExam(NamedTuple):
    exam: str
    presets: Fields = NO_FIELDS
    all_items: bool = False


class ToWorksheet(NamedTuple):
    """The worksheets' screen, with this puzzle on offer."""

    code: str
    presets: Fields = NO_FIELDS


ScreenRoute: TypeAlias = ToScreen | ToExam | ToWorksheet
Route: TypeAlias = Home | ToPuzzle | ToPractice | ScreenRoute


def address_of(route: Route, today: date | None = None) -> Address:
    """Given `today`, that date is written as a word, so that a bookmark goes on meaning today."""
    path: tuple[str, ...] = ()
    query: dict[str, object] = {}
    match route:
        case Home():
            pass
        case ToPuzzle(puzzle_id, beat, practice):
            if isinstance(puzzle_id, Coded):
                path = "p", puzzle_id.code
            else:
                game, day, level = puzzle_id
                path = game, "today" if day == today else day.isoformat(), level
            query = {"beat": beat, "practice": practice or None}
        case ToPractice(game, level):
            path = ScreenName.PRACTICE, game, level
        case ToScreen(name, presets):
            path, query = (name,), dict(presets.items())
        case ToExam(exam, presets, all_items):
            path, query = (ScreenName.EXAM, exam), dict(presets.items())
            query["all"] = "" if all_items else None
        case ToWorksheet(code, presets):
            path, query = (ScreenName.WORKSHEETS, code), dict(presets.items())
        case _:
            assert_never(route)
    pairs = "&".join(f"{name}={value}" for name, value in query.items() if value is not None)
    return Address(f"#/{'/'.join(filter(None, path))}" + (f"?{pairs}" if pairs else ""))


HOME = address_of(Home())


def route_of(address: str, today: date) -> Route:
    path = address.removeprefix("#").partition("?")[0].strip("/")
    # Values here are plain words and numbers, so nothing needs unquoting.
    query: dict[str, str] = dict(re.findall("[?&]([a-z]+)=([-A-Za-z0-9]*)", address))
    word, _, rest = path.partition("/")
    if word in tuple(ScreenName):
        return _screen_route(ScreenName(word), rest, query)
    beat = int(query["beat"]) if re.fullmatch("[0-9]{1,5}", query.get("beat", "")) else None
    if word == "p":
        return ToPuzzle(Coded(rest), beat, query.get("practice", ""))
    if not path and beat is None:
        return Home()
    game, *parts = (path or games.first().name).lower().split("/")
    if len(parts) > 2 or game not in games.CATALOGUE:
        raise MalformedError(f"There is no puzzle at the address {quoted(address)}.")
    day = today if not parts or parts[0] == "today" else parse_day(parts[0])
    if len(parts) < 2:
        return ToPuzzle(Dated(game, day), beat)
    games.listing(game).check_level(parts[1])
    return ToPuzzle(Dated(game, day, parts[1]), beat)


def _screen_route(name: ScreenName, rest: str, query: Mapping[str, str]) -> Route:
    presets = {FieldName(key): value for key, value in query.items() if key in tuple(FieldName)}
    match name:
        case ScreenName.PRACTICE if rest:
            game, _, level = rest.partition("/")
            return ToPractice(game, level)
        case ScreenName.EXAM if rest:
            return ToExam(rest, presets, "all" in query)
        case ScreenName.WORKSHEETS if rest:
            return ToWorksheet(rest, presets)
    return ToScreen(name, presets)
