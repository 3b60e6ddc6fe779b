"""The buttons of a folding game, and the precise selectors that are one tap behind them."""

from collections.abc import Iterable
from typing import NamedTuple

from unfold.draw.icons import icon
from unfold.draw.words import TRAVEL
from unfold.games import verdict
from unfold.games.controls import PRIMARY, button, buttons, hint_button, icon_button
from unfold.games.events import Action, FieldName
from unfold.games.folding.phases import Confirming
from unfold.games.folding.ui import SomeFoldingUi
from unfold.games.ui import Surroundings
from unfold.markup import Child, Markup, flag, tag
from unfold.paper.notation import NORMALS, fold_name

# The variation selector keeps phones from showing an arrow as an emoji.
_ARROWS = dict(zip(NORMALS, (f"{arrow}\ufe0e" for arrow in "→↘↓↙←↖↑↗"), strict=True))


class Option(NamedTuple):
    value: str
    label: str
    possible: bool


def folding_buttons(
    ui: SomeFoldingUi, surroundings: Surroundings, choosing: Child = None, primary: Child = None
) -> Markup:
    """A game may bring its own selectors for `choosing`, and its own `primary` button."""
    play, shown = ui.play, surroundings.tools_shown
    if play.is_over:
        watch = icon_button("watch", Action.WATCH, "play", "Watch the solution")
        return verdict.onward_buttons(surroundings, watch)
    if isinstance(ui.phase, Confirming):
        return buttons(
            button("confirm", Action.CONFIRM, "Show me", look="wide"),
            button(PRIMARY, Action.ESCAPE, "Keep trying"),
        )
    tools = (
        icon_button("give-up", Action.GIVE_UP, "flag", "Give up"),
        icon_button("restart", Action.RESTART, "rotate-ccw", "Restart", enabled=bool(play.folds)),
        icon_button("redo", Action.REDO, "redo-2", "Redo", enabled=bool(play.undone)),
        choosing or selectors(ui),
    )
    if primary or shown or ui.chosen:
        undo = icon_button("undo", Action.UNDO, "undo-2", "Undo", enabled=bool(play.folds))
    else:
        undo = button(
            "undo", Action.UNDO, icon("undo-2"), "Undo", enabled=bool(play.folds), look="wide"
        )
    return buttons(
        tag("div", tools, id="tools", class_="tools", hidden=not shown),
        undo,
        primary or button(PRIMARY, Action.FOLD, "Fold", hidden=not (shown or ui.chosen)),
        hint_button(play.stars_in_reach > 1 and not play.paid_hint),
        icon_button(
            "more",
            Action.TOOLS,
            "ellipsis",
            "More tools",
            aria_expanded=flag(shown),
            aria_controls="tools",
        ),
    )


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
        tag("span", tag("small", unit), value, id="line", class_="tools-line"),
        button("line-more", Action.LINE, "+", data_value=1, aria_label=f"Next {unit}"),
    )
    return (
        tag(
            "select",
            options,
            id="direction",
            class_="button tools-direction",
            aria_label="Direction",
            name=FieldName.DIRECTION,
            data_change="field",
        ),
        tag("span", stepper, class_="tools-stepper"),
    )
