"""Punch made to order, asked in words, and marked."""

import re
from collections.abc import Iterator

from unfold.draw.words import counted, listed
from unfold.errors import RefusedError
from unfold.games.answers import conclusion, items_in
from unfold.games.folding.marking import marked_route
from unfold.games.punch.pictures import pictures
from unfold.games.punch.puzzle import PunchPuzzle, holes_from
from unfold.games.punch.released.ordered import patterns, settled
from unfold.games.punch.released.solver import BOARD
from unfold.games.questions import folding_words, sheet_words
from unfold.games.released.wishes import Wish
from unfold.games.setter import Item, Marking, Options, SetterOf, UnfinishedError
from unfold.paper.notation import cell_texts, parse_cell
from unfold.paper.solver import Route


def _items(wish: Wish, seed: str) -> Iterator[Item]:
    return (Item(PunchPuzzle(*made)) for made in patterns(wish, wish.chance("punch", seed)))


def _question(puzzle: PunchPuzzle, _options: Options) -> str:
    return (
        f"{sheet_words(BOARD.size)} {folding_words(BOARD.size)}\n"
        "After the folds, one punch makes a small hole through every layer at the centre of a "
        "named cell, even if that is on a crease. Fold and punch so that the unfolded sheet has "
        f"holes at just these cells: {', '.join(cell_texts(puzzle.holes))}. "
        f"It can be done in {counted(puzzle.par, 'fold')}.\n"
        'End with "Answer:", the folds in order, separated by commas, then "punch" and the cell.'
    )


def _marked(puzzle: PunchPuzzle, answer: str) -> Marking:
    folds = items_in(answer)
    if not folds:
        return Marking(False, None, "No fold or punch was made.")
    if not _ends_in_a_cell(conclusion(answer), folds[-1]):
        raise UnfinishedError("The answer has folds, but no cell to punch.")
    cell = parse_cell(folds.pop())

    def fault(route: Route) -> str | None:
        try:
            holes = holes_from(route, cell)
        except RefusedError as refusal:
            return str(refusal)
        faults = [
            f"{words} {listed(cell_texts(cells))}"
            for cells, words in (
                (puzzle.holes - holes, "misses"),
                (holes - puzzle.holes, "goes wrongly through"),
            )
            if cells
        ]
        return f"The punch {', and '.join(faults)}." if faults else None

    return marked_route(puzzle, folds, "The punch makes just those holes", fault)


def _ends_in_a_cell(answer: str, last: str) -> bool:
    """`D3` is both a fold and a cell. It is a fold only in capitals, straight after a comma."""
    if re.search(r"(?i)\bpunch", answer):
        return True
    return not re.match(r"(?i)[lru]|d[lr]", last) and not re.search(r"(^|,)\s*D[0-9]+\W*$", answer)


SETTER = SetterOf[PunchPuzzle](
    puzzle_type=PunchPuzzle,
    settled=settled,
    items=_items,
    ask=_question,
    draw=lambda puzzle, _options: pictures(puzzle, answered=False),
    mark=_marked,
    takes_punch=True,
)
