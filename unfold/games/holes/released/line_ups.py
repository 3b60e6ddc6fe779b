"""Choosing wrong options with shaped cuts, so that the right one does not stand out.

Each way to rank the options without following the folds has a price for each place that the right
one may take. The prices were fitted once, by raising any whose place came up too often.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from unfold.chance import Chance
from unfold.games.holes.released.shapes import MIDLINES, Option, Shape, Shapes

# By the number of options: a row for each of `_look` and `_likenesses`, from the lowest place.
_PRICES = {
    4: (
        (0, 3, 8, 6),
        (1, 4, 3, 1),
        (1, 16, 23, 26),
        (0, 12, 7, 6),
        (0, 1, 14, 15),
        (0, 9, 23, 26),
        (0, 10, 16, 20),
        (0, 2, 5, 7),
        (2, 3, 0, 1),
        (3, 4, 1, 1),
        (0, 8, 9, 9),
        (0, 1, 4, 7),
        (1, 1, 2, 11),
        (0, 3, 6, 9),
    ),
    5: (
        (0, 16, 21, 29, 30),
        (0, 6, 7, 9, 5),
        (0, 17, 24, 28, 32),
        (1, 9, 7, 3, 1),
        (0, 0, 0, 1, 3),
        (0, 8, 17, 15, 15),
        (0, 6, 15, 25, 29),
        (0, 1, 5, 8, 11),
        (0, 6, 5, 4, 5),
        (1, 5, 4, 1, 1),
        (0, 2, 11, 11, 11),
        (0, 3, 4, 6, 10),
        (0, 3, 5, 10, 18),
        (0, 3, 6, 11, 12),
    ),
}
# A shape that slid is what these items are for, and one kind of slip throughout is dull.
_NO_SLIDE, _SAME_KIND = 16, 5
_SWAPS = 40
# Shares are counted in these parts, to stay whole.
_WHOLE = 27_720


def line_up(
    pool: list[Option], cuts: Sequence[Shape], choices: int, chance: Chance
) -> tuple[int, list[Option]]:
    """The pool's first option, which is right, with others, after their cost."""
    look = cache(lambda index: _look(pool[index].shapes, cuts))

    def cost(chosen: list[int]) -> int:
        sheets = [pool[index].shapes for index in chosen]
        measures = *zip(*map(look, chosen), strict=True), *_likenesses(sheets)
        kinds = {slip.kind for index in chosen if (slip := pool[index].slip)}
        dullness = _NO_SLIDE * ("slide" not in kinds) + _SAME_KIND * (choices - len(kinds))
        return _WHOLE * dullness + sum(map(_price, measures, _PRICES[choices]))

    chosen = [0, *chance.shuffled(range(1, len(pool)))[: choices - 1]]
    least = cost(chosen)
    for _ in range(_SWAPS):
        place, other = 1 + chance.below(choices - 1), chance.below(len(pool))
        swapped = [*chosen[:place], other, *chosen[place + 1 :]]
        if other not in chosen and (now := cost(swapped)) <= least:
            chosen, least = swapped, now
    return least, [pool[index] for index in chosen]


def _price(values: Sequence[int], prices: Sequence[int]) -> int:
    """Of the first value's place. In a tie, the mean of the places that it might take."""
    below, tied = sorted(values).index(values[0]), values.count(values[0])
    return _WHOLE * sum(prices[below : below + tied]) // tied


def _look(shapes: Shapes, cuts: Sequence[Shape]) -> tuple[int, ...]:
    """Its count, its spread, the ways that it faces, the cuts as shown, and its symmetries."""
    images = [set(each) for each in zip(*map(_images, shapes), strict=True)]
    shared, count = [len(shapes & image) for image in images], len(shapes)
    cells, ways = {shape.cell for shape in shapes}, len({shape[1:] for shape in shapes})
    return (
        count,
        len({x for x, _ in cells}) + len({y for _, y in cells}),
        ways,
        ways == count,
        len(shapes.intersection(cuts)),
        count in shared,
        shared.count(count),
        shared[:2].count(count),
        _WHOLE * sum(shared) // count,
        sum({shape.cell for shape in image} == cells for image in images),
    )


def _likenesses(sheets: list[Shapes]) -> Iterator[list[int]]:
    """How like the others each is: in count, in shapes by number and by share, and in places."""
    counts = list(map(len, sheets))
    shared = [sum([len(mine & other) for other in sheets]) for mine in sheets]
    places = [{shape.cell for shape in sheet} for sheet in sheets]
    yield list(map(counts.count, counts))
    yield [2 * both - len(sheets) * count for count, both in zip(counts, shared, strict=True)]
    yield [_WHOLE * both // count for count, both in zip(counts, shared, strict=True)]
    yield [-sum([len(mine ^ other) for other in places]) for mine in places]


@cache
def _images(shape: Shape) -> list[Shape]:
    return [shape.mirrored(line) for line in MIDLINES]
