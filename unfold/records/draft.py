"""The Studio's sheet, and the puzzles that it can become."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from unfold import games
from unfold.draw.exports import check_punch
from unfold.errors import InputError, RefusedError
from unfold.games.puzzle import Puzzle
from unfold.paper.geometry import Cell, Fold
from unfold.paper.layers import Sheet, folded
from unfold.paper.notation import cell_text, fold_name, folds_text, parse_cells, parse_folds
from unfold.records.stored import (
    PREFIX,
    Changes,
    Storage,
    dumped,
    is_of_another_version,
    loaded,
    replacing,
)

KEY = f"{PREFIX}studio"
SIZES = range(4, 9)
# Free creases double the layers, and a phone must draw them all.
MOST_FOLDS = 8
MOST_PUNCHES = 6
_MOST_UNDOS = 50
_STATE = re.compile('"([0-9] [^" ]* [^" ]*)"')


class Draft(NamedTuple):
    size: int = 6
    folds: tuple[Fold, ...] = ()
    punches: tuple[Cell, ...] = ()

    @property
    def sheet(self) -> Sheet:
        return folded(self.size, self.folds)

    @property
    def steps(self) -> int:
        return len(self.folds) + len(self.punches)

    @property
    def text(self) -> str:
        return f"{self.size} {folds_text(self.folds)} {','.join(map(cell_text, self.punches))}"

    def checked(self) -> "Draft":
        if self.size not in SIZES:
            raise RefusedError(f"The Studio’s sheets are of size {SIZES[0]} to {SIZES[-1]}.")
        if len(self.folds) > MOST_FOLDS or len(self.punches) > MOST_PUNCHES:
            raise RefusedError(f"The Studio takes {MOST_FOLDS} folds and {MOST_PUNCHES} punches.")
        sheet = self.sheet
        for cell in self.punches:
            check_punch(sheet, cell)
        return self


@lru_cache(3)
def as_puzzle(draft: Draft, name: str) -> Puzzle:
    game = games.listing(name)
    size = game.sheet_size or draft.size
    if not all(map(fold_name, draft.folds)):
        raise RefusedError("A puzzle’s creases must all be on the guides.")
    if draft.size != size:
        raise RefusedError(f"{game.title} is played on a sheet of {size} × {size}.")
    return game.load().from_sheet(*draft)


def read(storage: Storage) -> Draft:
    return _top(_history(storage))


def write(storage: Storage, draft: Draft) -> Changes:
    text = draft.checked().text
    if _parsed(text) != draft:
        raise RefusedError("A fold’s numbers are too long to keep. Try shorter ones.")
    history = _history(storage)
    # An import may have made it longer, and one step should not cost many.
    return _keeping(storage, [*history, text][-max(_MOST_UNDOS, len(history)) :])


def undo(storage: Storage) -> Changes:
    return _keeping(storage, _history(storage)[:-1])


def can_undo(storage: Storage) -> bool:
    return bool(_history(storage))


def merge(storage: Storage, imported: Storage) -> Changes:
    """Keeps every state of both. The design that is further on is in view, the other beneath."""
    mine, theirs = _history(storage), _history(imported)
    new = [text for text in theirs if text not in mine]
    if not new:
        return {}
    on_top = []
    if mine and theirs[-1] not in mine:
        further = mine[-1] in theirs or _top(theirs).steps > _top(mine).steps
        on_top = [theirs[-1]] if further else [theirs[-1], mine[-1]]
    # Undo drops what it leaves, so each design is also further down.
    return _keeping(storage, [*new, *mine, *on_top])


def is_whole(text: str | None) -> bool:
    return (loaded(text) or {}).get("drafts") == _history_in(text)


def _keeping(storage: Storage, drafts: list[str]) -> Changes:
    return replacing(storage, KEY, dumped(drafts=drafts), is_whole(storage.get(KEY)))


def _history(storage: Storage) -> list[str]:
    return _history_in(storage.get(KEY))


def _history_in(text: str | None) -> list[str]:
    """Each state of the sheet, oldest first, up to the last that can be read."""
    # A pattern, unlike a JSON parser, still finds the states of a list that was cut short.
    states = [] if is_of_another_version(text or "") else _STATE.findall(text or "")
    while states and _parsed(states[-1]) is None:
        states.pop()
    return states


def _top(history: list[str]) -> Draft:
    return (_parsed(history[-1]) if history else None) or Draft()


@lru_cache(_MOST_UNDOS)
def _parsed(text: str) -> Draft | None:
    size, folds, punches = text.split(" ")
    with suppress(InputError):
        return Draft(int(size), parse_folds(folds), parse_cells(punches)).checked()
    return None
