"""The exam's items, and one of them to answer or to review."""

from functools import lru_cache
from typing import NamedTuple

from unfold.draw import scenes
from unfold.draw.icons import Result, result_sign
from unfold.draw.words import listed
from unfold.games.controls import mat, message
from unfold.games.events import Action, FieldName
from unfold.games.exam import LETTERS, ExamItems, Question
from unfold.games.holes.board import paper_in_motion
from unfold.games.holes.diagrams import diagrams, step_words
from unfold.games.holes.mistakes import explain
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.games.holes.released import exam
from unfold.games.holes.released.exam import FOLDS_BY_ITEM, SIZE, Pattern
from unfold.games.holes.ui import Shot
from unfold.markup import Markup, join, tag
from unfold.paper.notation import cell_texts


class Item(NamedTuple):
    puzzle: HolesPuzzle
    options: tuple[Pattern, ...]

    @property
    def right(self) -> int:
        return self.options.index(self.puzzle.holes)


@lru_cache(len(FOLDS_BY_ITEM))
def item(name: str, index: int) -> Item:
    (grid, punches), options = exam.item(name, index)
    return Item(HolesPuzzle(SIZE, grid.folds, punches), options)


def right_letter(name: str, index: int) -> str:
    return LETTERS[item(name, index).right]


def view(question: Question) -> Markup:
    name, index, answer, reviewing, shown = question
    asked = item(name, index)
    puzzle, last = asked.puzzle, len(asked.puzzle.folds)
    strip = diagrams(puzzle, 0 if reviewing else last, shown)
    if shown is not None:
        if reviewing:
            shot = Shot("unfold" if shown < last else "punch", shown)
        else:
            shot = Shot("fold", shown + 1) if shown < last else Shot("punch", last)
        scene = tag("span", paper_in_motion(puzzle, shot, reviewing), id=f"large-{shown}")
        label = "Back to the options"
        large = tag(
            "button",
            scene,
            id="large",
            class_="exam-large",
            data_action=Action.DIAGRAM,
            data_value=shown,
            aria_label=label,
        )
        words = f"{step_words(puzzle, shown)} Tap it to go back."
        return join(mat(strip, large, layout="exam"), message(words))
    options = tag(
        "fieldset",
        (_option(asked, option, answer, reviewing) for option in range(len(asked.options))),
        class_="exam-options",
        aria_labelledby="status",
        disabled=reviewing,
    )
    words = _verdict(asked, answer) if reviewing else "Which is the sheet, unfolded?"
    return join(mat(strip, options, layout="exam"), message(words))


def _verdict(item: Item, answer: str) -> str:
    right = LETTERS[item.right]
    if answer not in LETTERS or answer == right:
        lead = f"{right} is right." if answer == right else f"You gave no answer; {right} is right."
        return f"{lead} Tap a diagram to see it open."
    why = explain(item.puzzle, item.options[LETTERS.index(answer)])
    if why.mistake:
        reason = why.sentence
    elif why.folds == len(item.puzzle.folds):
        reason = f"Folded up, {answer} does not match the punch."
    else:
        reason = f"{answer} fits until fold {why.folds + 1} opens."
    return f"You chose {answer}, but {right} is right. {reason}"


def _option(item: Item, index: int, answer: str, reviewing: bool) -> Markup:
    letter, holes = LETTERS[index], item.options[index]
    result: Result | None = (
        "right" if index == item.right else "extra" if letter == answer else None
    )
    return tag(
        "label",
        tag(
            "input",
            id=f"answer-{letter}",
            type="radio",
            name=FieldName.ANSWER,
            value=letter,
            checked=letter == answer,
            data_change="field",
        ),
        scenes.still(scenes.Crop(0, 0, SIZE), item.puzzle.sheets[0], scenes.Wear(holes)),
        tag("b", letter, result_sign(result) if reviewing and result else None),
        tag("span", f": holes at {listed(cell_texts(holes))}", class_="unseen"),
        class_="chosen" if letter == answer else None,
        data_result=reviewing and result,
    )


EXAM = ExamItems(
    "hole-punching items in the style of the Dental Admission Test. For each, choose how the "
    "sheet looks once unfolded.",
    right_letter,
    view,
)
