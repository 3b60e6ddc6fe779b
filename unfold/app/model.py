"""Everything that the page shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeAlias

from unfold import games
from unfold.app.routes import ADAPTIVE, HOME, Dated, Panel, Place
from unfold.games.events import Effect
from unfold.games.game import Table
from unfold.records import results as history
from unfold.records.stored import Storage


class Clock(NamedTuple):
    today: date
    seconds_to_midnight: int = 0


class Opened(NamedTuple):
    place: Place
    table: Table
    started: date
    # Time with the puzzle in view.
    seconds: int = 0
    query: Mapping[str, str] = {}

    @property
    def practice(self) -> str:
        """The level that is being practised, if this puzzle came from practice."""
        level, game = self.query.get("practice", ""), self.table.play.puzzle.game
        known = level in games.LEVELS[game] or (level == ADAPTIVE and games.load(game).adaptive)
        return level if known and not isinstance(self.place, Dated) else ""

    def address(self, today: date) -> str:
        query = "&".join(f"{name}={value}" for name, value in self.query.items())
        return f"{self.place.address(today)}?{query}".rstrip("?")


@dataclass(frozen=True)
class Model:
    clock: Clock
    # A live view, so that what another tab has stored is never missed. Only effects change it.
    storage: Storage
    # The page's own address, less any query or fragment.
    site: str = ""
    embedded: bool = False
    opened: Opened | None = None
    # A panel covers the puzzle, which waits beneath it.
    panel: Panel | None = None
    # The panel's form, and its answer to the last thing done there.
    fields: Mapping[str, str] = field(default_factory=dict)
    said: str = ""
    # What was left in other panels' forms.
    forms: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Why nothing could be opened.
    problem: str = ""
    storage_failed: bool = False
    notice: str = ""

    @property
    def today(self) -> date:
        return self.clock.today

    @property
    def game(self) -> str:
        return self.opened.table.play.puzzle.game if self.opened else games.NAMES[0]

    @property
    def way_back(self) -> str:
        return self.opened.address(self.today) if self.opened else HOME

    def unfinished(self, game: str, day: date) -> list[Dated]:
        finished = history.results_on(self.storage, game, day)
        return [Dated(game, day, level) for level in games.LEVELS[game] if level not in finished]


Update: TypeAlias = tuple[Model, list[Effect]]
