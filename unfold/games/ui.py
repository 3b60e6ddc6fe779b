"""A ui: a play as it is on screen, with what is not saved, such as a cursor or a drag."""

from typing import NamedTuple, Protocol, Self

from unfold.games.effects import UiEffect
from unfold.games.events import Input
from unfold.games.play import Play
from unfold.games.puzzle import Puzzle
from unfold.markup import Child


class Ui(Protocol):
    @property
    def play(self) -> Play[Puzzle]: ...
    def handle(self, event: Input) -> tuple[Self, list[UiEffect]]: ...


class Surroundings(NamedTuple):
    """What a game's view needs to know of the page around it."""

    newcomer: bool
    # The label of the way on from a finished puzzle.
    onward: Child
    time: str
    # Whether the puzzle was won just now, and not on an earlier visit.
    just_won: bool = False
    # Whether the player keeps the precise selectors open.
    tools_shown: bool = False
