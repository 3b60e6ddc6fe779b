"""The widgets that every game shares: buttons, the message line and stars."""

from collections.abc import Mapping

from unfold.draw.icons import icon
from unfold.draw.words import listed
from unfold.games.events import Action
from unfold.games.play import MOST_STARS, Play
from unfold.games.puzzle import Puzzle
from unfold.games.ui import Surroundings
from unfold.markup import Attribute, Child, Markup, join, tag

# Buttons keep these ids whatever they say, so that focus stays put as a game goes on.
PRIMARY = "primary"


def button(
    element_id: str, action: Action, *label: Child, enabled: bool = True, **more: Attribute
) -> Markup:
    # A truly disabled button would drop the keyboard's focus.
    return tag(
        "button",
        label,
        id=element_id,
        type="button",
        class_="button primary" if element_id == PRIMARY else "button",
        data_action=action,
        aria_disabled=not enabled and "true",
        **more,
    )


def go_button(element_id: str, address: str, label: Child) -> Markup:
    return button(element_id, Action.GO, label, data_value=address)


def hint_button(
    element_id: str, costs_a_star: bool, picture: Child = None, enabled: bool = True
) -> Markup:
    price, title = ("−1★", "A hint costs a star") if costs_a_star else ("free", "This hint is free")
    label = tag(
        "span",
        "Hint ",
        tag("small", price if enabled else "none", class_="cost", aria_hidden="true"),
    )
    return button(element_id, Action.HINT, picture, label, enabled=enabled, title=enabled and title)


def cost_words(play: Play[Puzzle]) -> str:
    """What cost the stars that a solved puzzle did not earn."""
    causes = [
        f"a {one}" if times == 1 else f"{times} {many}" for times, one, many in play.costs if times
    ]
    lost = "a star" if play.stars == MOST_STARS - 1 else f"{MOST_STARS - play.stars} stars"
    return f"{listed(causes).capitalize()} cost {lost}." if causes else ""


def step_buttons(can_go_back: bool, can_go_on: bool, back: str, on: str) -> Markup:
    """For stepping through the folds of a finished puzzle. A narrow screen shows only arrows."""
    return join(
        button(
            "first",
            Action.BACK,
            icon("rewind"),
            tag("span", back, class_="wide"),
            enabled=can_go_back,
        ),
        button(
            "second",
            Action.FORWARD,
            tag("span", on, class_="wide"),
            icon("play"),
            enabled=can_go_on,
        ),
    )


def onward_buttons(surroundings: Surroundings, rolling: bool) -> Markup:
    return join(
        button("share", Action.SHARE, "Share"),
        button(PRIMARY, Action.CLOSE, "Skip")
        if rolling
        else button(PRIMARY, Action.NEXT, surroundings.onward),
    )


def solved_words(count: int, surroundings: Surroundings) -> Markup:
    return join(tag("b", f"Solved in {surroundings.time}!"), " ", stars(count))


def message(*lines: Child, beside: Markup | None = None) -> Markup:
    text = tag("p", (tag("span", line, " ") for line in lines if line), id="status", role="status")
    return tag("div", beside, text, id="message", class_="message")


def board_area(sheet: Markup, **more: Attribute) -> Markup:
    """The room that is left over, for a square to fill."""
    return tag("div", tag("div", sheet, class_="room"), id="board", class_="board", **more)


def example(scene: Markup, words: str) -> Markup:
    """A small animation to stand beside a newcomer's first message."""
    return tag(
        "span",
        scene,
        tag("small", "Example"),
        id="example",
        class_="example",
        role="img",
        aria_label=f"Example: {words}",
    )


def instructions(pictures: Mapping[str, Markup], summary: str, *points: Child) -> Markup:
    figures = (tag("figure", scene, tag("figcaption", name)) for name, scene in pictures.items())
    return join(
        tag("div", figures, class_="figures"),
        tag("p", summary),
        tag("ul", (tag("li", point) for point in points)),
    )


def stars(count: int) -> Markup:
    return tag(
        "span",
        (icon("star", "won" if index < count else "lost") for index in range(3)),
        class_="stars",
        role="img",
        aria_label=f"{count} of 3 stars",
    )
