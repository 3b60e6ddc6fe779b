"""Choosing a drill's next item."""

from unfold.chance import Chance
from unfold.games.exam import Item
from unfold.learning.diagnosis import FOLD_KINDS, fold_kinds
from unfold.learning.exam import ItemId, styles

# No more items are made than this, since a style may have few of some kind, or none.
_MOST_TRIED = 40


def next_item(style: str, chance: Chance, kind: str = "", folds: int = 0) -> ItemId:
    """One with that many folds, and that kind of fold or an option from that kind of mistake."""
    by_folds = styles()[style].numbers
    numbers = by_folds[folds] if folds else [each for some in by_folds.values() for each in some]
    for _ in range(_MOST_TRIED):
        found = ItemId(style, f"{chance.word():08x}", chance.pick(numbers))
        if folds in (0, found.item.columns["folds"]) and (not kind or is_of(kind, found.item)):
            break
    return found


def is_of(kind: str, item: Item) -> bool:
    return kind in (fold_kinds(item.columns) if kind in FOLD_KINDS else offered(item))


def offered(item: Item) -> list[str]:
    """The kinds of mistake behind its wrong options."""
    return sorted({blame.kind for blame in item.blames if blame and blame.kind})
