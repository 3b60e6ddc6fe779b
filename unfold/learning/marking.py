"""Marking one answer to a puzzle of any game."""

from unfold.games.puzzle import Puzzle
from unfold.games.setter import Marking, UnfinishedError
from unfold.learning.orders import setter_of

__all__ = ["Marking", "marked"]


def marked(puzzle: Puzzle, answer: str) -> Marking:
    """An answer that is empty, unfinished or against the rules is wrong.

    Only one that cannot be read raises `InputError`.
    """
    try:
        return setter_of(puzzle.game).marked(puzzle, answer)
    except UnfinishedError as lack:
        return Marking(False, None, str(lack))
