"""The Studio's sheet, and the puzzles that it can become."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from unfold import games
from unfold.draw.exports import check_punch
from unfold.errors import InputError, RefusedError
from unfold.games.puzzle import Puzzle
from unfold.paper.geometry import Cell, Fold
from unfold.paper.layers import Sheet, folded
from unfold.paper.notation import (
    cell_text,
    fold_name,
    folds_text,
    parse_cells,
    parse_folds,
)
from unfold.records.stored import PREFIX, Changes, Storage, dumped, loaded, replacing

KEY = f"{PREFIX}studio"
SIZES = range(4, 9)
# Free creases double the layers, and a phone must draw them all.
MOST_FOLDS = 8
MOST_PUNCHES = 6
_MOST_UNDOS = 50


class Draft(NamedTuple):
    size: int = 6
    folds: tuple[Fold, ...] = ()
    punches: tuple[Cell, ...] = ()

    @property
    def sheet(self) -> Sheet:
        return folded(self.size, self.folds)

    def checked(self) -> "Draft":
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
    drafts = _stored(storage)
    return (_parsed(drafts[-1]) if drafts else None) or Draft()


def write(storage: Storage, draft: Draft) -> Changes:
    size, folds, punches = draft.checked()
    text = f"{size} {folds_text(folds)} {','.join(map(cell_text, punches))}"
    return _keeping(storage, [*_stored(storage), text][-_MOST_UNDOS:])


def undo(storage: Storage) -> Changes:
    return _keeping(storage, _stored(storage)[:-1])


def can_undo(storage: Storage) -> bool:
    return bool(_stored(storage))


def _keeping(storage: Storage, drafts: list[str]) -> Changes:
    readable = (loaded(storage.get(KEY)) or {}).get("drafts") == _stored(storage)
    return replacing(storage, KEY, dumped(drafts=drafts), readable)


def _stored(storage: Storage) -> list[str]:
    """Each state of the sheet, oldest first."""
    match loaded(storage.get(KEY)):
        case {"drafts": list(drafts)} if all(isinstance(text, str) for text in drafts):
            return drafts if not drafts or _parsed(drafts[-1]) else []
    return []


@lru_cache(2)
def _parsed(text: str) -> Draft | None:
    match text.split(" "):
        case [size, folds, punches] if size in map(str, SIZES):
            with suppress(InputError):
                return Draft(int(size), parse_folds(folds), parse_cells(punches)).checked()
    return None
