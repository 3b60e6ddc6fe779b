"""The whole page, from the model."""

from unfold import games
from unfold.app.model import Model
from unfold.app.routes import HOME, ScreenName, ToPuzzle, ToScreen, address_of
from unfold.app.screens.screen import Content
from unfold.app.screens.today.puzzle import puzzle_notice, puzzle_view
from unfold.draw.icons import icon
from unfold.draw.words import clock_words, date_words
from unfold.games.controls import PRIMARY, button, go_button
from unfold.games.events import Action
from unfold.games.puzzle import Dated
from unfold.games.released.days import day_number
from unfold.markup import Markup, join, tag

_TWO_COLUMNS = (ScreenName.EMBED, ScreenName.STUDIO, ScreenName.WORKSHEETS)


def view(model: Model) -> Markup:
    if model.screen:
        main = _page(model, model.screen.view(model))
    elif model.session:
        main = puzzle_view(model, model.session)
    else:
        way_on = go_button(PRIMARY, HOME, "Play today’s puzzle")
        problem = tag("p", model.problem, role="alert")
        main = _page(model, Content("That didn’t open", problem, way_on))
    return join(_top(model), _notice(model), main)


def title(model: Model) -> str:
    if model.screen:
        return f"Unfold: {model.screen.name}"
    if isinstance(dated := model.puzzle_id, Dated):
        return f"Unfold: {dated.game.title()}, {dated.level}, {date_words(dated.day, model.today)}"
    return "Unfold: daily paper-folding puzzles"


def _top(model: Model) -> Markup:
    """Its classes let the styles of what follows depend on the kind of page."""
    content = _caption(model) if model.embedded else _header(model)
    classes = ["embedded" if model.embedded else "on-site"]
    if model.screen and model.screen.name == ScreenName.WORKSHEETS:
        classes.append("above-worksheets")
    elif model.session and not model.screen:
        classes.append("above-puzzle")
    return tag("header", content, id="top", class_=" ".join(classes))


def _caption(model: Model) -> Markup:
    """In someone else's page: what this is, and where to find its rules and more of it."""
    about = model.game.title()
    if isinstance(dated := model.puzzle_id, Dated):
        about += f", {dated.level} · {date_words(dated.day, model.today)}"
    rules = go_button("rules", address_of(ToScreen(ScreenName.HELP)), "Rules")
    return tag(
        "div",
        tag("h1", tag("a", "Unfold", href=model.site, target="_blank")),
        tag("span", about if model.session else None),
        None if model.screen else rules,
        id="caption",
    )


def _header(model: Model) -> Markup:
    session = None if model.screen else model.session
    dated = session.puzzle_id if session and isinstance(session.puzzle_id, Dated) else None
    day = dated.day if dated else model.today
    tabs = (
        tag(
            "a",
            game.title,
            id=f"game-{game.name}",
            href=model.address(ToPuzzle(Dated(game.name, day))),
            aria_current=dated and game.name == dated.game and "page",
        )
        for game in games.CATALOGUE.values()
    )
    caption = []
    if dated:
        # With its year, the date alone fills the room.
        numbered = day_number(day) > 0 and day.year == model.today.year
        caption.append(tag("span", f"No. {day_number(day)} · ", id="number") if numbered else "")
        caption.append(tag("span", date_words(day, model.today)))
    if session:
        caption.append(tag("span", clock_words(session.seconds), id="timer"))
    in_menu = model.screen is not None and model.screen.name == ScreenName.MENU
    playing = session and not session.play.is_over
    return tag(
        "div",
        button("skip", Action.SKIP, "Skip to the paper") if playing else None,
        tag("a", tag("h1", "Unfold"), tag("small", caption), id="home", href=HOME),
        tag("nav", tabs, id="games", aria_label="Games"),
        tag(
            "a",
            icon("close" if in_menu else "menu"),
            id="menu",
            href=model.way_back if in_menu else address_of(ToScreen(ScreenName.MENU)),
            aria_label="Close the menu" if in_menu else "Menu",
        ),
        id="header",
    )


def _notice(model: Model) -> Markup:
    if model.notice:
        close = button("dismiss", Action.DISMISS, icon("close"), aria_label="Dismiss")
        content = join(tag("span", model.notice), close)
    else:
        shown = None if model.screen else model.session
        content = join(puzzle_notice(model, shown) if shown else None)
    kind = "dismissible" if model.notice else None
    return tag("div", content, id="notice", class_=kind, role="status")


def _page(model: Model, content: Content) -> Markup:
    way_back = go_button(PRIMARY, model.way_back, "Back to the puzzle")
    return tag(
        "main",
        tag("article", tag("h2", content.title, id="page-title", tabindex=-1), content.body),
        tag(
            "div",
            tag("p", model.screen.said if model.screen else None, id="said", role="status"),
            tag("div", content.buttons or way_back, class_="buttons"),
            id="foot",
        ),
        id="page",
        class_="two-columns" if model.screen and model.screen.name in _TWO_COLUMNS else None,
        data_panel=model.screen.name if model.screen else None,
        data_keys=content.keys,
    )
