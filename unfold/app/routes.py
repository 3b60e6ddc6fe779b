"""Addresses. They live in the fragment, so the site works from any folder of any host."""

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypeAlias

from unfold import games
from unfold.errors import MalformedError, quoted
from unfold.games.released.days import parse_day

HOME = "#/"
PANELS = (
    *("menu", "help", "stats", "archive", "share", "embed", "settings", "backup"),
    *("practice", "progress", "test", "studio", "make", "print"),
)
ADAPTIVE = "adaptive"


class Dated(NamedTuple):
    """A daily puzzle. With no level, the first that is not yet finished."""

    game: str
    day: date
    level: str = ""

    @property
    def key(self) -> str:
        return f"{self.game}/{self.day.isoformat()}/{self.level}"

    def address(self, today: date | None = None) -> str:
        # A bookmark or a restored tab should go on meaning today.
        day = "today" if self.day == today else self.day.isoformat()
        return f"#/{self.game}/{day}/{self.level}".rstrip("/")


class Coded(NamedTuple):
    code: str

    @property
    def key(self) -> str:
        return f"p/{self.code}"

    def address(self, today: date | None = None) -> str:  # noqa: ARG002 - as Dated's
        return f"#/{self.key}"


class Panel(NamedTuple):
    """A screen that is not a puzzle, such as the statistics."""

    name: str
    argument: str = ""


Place: TypeAlias = Dated | Coded


def parse_route(address: str, today: date) -> Place | Panel:
    path = address.removeprefix("#").partition("?")[0].strip("/")
    name, _, argument = path.partition("/")
    if not path:
        return Dated(games.NAMES[0], today)
    if name == "p":
        return Coded(argument)
    if name in PANELS:
        return Panel(name, argument)
    name, *rest = path.lower().split("/")
    if len(rest) > 2 or name not in games.NAMES:
        raise MalformedError(f"There is no puzzle at the address {quoted(address)}.")
    day = today if not rest or rest[0] == "today" else parse_day(rest[0])
    if len(rest) < 2:
        return Dated(name, day)
    games.load(name).check_level(rest[1])
    return Dated(name, day, rest[1])


def parse_query(address: str) -> Mapping[str, str]:
    """Values here are plain words and numbers, so nothing needs unquoting."""
    return dict(re.findall("[?&]([a-z]+)=([-A-Za-z0-9]*)", address))
