"""A piece of a sheet that is partly opened, as the facets that it is made of."""

from functools import lru_cache

from unfold.draw.rough import Spot, rough_middle, roughly_within
from unfold.paper.geometry import Polygon
from unfold.paper.layers import Sheet
from unfold.paper.regions import Region, welded
from unfold.paper.scissors import Remains


@lru_cache(1024)
def facets_within(piece: Polygon, creased: Sheet) -> tuple[int, ...]:
    """The indices of the layers that a piece of the flat sheet has been folded into."""
    is_on_piece = roughly_within(piece)
    return tuple(index for index, middle in enumerate(_middles(creased)) if is_on_piece(middle))


def left_of(piece: Polygon, left: Remains) -> Region:
    within = facets_within(piece, left.sheet)
    if len(within) == len(left.regions):
        return left.opened
    return left.facets[within[0]] if len(within) == 1 else welded(left.facets[i] for i in within)


def likeness(piece: Polygon, left: Remains) -> frozenset[Region]:
    """Pieces that lie exactly on one another are cut alike if they have this in common."""
    return frozenset(left.regions[index] for index in facets_within(piece, left.sheet))


def region_path(region: Region) -> str:
    # There may be thousands of corners, too many for `ring_path`'s care over each number.
    rings = ("L".join([f"{x:.4g} {y:.4g}" for x, y in ring]) for ring in region.rough)
    return "".join(f"M{ring}Z" for ring in rings)


@lru_cache(8)
def _middles(creased: Sheet) -> list[Spot]:
    return [rough_middle(layer.piece) for layer in creased.layers]
