"""A play: a puzzle and the moves made on it. Each game adds its own rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Generic, Literal, Self, TypeAlias, final

from unfold.errors import RefusedError
from unfold.games.puzzle import P_co

Outcome: TypeAlias = Literal["playing", "solved", "failed"]


@dataclass(frozen=True)
class Play(ABC, Generic[P_co]):
    puzzle: P_co
    moves: tuple[str, ...] = ()

    @final
    def after(self, move: str) -> Self:
        """The one way to make a move, whether a player makes it or a save repeats it."""
        if self.is_over:
            raise RefusedError("This puzzle is over.")
        return replace(self._changed(move), moves=(*self.moves, move))

    @abstractmethod
    def _changed(self, move: str) -> Self:
        """What the move does, or an `InputError` that says why it cannot be made."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome: ...

    @property
    def is_over(self) -> bool:
        return self.outcome != "playing"

    @property
    @abstractmethod
    def stars(self) -> int:
        """From 1 to 3 once it is solved, and otherwise 0."""

    @property
    def mistake(self) -> str:
        """The kind of mistake behind the first wrong answer, if one is known."""
        return ""

    @property
    @abstractmethod
    def ending(self) -> str:
        """A finished play in a few letters, digits and `-.,!`, stored in place of its moves."""

    @abstractmethod
    def ended(self, ending: str) -> Self:
        """This puzzle as it was at that ending."""
