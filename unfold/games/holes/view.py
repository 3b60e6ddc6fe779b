"""Holes as markup: diagrams, message, board and buttons."""

from unfold.draw.icons import icon
from unfold.draw.words import counted, listed
from unfold.games.controls import (
    PRIMARY,
    button,
    cost_words,
    hint_button,
    message,
    onward_buttons,
    solved_words,
    step_buttons,
)
from unfold.games.events import Action
from unfold.games.holes.board import board
from unfold.games.holes.diagrams import diagrams, step_words
from unfold.games.holes.help import first_example, legend
from unfold.games.holes.play import HolesPlay
from unfold.games.holes.tries import past_tries, try_words
from unfold.games.holes.ui import HolesUi, Shot
from unfold.games.ui import Surroundings
from unfold.markup import Child, Markup, join, tag
from unfold.paper.notation import cell_texts


def view(ui: HolesUi, surroundings: Surroundings) -> Markup:
    play = ui.play
    over = play.is_over
    return join(
        diagrams(play.puzzle, 0 if over else play.folds_closed, _diagram_in_view(ui)),
        message(*_review(ui, surroundings)) if over else _prompt(ui, surroundings),
        board(ui),
        tag(
            "div",
            _review_buttons(ui, surroundings) if over else _play_buttons(ui),
            id="buttons",
            class_="buttons",
            data_keys=over and "ArrowLeft ArrowRight",
        ),
    )


def _diagram_in_view(ui: HolesUi) -> int | None:
    match ui.shot:
        case Shot("fold", folds) if ui.play.outcome == "playing":
            return folds - 1
        case Shot(_, folds) if folds:
            return folds
    return None


def _prompt(ui: HolesUi, surroundings: Surroundings) -> Markup:
    play = ui.play
    if ui.refusal:
        return message(tag("b", ui.refusal), beside=past_tries(play))
    if ui.shot and ui.shot.motion == "unfold":
        return message(_hint_words(play), beside=past_tries(play))
    if ui.shot:
        return message(step_words(play.puzzle, _diagram_in_view(ui) or 0))
    latest = next((move for move in reversed(play.moves) if move in ("try", "hint")), None)
    if latest == "try" and play.marks == play.tries[-1]:
        return message((tag("b", "Not yet."), " ", try_words(play)), beside=past_tries(play))
    if latest:
        words = _hint_words(play) if play.hints else "Where are the holes once it’s unfolded?"
        return message(words, beside=past_tries(play))
    if surroundings.newcomer:
        return message(
            tag("b", "Where will the holes be?"),
            "Tap them on the open sheet.",
            beside=first_example(),
        )
    small = len(play.puzzle.folds) > 2 and tag("small", "Tap a diagram to see it large.")
    return message("Where are the holes once it’s unfolded?", small or None)


def _hint_words(play: HolesPlay) -> Child:
    if play.hints == 1:
        return tag("b", "Hint:"), " the dashed lines are the creases. Holes mirror across them."
    holes = play.puzzle.holes_after(play.folds_closed)
    # Paper that overhangs the sheet's square can have holes where no cell has a name.
    named = all(0 <= index < play.puzzle.size for cell in holes for index in cell)
    place = f" at {listed(cell_texts(holes))}" if named else ""
    undone = play.folds_closed + 1
    return tag("b", "Hint:"), f" undo fold {undone} to see {counted(len(holes), 'hole')}{place}."


def _review(ui: HolesUi, surroundings: Surroundings) -> tuple[Child, Child]:
    play, folds = ui.play, ui.shot.folds if ui.shot else 0
    puzzle = play.puzzle
    headline = solved_words(play.stars, surroundings) if play.stars else tag("b", _miss_words(play))
    if (why := play.explanation) and folds in (0, why.folds):
        if folds:
            return headline, why.sentence
        show = tag("button", "Show me", id="explain", class_="show", data_action=Action.EXPLAIN)
        return (headline, f" {why.sentence} ", show), legend()
    holes = counted(len(puzzle.holes_after(folds)), "hole")
    if folds == len(puzzle.folds):
        return headline, f"Folded and punched: {holes}."
    if folds:
        return headline, f"Fold {folds + 1} opened: {holes}."
    return headline, cost_words(play) or f"Opened flat: {holes}."


def _miss_words(play: HolesPlay) -> str:
    holes = play.puzzle.holes
    if holes <= play.marks:
        return f"Not solved: {counted(len(play.marks - holes), 'mark')} too many."
    return f"Not solved: {len(play.marks & holes)} of {len(holes)}."


def _play_buttons(ui: HolesUi) -> Child:
    play = ui.play
    tries = f"{play.tries_left} tries" if play.tries_left > 1 else "last try"
    return (
        button("first", Action.REPLAY, icon("play"), "Replay"),
        hint_button("second", play.stars_in_reach > 1, enabled=play.hints_left > 0),
        button(PRIMARY, Action.CLOSE, "Back to the grid")
        if ui.shot
        else button(PRIMARY, Action.SUBMIT, f"Unfold · {tries}"),
    )


def _review_buttons(ui: HolesUi, surroundings: Surroundings) -> Child:
    folds = ui.shot.folds if ui.shot else 0
    steps = step_buttons(folds < len(ui.play.puzzle.folds), folds > 0, "Fold", "Open")
    return steps, onward_buttons(surroundings, ui.rolling)
