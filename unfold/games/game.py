"""What a game is, to the app and the command line that run all of them alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from unfold.chance import Chance
from unfold.draw.picture import Picture
from unfold.errors import MalformedError, quoted
from unfold.games.events import Effect, Event
from unfold.markup import Child, Markup

LEVEL_NAMES = ("easy", "medium", "hard", "expert")

Outcome: TypeAlias = Literal["playing", "solved", "failed"]


class Play(Protocol):
    """A puzzle and the moves made on it. Replaying the moves gives the same play."""

    @property
    def puzzle(self) -> "Puzzle": ...
    @property
    def moves(self) -> tuple[str, ...]: ...
    @property
    def outcome(self) -> Outcome: ...
    @property
    def stars(self) -> int: ...
    @property
    def mistake(self) -> str:
        """The kind of mistake behind the first wrong answer, if one is known."""

    @property
    def ending(self) -> str:
        """A finished play in a few characters, for `Game.review`."""


class Surroundings(NamedTuple):
    """What a table needs to know of the page around it."""

    newcomer: bool
    # The label and address of the way on from a finished puzzle.
    onward: tuple[Child, str]
    time: str


class Table(Protocol):
    """A play as it is on screen, with what is not saved: animation, cursor, a drag under way."""

    @property
    def play(self) -> Play: ...
    def handle(self, event: Event) -> tuple["Table", list[Effect]]: ...


class Puzzle(Protocol):
    @property
    def game(self) -> str: ...
    @property
    def text(self) -> str:
        """What `Game.read` makes this puzzle from."""

    def features(self) -> dict[str, float]:
        """Its columns in the solve log."""

    def facts(self) -> dict[str, object]:
        """Its fields in JSON."""

    def summary(self) -> str:
        """A description and drawing for a terminal."""


P_co = TypeVar("P_co", bound=Puzzle, covariant=True)


class Daily(NamedTuple, Generic[P_co]):
    day: date
    level: str
    seed: str
    puzzle: P_co


class Finding(NamedTuple):
    """What the audit learned of one daily puzzle."""

    answer: object
    broken: list[str]
    measures: dict[str, object]


class Game(NamedTuple):
    name: str
    levels: tuple[str, ...]
    daily: Callable[[date, str], Daily[Puzzle]]
    seeded: Callable[[str, Chance], Puzzle]
    read: Callable[[str], Puzzle]
    # One of this game's puzzles laid out to play, after some moves or at its ending;
    # and that table as markup.
    table: Callable[[Any, Iterable[str]], Table]
    review: Callable[[Any, str], Table]
    view: Callable[[Any, Surroundings], Markup]
    # A puzzle for print, or with True, its answer.
    pictures: Callable[[Any, bool], list[Picture]]
    help: Callable[[], Markup]
    inspect: Callable[[date, str], Finding]
    # By level, the days within which no answer comes back.
    rest_days: Mapping[str, int]
    # The only size of sheet that the game is played on, if there is just one.
    sheet_size: int | None = None
    # A puzzle of some difficulty, for a player who makes these kinds of mistake.
    adaptive: Callable[[float, Sequence[str], Chance], Puzzle] | None = None
    # The rules that a level breaks over a stretch of 365 days.
    inspect_year: Callable[[str, list[Finding]], list[str]] = lambda _level, _year: []

    def check_level(self, level: str) -> None:
        if level not in self.levels:
            raise MalformedError(
                f"{self.name.title()} has no level {quoted(level)}; try {', '.join(self.levels)}."
            )
