"""Crease as markup."""

from functools import lru_cache

from unfold.draw import signs
from unfold.draw.words import amount, shape_words
from unfold.games.controls import message
from unfold.games.crease.help import first_example
from unfold.games.crease.released.levels import BOARD
from unfold.games.crease.ui import CreaseUi
from unfold.games.folding.phases import Dragging
from unfold.games.folding.view import (
    folding_board,
    folding_buttons,
    par_words,
    usual_message,
)
from unfold.games.ui import Surroundings
from unfold.markup import Markup, join, tag
from unfold.paper.board import cells_of


def view(ui: CreaseUi, surroundings: Surroundings) -> Markup:
    target, bits = ui.play.puzzle.target, BOARD.folded(ui.folds_shown)
    outline = BOARD.outline(target)
    # While a flap is up, the paper is not where its footprint says.
    lifted = ui.swing or ui.chosen or isinstance(ui.phase, Dragging)
    outside = None if lifted else _outside(bits & ~target)
    return join(
        _message(ui, surroundings),
        tag("div", tag("span", par_words(ui)), _match(bits, target), id="tally", role="status"),
        folding_board(
            ui,
            under=signs.outline(outline, "wanted"),
            over=(outside, signs.outline(outline, "target halo"), signs.outline(outline, "target")),
            goal=f"The outline has {shape_words(outline)}.",
        ),
        folding_buttons(ui, surroundings),
    )


def _message(ui: CreaseUi, surroundings: Surroundings) -> Markup:
    play = ui.play
    if lines := usual_message(ui, surroundings):
        return message(*lines)
    if surroundings.newcomer and not play.moves:
        lead = tag("b", "Fill the outline exactly.")
        return message(lead, "Drag the paper to fold it.", beside=first_example())
    if play.bits.bit_count() < play.puzzle.target.bit_count():
        return message("Too little paper is left to fill it. Undo is free.")
    return message("Fold the paper to fill the outline exactly.")


@lru_cache(8)
def _outside(bits: int) -> Markup:
    return signs.outline(BOARD.outline(bits), "outside")


def _match(bits: int, target: int) -> Markup:
    # Against both shapes together, since a flat sheet already covers most of any outline.
    matched = 100 * (bits & target).bit_count() // (bits | target).bit_count()
    out = cells_of(bits & ~target)
    sticking = f"{amount(out)} {'cell' if out <= 1 else 'cells'} out" if out else "none out"
    return tag("span", f"{matched}% match · {sticking}", id="match")
