"""The Punch table as markup."""

from functools import lru_cache

from unfold.draw import paper, scenes
from unfold.draw.picture import cell_names
from unfold.draw.words import counted, cover_words, listed
from unfold.games.controls import PRIMARY, button, message
from unfold.games.folding.view import (
    folding_board,
    folding_buttons,
    par_words,
    selectors,
    usual_message,
)
from unfold.games.game import Surroundings
from unfold.games.punch.play import PUNCHES
from unfold.games.punch.puzzle import grid_after
from unfold.games.punch.released.solver import BOARD
from unfold.games.punch.ui import PunchUi
from unfold.markup import Child, Markup, join, tag
from unfold.paper.geometry import Cell
from unfold.paper.layers import folded
from unfold.paper.notation import cell_text, cell_texts

_PUNCH_OPTION = {"punch": "● Punch"}


def view(table: PunchUi, surroundings: Surroundings) -> Markup:
    play = table.play
    left = f"{PUNCHES - play.misses} {'punch' if PUNCHES - play.misses == 1 else 'punches'} left"
    rings = (
        paper.dot(cell, kind)
        for cell in sorted(play.puzzle.holes)
        for kind in ("target halo", "target")
    )
    return join(
        message(*_lines(table, surroundings), beside=pattern(play.puzzle.holes)),
        tag(
            "div",
            tag("span", par_words(table)),
            tag("span", left, id="match"),
            id="tally",
            role="status",
        ),
        folding_board(
            table,
            under=cell_names(BOARD.size),
            over=(rings, paper.dot(table.spot, "held-punch") if table.spot else None),
            goal=f"It covers {cover_words(grid_after(table.folds_shown))}.",
        ),
        folding_buttons(table, surroundings, _choosing(table)),
    )


@lru_cache(4)
def pattern(holes: frozenset[Cell]) -> Markup:
    scene = scenes.still(scenes.Crop(0, 0, BOARD.size), folded(BOARD.size, ()), holes)
    words = f"The pattern to make: holes at {listed(cell_texts(holes))}."
    return tag("span", scene, id="pattern", role="img", aria_label=words)


def _lines(table: PunchUi, surroundings: Surroundings) -> tuple[Child, ...]:
    play = table.play
    if table.closed is not None and not play.solved:
        if table.closed:
            return ("Opening…",)
        right, extra = len(play.holes & play.puzzle.holes), len(play.holes - play.puzzle.holes)
        lead = "Not yet." if play.outcome == "playing" else "Out of punches."
        made = tag("span", f" They are at {listed(cell_texts(play.holes))}.", class_="unseen")
        count = f"That makes {right} of the {len(play.puzzle.holes)} holes"
        return tag("b", lead), (count, f", and {counted(extra, 'other')}." if extra else ".", made)
    if table.spot and not table.refusal and not table.confirming:
        hinted = play.folds_to_undo == 0 and table.spot == play.puzzle.punch_after(play.folds)
        if hinted and not play.hinted_fold:
            return ((tag("b", "Hint:"), f" punch {cell_text(table.spot)}."),)
        layers = grid_after(play.folds).punch([table.spot]).bit_count()
        return (f"Punching {cell_text(table.spot)} will make {counted(layers, 'hole')}.",)
    lead = tag("b", "Make these holes with one punch.")
    return usual_message(table, surroundings) or (lead, "Drag to fold, then tap a cell.")


def _choosing(table: PunchUi) -> Child:
    if table.closed is not None:
        return button(PRIMARY, "close", "Fold it up again")
    if table.spot:
        held = ("punch", "cell", cell_text(table.spot))
        return selectors(None, _PUNCH_OPTION, held), button(PRIMARY, "punch", "Punch")
    return selectors(table.chosen, _PUNCH_OPTION), button(PRIMARY, "fold", "Fold")
