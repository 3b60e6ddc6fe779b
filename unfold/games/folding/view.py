"""What folding games' views share: the board, the buttons and the usual messages."""

from collections.abc import Iterable
from typing import NamedTuple

from unfold.draw import scenes
from unfold.draw.icons import icon
from unfold.draw.words import TRAVEL, counted, shape_words
from unfold.games.controls import (
    PRIMARY,
    board_area,
    button,
    cost_words,
    hint_button,
    onward_buttons,
    solved_words,
)
from unfold.games.effects import Patch
from unfold.games.events import Action, FieldName
from unfold.games.folding import preview
from unfold.games.folding.phases import Confirming, Thinking
from unfold.games.folding.ui import LINE_KEYS, TURN_KEYS, SomeFoldingUi
from unfold.games.ui import Surroundings
from unfold.markup import Child, Markup, join, tag
from unfold.paper.geometry import Fold
from unfold.paper.layers import folded
from unfold.paper.notation import NORMALS, equation, fold_name

# The variation selector keeps phones from showing an arrow as an emoji.
_ARROWS = dict(zip(NORMALS, (f"{arrow}\ufe0e" for arrow in "→↘↓↙←↖↑↗"), strict=True))


class Option(NamedTuple):
    value: str
    label: str
    possible: bool


class Keys(NamedTuple):
    """The keys that the board takes, and a line that says what they do."""

    names: tuple[str, ...]
    help: str


FOLDING_KEYS = Keys((*TURN_KEYS, *LINE_KEYS, "Enter"), "Left, Right: turn · Up, Down: move · Enter")


def folding_board(
    ui: SomeFoldingUi, under: Child, over: Child, goal: str, keys: Keys = FOLDING_KEYS
) -> Markup:
    """The paper, between what the game draws under it and over it. `goal` is for screen readers."""
    board, playing = ui.play.puzzle.board, ui.play.outcome == "playing"
    crop, bits = preview.crop_for(board), board.folded(ui.folds_shown)
    patch = ui.preview()
    square = tag(
        "div",
        tag("span", crop.plane("desk", preview.desk(board.size), under), class_="scene"),
        tag("div", _paper(ui, bits, patch), id=f"take-{ui.take}", class_="take"),
        tag("span", crop.plane("signs goal", over), class_="scene"),
        preview.overlay(patch),
        tag("small", keys.help, id="keys") if playing else None,
        id="sheet",
        class_="sheet folding" + " lifted" * bool(ui.swing and ui.swing.lifted),
        role="application" if playing else "img",
        aria_label=f"The paper has {shape_words(board.outline(bits))}. {goal}",
        aria_describedby=playing and "keys",
        tabindex=0 if playing else None,
        data_drag=playing,
        data_keys=playing and " ".join(keys.names),
    )
    return board_area(square)


def _paper(ui: SomeFoldingUi, bits: int, patch: Patch) -> Markup:
    board, holes = ui.play.puzzle.board, ui.holes_shown
    if ui.swing is None:
        return preview.resting(
            preview.crop_for(board),
            folded(board.size, ui.folds_shown),
            board.outline(bits),
            patch,
            holes,
        )
    folds, opening, _ = ui.swing
    return scenes.swing(
        preview.crop_for(board),
        folded(board.size, folds[:-1]),
        folds[-1],
        holes,
        opening=opening,
        announced=ui.watched is not None and not opening,
        ghost=False,
    )


def par_words(ui: SomeFoldingUi) -> Markup:
    puzzle = ui.play.puzzle
    made = len(ui.play.folds) if ui.watched is None else ui.watched
    count = f"{counted(made, 'fold')} · par {puzzle.par}"
    shape = shape_words(puzzle.board.outline(puzzle.board.folded(ui.folds_shown)))
    spoken = tag("span", f". The paper has {shape}. ", class_="unseen")
    return join(tag("b", count), " ", tag("small", f"({puzzle.proof_words})"), spoken)


def fold_choice_words(fold: Fold, lead: str = "Fold") -> Markup:
    direction, line = fold_name(fold) or ("R", 0)
    part, way = TRAVEL[direction]
    spoken = tag("span", f" That is {equation(fold)}.", class_="unseen")
    return join(f"{lead} the {part} part {way}, on line {line}.", spoken)


def usual_message(ui: SomeFoldingUi, surroundings: Surroundings) -> tuple[Child, ...]:
    """What to say that is the same in every folding game; empty when the game should speak."""
    play, par = ui.play, ui.play.puzzle.par
    if ui.watched is not None:
        lead = "A shortest way" if play.puzzle.proven else "The best way known"
        if not ui.watched:
            return (tag("b", f"{lead}, from the flat sheet."),)
        step = fold_choice_words(play.puzzle.route[ui.watched - 1])
        return tag("b", f"{lead}: {ui.watched} of {par}"), step
    if play.solved:
        verdict = cost_words(play) or ("Right on par." if len(play.folds) == par else "Under par!")
        return solved_words(play.stars, surroundings), verdict
    if ui.refusal:
        return (tag("b", ui.refusal),)
    if isinstance(ui.phase, Confirming):
        return tag("b", "Give up and see the solution?"), "This ends the puzzle, with no stars."
    if isinstance(ui.phase, Thinking):
        return ("Looking for a way…",)
    if play.folds_to_undo:
        return hint_lines(ui, f" undo {counted(play.folds_to_undo, 'fold')}.")
    if ui.chosen:
        if ui.chosen == play.hinted_fold:
            return hint_lines(ui, fold_choice_words(ui.chosen, " fold"))
        return (fold_choice_words(ui.chosen),)
    return ()


def hint_lines(ui: SomeFoldingUi, words: Child) -> tuple[Child, ...]:
    # A hint in a version 1 save may lead one over par.
    hint = ui.play.paid_hint
    over_par = hint and len(hint.route) > ui.play.puzzle.par
    return (tag("b", "Hint:"), words), "This way ends over par." if over_par else None


def folding_buttons(
    ui: SomeFoldingUi, surroundings: Surroundings, choosing: Child = None
) -> Markup:
    if ui.play.is_over:
        rows = [_watch_buttons(ui), _row(onward_buttons(surroundings, ui.rolling))]
    elif isinstance(ui.phase, Confirming):
        leave = button("confirm", Action.CONFIRM, "Show me")
        rows = [_tools(ui), _row(leave, button(PRIMARY, Action.ESCAPE, "Keep trying"))]
    else:
        usual = selectors(ui), button(PRIMARY, Action.FOLD, "Fold")
        rows = [_tools(ui), _row(choosing or usual)]
    return tag("div", rows, id="buttons", class_="controls")


def _row(*buttons: Child) -> Markup:
    return tag("div", buttons, id="main-row", class_="buttons")


def _tools(ui: SomeFoldingUi) -> Markup:
    play = ui.play
    tools = (
        button("undo", Action.UNDO, icon("undo"), "Undo", enabled=bool(play.folds)),
        button("redo", Action.REDO, icon("redo"), "Redo", enabled=bool(play.undone)),
        button("restart", Action.RESTART, icon("restart"), "Restart", enabled=bool(play.folds)),
        hint_button("hint", play.stars_in_reach > 1 and not play.paid_hint, icon("hint")),
        button("give-up", Action.GIVE_UP, icon("flag"), "Give up"),
    )
    return tag("div", tools, id="tools", class_="tools")


def selectors(
    ui: SomeFoldingUi, more: Iterable[Option] = (), showing: tuple[str, str, str] | None = None
) -> Child:
    """A game may add `more` choices, and be `showing` one, with the stepper's unit and value."""
    name = ui.chosen and fold_name(ui.chosen)
    direction, unit, value = showing or (
        (name[0], "line", str(name[1])) if name else ("", "line", "?")
    )
    directions = (
        Option(
            way,
            f"{arrow} {TRAVEL[way][1].replace(' and ', '-').capitalize()}",
            bool(ui.play.puzzle.board.crossing(ui.play.bits, NORMALS[way])),
        )
        for way, arrow in _ARROWS.items()
    )
    # The arrow keys pass over a disabled option, but would stick at one that is refused.
    options = (
        tag("option", label, value=way, selected=way == direction, disabled=not possible)
        for way, label, possible in (Option("", "Direction", True), *directions, *more)
    )
    stepper = (
        button("line-less", Action.LINE, "−", data_value=-1, aria_label=f"Previous {unit}"),
        tag("span", tag("small", unit), value, id="line"),
        button("line-more", Action.LINE, "+", data_value=1, aria_label=f"Next {unit}"),
    )
    return (
        tag(
            "select",
            options,
            id="direction",
            class_="button",
            aria_label="Direction",
            name=FieldName.DIRECTION,
            data_change="field",
        ),
        tag("span", stepper, class_="stepper"),
    )


def _watch_buttons(ui: SomeFoldingUi) -> Markup:
    stepping = ui.watched not in (None, ui.play.puzzle.par)
    return tag(
        "div",
        button("first", Action.BACK, icon("rewind"), "Back", enabled=bool(ui.watched)),
        button(
            "second", Action.FORWARD, icon("play"), "Step" if stepping else "Watch the solution"
        ),
        id="tools",
        class_="tools",
    )
