from itertools import combinations

import pytest
from hypothesis import example, given

from tests.support import any_folds, cell_folds, folded_sheets
from unfold.paper.geometry import edges, turn
from unfold.paper.layers import folded
from unfold.paper.notation import parse_folds
from unfold.paper.overlaps import overlaps


def is_clear_of(convex, points):
    return any(all(turn(*edge, point) <= 0 for point in points) for edge in edges(convex))


@pytest.mark.slow
@given(folded_sheets(any_folds, most=4) | folded_sheets(cell_folds, most=4))
# Two flaps that just meet, that miss by a hair, and that overlap by a hair.
@example(folded(4, parse_folds("R1,L3")))
@example(folded(4, parse_folds("R1,1:0:3.000000000001")))
@example(folded(4, parse_folds("R1,1:0:2.999999999999")))
def test_the_same_as_comparing_each_two_layers_exactly(sheet):
    shapes = [layer.corners[:: 1 if layer.face_up else -1] for layer in sheet.layers]
    assert overlaps(sheet.layers) == [
        (lower, upper)
        for (lower, a), (upper, b) in combinations(enumerate(shapes), 2)
        if not is_clear_of(a, b) and not is_clear_of(b, a)
    ]
