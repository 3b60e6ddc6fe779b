"""The grid, the layers and a plain forward trace are three separate opinions."""

import sys
import types
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import ROOT, any_folds, cell_folds, folded_sheets, traced_holes
from unfold.errors import RefusedError
from unfold.paper.geometry import area, centre, contains
from unfold.paper.grid import Grid, cells_in
from unfold.paper.layers import stages
from unfold.paper.notation import parse_fold, parse_folds


def assert_engines_agree(engine, sheet):
    grid = engine.folded(sheet.size, sheet.folds)
    for cell, stack in grid.provenance.items():
        holes = set(cells_in(stack, sheet.size))
        assert holes == traced_holes(sheet.size, sheet.folds, [cell])
        under = [(piece, motion.move_back(centre(cell))) for piece, motion in sheet.layers]
        assert {point for piece, point in under if contains(piece, point)} == set(
            map(centre, holes)
        )
    assert sum(wedges.bit_count() for wedges in grid.mask.values()) == 8 * sheet.footprint.area


@pytest.mark.slow
@given(folded_sheets(cell_folds))
def test_provenance_trace_and_layers_agree(sheet):
    assert_engines_agree(Grid, sheet)


def test_the_classic_off_by_one_is_caught(monkeypatch):
    source = (ROOT / "unfold/paper/grid.py").read_text()
    assert source.count("2 * c // nx - 1 - x") == 1
    mutant = types.ModuleType("mutant")
    monkeypatch.setitem(sys.modules, "mutant", mutant)
    exec(source.replace("2 * c // nx - 1 - x", "2 * c // nx - x"), vars(mutant))
    with pytest.raises(AssertionError):
        assert_engines_agree(mutant.Grid, stages(4, parse_folds("R2"))[-1])


@pytest.mark.slow
@given(folded_sheets(cell_folds))
def test_the_grid_loses_no_paper(sheet):
    stacks = Grid.folded(sheet.size, sheet.folds).provenance.values()
    seen = Counter(cell for stack in stacks for cell in cells_in(stack, sheet.size))
    assert seen == {(x, y): 1 for x in range(sheet.size) for y in range(sheet.size)}
    assert max(stack.bit_count() for stack in stacks) <= 2 ** len(sheet.folds)


@pytest.mark.slow
@given(folded_sheets(any_folds) | folded_sheets(cell_folds))
def test_the_layers_lose_no_paper(sheet):
    assert sum(abs(area(layer.corners)) for layer in sheet.layers) == sheet.size**2


@pytest.mark.slow
@given(folded_sheets(cell_folds, most=3), st.data())
def test_both_engines_refuse_the_same_folds(sheet, data):
    def accepted(paper, fold):
        try:
            return bool(paper.fold(fold))
        except RefusedError:
            return False

    grid = Grid.folded(sheet.size, sheet.folds)
    for fold in data.draw(st.lists(cell_folds(sheet.size), min_size=8, max_size=8)):
        assert accepted(grid, fold) == accepted(sheet, fold)


def test_a_flap_lands_on_top_in_reverse_order_and_other_side_up():
    layers = stages(4, parse_folds("R2,D2"))[-1].layers
    assert [(min(layer.piece), layer.face_up) for layer in layers] == [
        ((2, 2), True),
        ((0, 2), False),
        ((0, 0), True),
        ((2, 0), False),
    ]


def test_the_crease_pattern_shows_each_crease_once_where_it_lies_when_flat():
    creases = stages(4, parse_folds("R2,L3"))[-1].creases()
    assert sorted((sorted(ends), valley) for ends, valley in creases) == [
        ([(x, 0), (x, 4)], x != 1) for x in (1, 2, 3)
    ]


@pytest.mark.parametrize(
    ("folds", "cause"),
    [
        ("R9", "x = 9 misses the paper"),
        ("R3,R2", "x = 2 misses the paper"),
        ("DR0", r"x \+ y = 0 only touches a corner"),
        ("U6", "y = 6 only runs along an edge"),
        ("DL0,UR0", "x - y = 0 only runs along an edge"),
    ],
)
def test_the_layers_say_why_a_fold_is_refused(folds, cause):
    with pytest.raises(RefusedError, match=cause):
        stages(6, parse_folds(folds))


@pytest.mark.parametrize("fold", ["3:4:5", "2:2:7", "4:0:5"])
def test_the_grid_refuses_a_crease_that_splits_cells_unevenly(fold):
    with pytest.raises(RefusedError, match="does not map cells onto cells"):
        Grid.flat(6).fold(parse_fold(fold))
