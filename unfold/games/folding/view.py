"""The parts of a folding game's table: the board, the buttons and the usual messages."""

from collections.abc import Mapping
from typing import Any

from unfold.draw import scenes
from unfold.draw.icons import icon
from unfold.draw.words import TRAVEL, counted, shape_words
from unfold.games.controls import (
    PRIMARY,
    board_area,
    button,
    hint_button,
    onward_buttons,
    solved_words,
)
from unfold.games.events import Patch
from unfold.games.folding import preview as stage
from unfold.games.folding.ui import LINE_KEYS, TURN_KEYS, FoldingUi
from unfold.games.game import Surroundings
from unfold.markup import Child, Markup, join, tag
from unfold.paper.geometry import Fold
from unfold.paper.layers import folded
from unfold.paper.notation import NORMALS, equation, fold_name

# The variation selector keeps phones from showing an arrow as an emoji.
_ARROWS = dict(zip(NORMALS, (f"{arrow}\ufe0e" for arrow in "→↘↓↙←↖↑↗"), strict=True))
_KEY_HELP = "Left, Right: turn · Up, Down: move · Enter"


def folding_board(table: FoldingUi[Any], under: Child, over: Child, goal: str) -> Markup:
    """The paper, between what the game draws under it and over it. `goal` is for screen readers."""
    board, playing = table.play.puzzle.board, table.play.outcome == "playing"
    crop, bits = stage.crop_for(board), board.folded(table.folds_shown)
    preview = table.preview(table.aimed)
    square = tag(
        "div",
        tag("span", crop.plane("desk", stage.desk(board.size), under), class_="scene"),
        tag("div", _paper(table, bits, preview), id=f"take-{table.take}", class_="take"),
        tag("span", crop.plane("signs goal", over), class_="scene"),
        stage.preview_area(preview),
        tag("small", _KEY_HELP, id="keys") if playing else None,
        id="sheet",
        class_="sheet folding" + " lifted" * bool(table.swing and table.swing.lifted),
        role="application" if playing else "img",
        aria_label=f"The paper has {shape_words(board.outline(bits))}. {goal}",
        aria_describedby=playing and "keys",
        tabindex=0 if playing else None,
        data_drag=playing,
        data_keys=playing and " ".join([*TURN_KEYS, *LINE_KEYS, "Enter"]),
    )
    return board_area(square)


def _paper(table: FoldingUi[Any], bits: int, preview: Patch) -> Markup:
    board, holes = table.play.puzzle.board, table.holes_shown
    if table.swing is None:
        return stage.resting(
            stage.crop_for(board),
            folded(board.size, table.folds_shown),
            board.outline(bits),
            preview,
            holes,
        )
    folds, opening, _ = table.swing
    return scenes.swing(
        stage.crop_for(board),
        folded(board.size, folds[:-1]),
        folds[-1],
        holes,
        opening=opening,
        announced=table.watching is not None and not opening,
        ghost=False,
    )


def par_words(table: FoldingUi[Any]) -> Markup:
    puzzle = table.play.puzzle
    made = len(table.play.folds) if table.watching is None else table.watching
    count = f"{counted(made, 'fold')} · par {len(puzzle.route)}"
    proof = "proven shortest" if puzzle.proven else "best known"
    shape = shape_words(puzzle.board.outline(puzzle.board.folded(table.folds_shown)))
    spoken = tag("span", f". The paper has {shape}. ", class_="unseen")
    return join(tag("b", count), " ", tag("small", f"({proof})"), spoken)


def fold_choice_words(fold: Fold, lead: str = "Fold") -> Markup:
    direction, line = fold_name(fold) or ("R", 0)
    part, way = TRAVEL[direction]
    spoken = tag("span", f" That is {equation(fold)}.", class_="unseen")
    return join(f"{lead} the {part} part {way}, on line {line}.", spoken)


def usual_message(table: FoldingUi[Any], surroundings: Surroundings) -> tuple[Child, ...]:
    """What to say that is the same in every folding game; empty when the game should speak."""
    play, par = table.play, len(table.play.puzzle.route)
    if table.watching is not None:
        lead = "A shortest way" if play.puzzle.proven else "The best way known"
        if not table.watching:
            return (tag("b", f"{lead}, from the flat sheet."),)
        step = fold_choice_words(play.puzzle.route[table.watching - 1])
        return tag("b", f"{lead}: {table.watching} of {par}"), step
    if play.solved:
        over_par = len(play.folds) - par
        verdict = f"{counted(over_par, 'fold')} over par." if over_par > 0 else "Right on par."
        return solved_words(play.stars, surroundings), verdict
    if table.refusal:
        return (tag("b", table.refusal),)
    if table.confirming:
        return tag("b", "Give up and see the solution?"), "This ends the puzzle, with no stars."
    if table.thinking:
        return ("Looking for a way…",)
    if play.folds_to_undo:
        return ((tag("b", "Hint:"), f" undo {counted(play.folds_to_undo, 'fold')}."),)
    if table.chosen:
        if table.chosen == play.hinted_fold:
            return ((tag("b", "Hint:"), fold_choice_words(table.chosen, " fold")),)
        return (fold_choice_words(table.chosen),)
    return ()


def folding_buttons(
    table: FoldingUi[Any], surroundings: Surroundings, choosing: Child = None
) -> Markup:
    if table.play.outcome != "playing":
        rows = [_watch_buttons(table), _row(onward_buttons(surroundings, table.rolling))]
    elif table.confirming:
        leave = button("confirm", "give-up", "Show me", data_value="confirmed")
        rows = [_tools(table), _row(leave, button(PRIMARY, "escape", "Keep trying"))]
    else:
        usual = selectors(table.chosen, {}), button(PRIMARY, "fold", "Fold")
        rows = [_tools(table), _row(choosing or usual)]
    return tag("div", rows, id="buttons", class_="controls")


def _row(*buttons: Child) -> Markup:
    return tag("div", buttons, id="main-row", class_="buttons")


def _tools(table: FoldingUi[Any]) -> Markup:
    play = table.play
    tools = (
        button("undo", "undo", icon("undo"), "Undo", enabled=bool(play.folds)),
        button("redo", "redo", icon("redo"), "Redo", enabled=bool(play.undone)),
        button("restart", "restart", icon("restart"), "Restart", enabled=bool(play.folds)),
        hint_button("hint", icon("hint")),
        button("give-up", "give-up", icon("flag"), "Give up"),
    )
    return tag("div", tools, id="tools", class_="tools")


def selectors(
    chosen: Fold | None, more: Mapping[str, str], showing: tuple[str, str, str] | None = None
) -> Child:
    """A game may add `more` choices, and be `showing` one, with the stepper's unit and value."""
    name = chosen and fold_name(chosen)
    direction, unit, value = showing or (
        (name[0], "line", str(name[1])) if name else ("", "line", "?")
    )
    labels = {"": "Direction", **more} | {
        name: f"{arrow} {TRAVEL[name][1].replace(' and ', '-').capitalize()}"
        for name, arrow in _ARROWS.items()
    }
    options = (
        tag("option", text, value=name, selected=name == direction) for name, text in labels.items()
    )
    stepper = (
        button("line-less", "line", "−", data_value="ArrowDown", aria_label=f"Previous {unit}"),
        tag("span", tag("small", unit), value, id="line"),
        button("line-more", "line", "+", data_value="ArrowUp", aria_label=f"Next {unit}"),
    )
    return (
        tag(
            "select",
            options,
            id="direction",
            class_="button",
            aria_label="Direction",
            data_change="direction",
        ),
        tag("span", stepper, class_="stepper"),
    )


def _watch_buttons(table: FoldingUi[Any]) -> Markup:
    stepping = table.watching not in (None, len(table.play.puzzle.route))
    return tag(
        "div",
        button("first", "back", icon("rewind"), "Back", enabled=bool(table.watching)),
        button("second", "forward", icon("play"), "Step" if stepping else "Watch the solution"),
        id="tools",
        class_="tools",
    )
