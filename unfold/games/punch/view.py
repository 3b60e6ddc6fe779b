"""Punch as markup."""

from functools import lru_cache

from unfold.draw import paper, scenes
from unfold.draw.picture import cell_names
from unfold.draw.words import counted, cover_words, listed
from unfold.games.controls import PRIMARY, button, message
from unfold.games.events import Action
from unfold.games.folding.phases import Opening
from unfold.games.folding.view import (
    FOLDING_KEYS,
    Keys,
    Option,
    folding_board,
    folding_buttons,
    hint_lines,
    par_words,
    selectors,
    usual_message,
)
from unfold.games.punch.play import PUNCHES
from unfold.games.punch.puzzle import grid_after, punchable
from unfold.games.punch.released.solver import BOARD
from unfold.games.punch.ui import PUNCH_KEYS, PunchUi
from unfold.games.ui import Surroundings
from unfold.markup import Child, Markup, join, tag
from unfold.paper.geometry import Cell
from unfold.paper.layers import folded
from unfold.paper.notation import cell_text, cell_texts

_KEYS = Keys((*FOLDING_KEYS.names, *PUNCH_KEYS), "Arrows: turn, move · Enter · P: the punch")
_KEYS_WITH_PUNCH = _KEYS._replace(help="Arrows: move · Enter: punch · P: put it down")


def view(ui: PunchUi, surroundings: Surroundings) -> Markup:
    play = ui.play
    left = f"{PUNCHES - play.misses} {'punch' if PUNCHES - play.misses == 1 else 'punches'} left"
    rings = (
        paper.dot(cell, kind)
        for cell in sorted(play.puzzle.holes)
        for kind in ("target halo", "target")
    )
    return join(
        message(*_lines(ui, surroundings), beside=pattern(play.puzzle.holes)),
        tag(
            "div",
            tag("span", par_words(ui)),
            tag("span", left, id="match"),
            id="tally",
            role="status",
        ),
        folding_board(
            ui,
            under=cell_names(BOARD.size),
            over=(rings, paper.dot(ui.held, "held-punch") if ui.held else None),
            goal=f"It covers {cover_words(grid_after(ui.folds_shown))}.",
            keys=_KEYS_WITH_PUNCH if ui.held else _KEYS,
        ),
        folding_buttons(ui, surroundings, _choosing(ui)),
    )


@lru_cache(4)
def pattern(holes: frozenset[Cell]) -> Markup:
    scene = scenes.still(scenes.Crop(0, 0, BOARD.size), folded(BOARD.size, ()), holes)
    words = f"The pattern to make: holes at {listed(cell_texts(holes))}."
    return tag("span", scene, id="pattern", role="img", aria_label=words)


def _lines(ui: PunchUi, surroundings: Surroundings) -> tuple[Child, ...]:
    play = ui.play
    if isinstance(ui.phase, Opening) and not play.solved and not ui.refusal:
        if ui.phase.closed:
            return ("Opening…",)
        right, extra = len(play.holes & play.puzzle.holes), len(play.holes - play.puzzle.holes)
        lead = "Not yet." if play.outcome == "playing" else "Out of punches."
        made = tag("span", f" They are at {listed(cell_texts(play.holes))}.", class_="unseen")
        count = f"That makes {right} of the {len(play.puzzle.holes)} holes"
        return tag("b", lead), (count, f", and {counted(extra, 'other')}." if extra else ".", made)
    if ui.held and not ui.refusal:
        hinted = play.folds_to_undo == 0 and ui.held == play.puzzle.punch_after(play.folds)
        if hinted and not play.hinted_fold:
            return hint_lines(ui, f" punch {cell_text(ui.held)}.")
        if ui.would_repeat:
            return (f"Punching {cell_text(ui.held)} makes the holes that you have already tried.",)
        layers = grid_after(play.folds).punch([ui.held]).bit_count()
        return (f"Punching {cell_text(ui.held)} will make {counted(layers, 'hole')}.",)
    if ui.watched == play.puzzle.par:
        heading, step = usual_message(ui, surroundings)
        return heading, (step, f" Then punch {cell_text(play.puzzle.punch)}.")
    lead = tag("b", "Make these holes with one punch.")
    return usual_message(ui, surroundings) or (lead, "Drag to fold, then tap a cell.")


def _choosing(ui: PunchUi) -> Child:
    if isinstance(ui.phase, Opening):
        return button(PRIMARY, Action.CLOSE, "Fold it up again")
    more = [Option("punch", "● Punch", bool(ui.play.folds and punchable(ui.play.folds)))]
    if ui.held:
        held = ("punch", "cell", cell_text(ui.held))
        return selectors(ui, more, held), button(
            PRIMARY, Action.PUNCH, "Punch", enabled=not ui.would_repeat
        )
    return selectors(ui, more), button(PRIMARY, Action.FOLD, "Fold")
