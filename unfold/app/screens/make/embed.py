"""A snippet that puts a puzzle in someone else's page."""

from unfold import games
from unfold.app.model import Model, Update
from unfold.app.routes import Coded, Dated
from unfold.app.screens.widgets import (
    Screen,
    back_and,
    choice,
    chosen,
    game_choice,
    text_to_copy,
    titled,
)
from unfold.draw.words import date_words
from unfold.games.events import Event, Hand
from unfold.markup import Attribute, Child, tag

_THEMES = {"system": "Reader’s", "light": "Light", "dark": "Dark"}
_KINDS = {"frame": "Plain iframe", "element": "Script, sizes itself"}


def view(model: Model, _argument: str) -> Screen:
    form, attributes = _form(model)
    to_paste = text_to_copy("Paste this into your page’s HTML", snippet(model), rows=5)
    preview = (
        tag("h3", "Preview"),
        tag(
            "iframe",
            id="embed-preview",
            title="Preview",
            src=_address(model, attributes),
            loading="lazy",
        ),
    )
    body = tag("div", tag("div", form, to_paste), tag("div", preview), class_="columns")
    return Screen("Embed", body, back_and(model, "copy", "Copy the snippet"))


def update(model: Model, event: Event) -> Update | None:
    return (model, [Hand(snippet(model))]) if event.action == "copy" else None


def snippet(model: Model) -> str:
    _, attributes = _form(model)
    if chosen(model, "kind", _KINDS) == "element":
        named: dict[str, Attribute] = dict(attributes)
        script = tag("script", async_=True, src=f"{_folder(model)}embed.js")
        return f"{script}\n{tag('unfold-puzzle', **named)}"
    return frame_snippet(model, attributes)


def frame_snippet(model: Model, attributes: dict[str, str]) -> str:
    return tag(
        "iframe",
        src=_address(model, attributes),
        title="Unfold puzzle",
        width="100%",
        height=580,
        loading="lazy",
        allow="clipboard-write; web-share",
        frameborder=0,
    )


def _form(model: Model) -> tuple[Child, dict[str, str]]:
    """The form, and the custom element's attributes for what is chosen in it."""
    place = model.opened.place if model.opened else Dated(model.game, model.today)
    fixed = date_words(place.day, model.today) if isinstance(place, Dated) else "this one"
    puzzles = {"today": "New each day", "fixed": f"Always {fixed}"}
    which = chosen(model, "puzzle", puzzles, "fixed" if isinstance(place, Coded) else "")
    form = [choice("puzzle", "Puzzle", puzzles, which)]
    if which == "fixed" and isinstance(place, Coded):
        attributes = {"code": place.code}
    else:
        game, tabs = game_choice(model)
        levels = titled(games.LEVELS[game])
        level = chosen(model, "level", levels, place.level if isinstance(place, Dated) else "")
        form += tabs, choice("level", "Level", levels, level)
        attributes = {"game": game, "level": level}
        if which == "fixed" and isinstance(place, Dated):
            attributes["date"] = place.day.isoformat()
    if (theme := chosen(model, "theme", _THEMES)) != "system":
        attributes["theme"] = theme
    form.append(choice("theme", "Theme", _THEMES, theme))
    form.append(choice("kind", "Snippet", _KINDS, chosen(model, "kind", _KINDS)))
    return form, attributes


def _address(model: Model, attributes: dict[str, str]) -> str:
    theme = f"&theme={attributes['theme']}" if "theme" in attributes else ""
    if "code" in attributes:
        route = f"p/{attributes['code']}"
    else:
        route = f"{attributes['game']}/{attributes.get('date', 'today')}/{attributes['level']}"
    return f"{model.site}?embed{theme}#/{route}"


def _folder(model: Model) -> str:
    return model.site[: model.site.rfind("/") + 1]
