"""The exam: whose items it uses, and marking them."""

from unfold import games
from unfold.games.exam import ExamItems


def items() -> ExamItems:
    """Those of the first game that has any, since an exam's address names no game."""
    loaded = (listing.load() for listing in games.CATALOGUE.values())
    return next(game.exam for game in loaded if game.exam)


def marked(name: str, answers: str) -> list[bool]:
    right_letter = items().right_letter
    return [right_letter(name, number) == answer for number, answer in enumerate(answers)]
