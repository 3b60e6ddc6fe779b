"""What a game offers if it can make puzzles to order, ask them in words and mark answers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from unfold.draw.picture import Picture
from unfold.errors import MalformedError
from unfold.games.puzzle import Puzzle
from unfold.games.released.wishes import Wish
from unfold.paper.geometry import Cell

PuzzleT = TypeVar("PuzzleT", bound=Puzzle)
Options: TypeAlias = tuple[frozenset[Cell], ...]
# One for each option that an item may have.
OPTION_LETTERS = "ABCDEFGH"


class Item(NamedTuple):
    puzzle: Puzzle
    options: Options = ()
    # The index of the right option, if there are options.
    answer: int | None = None


class Marking(NamedTuple):
    right: bool
    # One of the game's kinds of mistake, where one explains a wrong answer.
    mistake: str | None
    explanation: str


class UnfinishedError(MalformedError):
    """The answer can be read, but a part of it was never given."""


class Setter(Protocol):
    @property
    def takes_punch(self) -> bool:
        """Whether an answer ends with a cell to punch."""

    @property
    def settled(self) -> Callable[[Wish], Wish]:
        """Fills in what a wish leaves unsaid, or refuses it."""

    @property
    def items(self) -> Callable[[Wish, str], Iterator[Item]]:
        """From a settled wish and a seed. They come from released/, and never change."""

    def question(self, item: Item) -> str: ...

    def marked(self, puzzle: Puzzle, answer: str) -> Marking: ...

    def pictures(self, item: Item) -> list[Picture]:
        """The question, with any options."""


@dataclass(frozen=True, kw_only=True)
class SetterOf(Generic[PuzzleT]):
    puzzle_type: type[PuzzleT]
    settled: Callable[[Wish], Wish]
    items: Callable[[Wish, str], Iterator[Item]]
    ask: Callable[[PuzzleT, Options], str]
    draw: Callable[[PuzzleT, Options], list[Picture]]
    mark: Callable[[PuzzleT, str], Marking]
    takes_punch: bool = False

    def question(self, item: Item) -> str:
        return self.ask(self._own(item.puzzle), item.options)

    def marked(self, puzzle: Puzzle, answer: str) -> Marking:
        return self.mark(self._own(puzzle), answer)

    def pictures(self, item: Item) -> list[Picture]:
        return self.draw(self._own(item.puzzle), item.options)

    def _own(self, puzzle: Puzzle) -> PuzzleT:
        if not isinstance(puzzle, self.puzzle_type):
            raise TypeError(f"The setter of another game was given a puzzle of {puzzle.game}")
        return puzzle
