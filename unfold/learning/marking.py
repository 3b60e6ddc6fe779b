"""Marking one answer to a puzzle of any game."""

from unfold.errors import MalformedError, RefusedError, quoted
from unfold.games.answers import conclusion, items_in
from unfold.games.puzzle import Puzzle
from unfold.games.setter import OPTION_LETTERS, Item, UnfinishedError
from unfold.games.setter import Marking as Marking
from unfold.learning.orders import setter_of
from unfold.paper.notation import cell_texts


def marked(puzzle: Puzzle, answer: str) -> Marking:
    """An answer that is empty, unfinished or against the rules is wrong.

    Only one that cannot be read raises `InputError`.
    """
    try:
        return setter_of(puzzle.game).marked(puzzle, answer)
    except UnfinishedError as lack:
        return Marking(False, None, str(lack))


def checked(item: Item, answer: str | int, punch: str | None) -> Marking:
    """For a program, whose punch may come apart, and which is told if it has left that out.

    Where there are options, the answer may be the letter or the index of one.
    """
    game = item.puzzle.game
    setter = setter_of(game)
    answer = _chosen(item, answer)
    if punch is not None:
        if not setter.takes_punch:
            raise RefusedError(f"An answer to {game.title()} has no punch.")
        if len(cells := items_in(punch)) != 1:
            raise MalformedError(f"The punch must be one cell, such as c4, not {quoted(punch)}.")
        answer = f"{conclusion(answer)} punch {cells[0]}"
    return setter.marked(item.puzzle, answer)


def _chosen(item: Item, answer: str | int) -> str:
    """The cells of the option that is meant, or else the answer as it is."""
    letters = list(OPTION_LETTERS[: len(item.options)])
    if isinstance(answer, str):
        words = items_in(answer) if letters else []
        if not (words and len(words[0]) == 1):
            return answer
        # Its cells may follow the letter, but no other letter may.
        if any(len(word) == 1 for word in words[1:]):
            raise MalformedError(f"The answer {quoted(conclusion(answer))} is not one letter.")
        index = letters.index(words[0].upper()) if words[0].upper() in letters else -1
        shown = quoted(words[0])
    else:
        index, shown = answer, str(answer)
    if index not in range(len(letters)):
        raise RefusedError(f"This puzzle has no option {shown}.")
    return ",".join(cell_texts(item.options[index]))
