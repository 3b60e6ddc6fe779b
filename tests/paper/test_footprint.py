from fractions import Fraction

import pytest
import shapely
from hypothesis import given

from tests.support import any_folds, cell_folds, folded_sheets, outside_cases
from unfold.paper.footprint import Footprint
from unfold.paper.geometry import area
from unfold.paper.layers import stages
from unfold.paper.notation import parse_folds


def box(left, top, right, bottom):
    return (left, top), (right, top), (right, bottom), (left, bottom)


def floats(ring):
    return [(float(x), float(y)) for x, y in ring]


def test_outside_silhouettes_match_exactly():
    for case in outside_cases("silhouettes.json"):
        footprint = stages(case["size"], parse_folds(" ".join(case["folds"])))[-1].footprint
        assert str(footprint.area) == case["area"], case["id"]
        assert footprint.rings == (tuple(tuple(map(Fraction, p)) for p in case["outline"]),)


@pytest.mark.slow
@given(folded_sheets(any_folds) | folded_sheets(cell_folds))
def test_shapely_agrees(sheet):
    pieces = [shapely.Polygon(floats(layer.corners)) for layer in sheet.layers]
    theirs = shapely.union_all(pieces, grid_size=1e-9)
    outer, *gaps = map(floats, sheet.footprint.rings)
    assert float(sheet.footprint.area) == pytest.approx(theirs.area, abs=1e-6)
    ours = shapely.make_valid(shapely.Polygon(outer, gaps))
    assert shapely.symmetric_difference(ours, theirs, grid_size=1e-9).area < 1e-6


@pytest.mark.slow
@given(folded_sheets(any_folds, most=4))
def test_folding_the_outline_gives_the_union_of_the_layers(sheet):
    rings = [layer.corners[:: 1 if layer.face_up else -1] for layer in sheet.layers]
    assert Footprint.covering(rings) == sheet.footprint


def test_a_frame_has_a_gap():
    frame = Footprint.covering([box(0, 0, 3, 1), box(0, 2, 3, 3), box(0, 0, 1, 3), box(2, 0, 3, 3)])
    assert frame.rings == (box(0, 0, 3, 3), ((1, 1), (1, 2), (2, 2), (2, 1)))
    assert frame.area == 8


def test_a_gap_that_touches_the_rim_is_a_ring_of_its_own():
    parts = [box(0, 0, 2, 1), box(0, 2, 3, 3), box(0, 0, 1, 3), box(2, 1, 3, 3)]
    assert [area(ring) for ring in Footprint.covering(parts).rings] == [8, -1]
