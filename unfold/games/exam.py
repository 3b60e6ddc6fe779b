"""What a game offers if it has multiple-choice items for the exam."""

from collections.abc import Callable
from typing import NamedTuple

from unfold.markup import Markup

ITEMS = 15
LETTERS = "ABCDE"
NO_ANSWER = "-"


class Question(NamedTuple):
    """One item of an exam, as it stands."""

    exam: str
    number: int
    # The letter of the option chosen, or NO_ANSWER.
    answer: str
    reviewing: bool
    # The diagram that is shown large, if one is.
    enlarged: int | None


class ExamItems(NamedTuple):
    # What the items are, to follow their number in a sentence.
    about: str
    # From an exam's name and an item's number, counted from 0.
    right_letter: Callable[[str, int], str]
    view: Callable[[Question], Markup]
