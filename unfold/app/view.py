"""The whole page, from the model."""

from unfold import games
from unfold.app import screens as panels
from unfold.app.model import Model
from unfold.app.routes import HOME, Dated
from unfold.app.screens.today.puzzle import puzzle_notice, puzzle_view
from unfold.app.screens.widgets import Screen
from unfold.draw.icons import icon
from unfold.draw.words import clock_words, date_words
from unfold.games.controls import PRIMARY, button
from unfold.games.released.days import day_number
from unfold.markup import Markup, join, tag


def view(model: Model) -> Markup:
    if model.panel:
        main = _screen(model, panels.view(model, model.panel))
    elif model.opened:
        main = puzzle_view(model, model.opened)
    else:
        way_on = button(PRIMARY, "go", "Play today’s puzzle", data_value=HOME)
        problem = tag("p", model.problem, role="alert")
        main = _screen(model, Screen("That didn’t open", problem, way_on))
    header = _caption(model) if model.embedded else _header(model)
    return join(tag("header", header, id="top"), _notice(model), main)


def title(model: Model) -> str:
    place = model.opened and model.opened.place
    if model.panel:
        return f"Unfold: {model.panel.name}"
    if isinstance(place, Dated):
        return f"Unfold: {place.game.title()}, {place.level}, {date_words(place.day, model.today)}"
    return "Unfold: daily paper-folding puzzles"


def _caption(model: Model) -> Markup:
    """In someone else's page: what this is, and where to find its rules and more of it."""
    place = model.opened and model.opened.place
    about = model.game.title()
    if isinstance(place, Dated):
        about += f", {place.level} · {date_words(place.day, model.today)}"
    return tag(
        "div",
        tag("h1", tag("a", "Unfold", href=model.site, target="_blank")),
        tag("span", about if place else None),
        None if model.panel else button("rules", "go", "Rules", data_value="#/help"),
        id="caption",
    )


def _header(model: Model) -> Markup:
    opened = None if model.panel else model.opened
    place = opened and opened.place
    day = place.day if isinstance(place, Dated) else model.today
    tabs = (
        tag(
            "a",
            name.title(),
            id=f"game-{name}",
            href=Dated(name, day).address(model.today),
            aria_current=isinstance(place, Dated) and name == place.game and "page",
        )
        for name in games.NAMES
    )
    caption = []
    if isinstance(place, Dated):
        # With its year, the date alone fills the room.
        numbered = day_number(day) > 0 and day.year == model.today.year
        caption.append(tag("span", f"No. {day_number(day)} · ", id="number") if numbered else "")
        caption.append(date_words(day, model.today))
    if opened:
        caption.append(tag("span", clock_words(opened.seconds), id="timer"))
    in_menu = model.panel is not None and model.panel.name == "menu"
    playing = opened and opened.table.play.outcome == "playing"
    return tag(
        "div",
        button("skip", "skip", "Skip to the paper") if playing else None,
        tag("a", tag("h1", "Unfold"), tag("small", caption), id="home", href=HOME),
        tag("nav", tabs, id="games", aria_label="Games"),
        tag(
            "a",
            icon("close" if in_menu else "menu"),
            id="menu",
            href=model.way_back if in_menu else "#/menu",
            aria_label="Close the menu" if in_menu else "Menu",
        ),
        id="header",
    )


def _notice(model: Model) -> Markup:
    if model.notice:
        close = button("dismiss", "dismiss", icon("close"), aria_label="Dismiss")
        content = join(tag("span", model.notice), close)
    else:
        content = join(
            (model.opened and not model.panel and puzzle_notice(model, model.opened)) or None
        )
    return tag("div", content, id="notice", role="status")


def _screen(model: Model, screen: Screen) -> Markup:
    way_back = button(PRIMARY, "go", "Back to the puzzle", data_value=model.way_back)
    return tag(
        "main",
        tag("article", tag("h2", screen.title, id="page-title", tabindex=-1), screen.body),
        tag(
            "div",
            tag("p", model.said, id="said", role="status"),
            tag("div", screen.buttons or way_back, class_="buttons"),
            id="foot",
        ),
        id="page",
        data_panel=model.panel and model.panel.name,
        data_keys=screen.keys,
    )
