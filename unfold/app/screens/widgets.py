"""What panels are made of."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from unfold import games
from unfold.app.model import Model, Update
from unfold.games.controls import PRIMARY, button
from unfold.games.events import Download
from unfold.markup import Child, Markup, join, tag


class Screen(NamedTuple):
    title: str
    body: Child
    # With none, there is one button, back to the puzzle.
    buttons: Child = None
    # The keys that become `key` events while the focus is on this screen.
    keys: str | None = None


def chosen(model: Model, name: str, options: Iterable[str], usual: str = "") -> str:
    """A field's value if it is one of the options, or else the usual or the first one."""
    values = list(options)
    return next(v for v in (model.fields.get(name), usual, values[0]) if v and v in values)


def choice(name: str, legend: str, options: Mapping[str, str], current: str) -> Markup:
    radios = (
        tag(
            "label",
            tag(
                "input",
                id=f"choose-{name}-{value}",
                type="radio",
                name=name,
                value=value,
                checked=value == current,
                data_change="field",
            ),
            tag("span", label),
        )
        for value, label in options.items()
    )
    return tag("fieldset", tag("legend", legend), tag("div", radios, class_="segments"))


def titled(names: Iterable[str]) -> dict[str, str]:
    return {name: name.title() for name in names}


def game_choice(model: Model) -> tuple[str, Markup]:
    game = chosen(model, "game", games.NAMES, model.game)
    return game, choice("game", "Game", titled(games.NAMES), game)


def text_to_copy(label: str, text: str, rows: int, element_id: str = "to-copy") -> Markup:
    """Always selectable, since a browser may refuse to copy."""
    area = tag("textarea", text, id=element_id, readonly=True, rows=rows)
    return tag("label", tag("span", label), area, class_="field")


def text_field(
    model: Model,
    name: str,
    label: str,
    usual: str,
    longest: int | None = None,
    kind: str = "text",
    slow: bool = False,
) -> Markup:
    """A `slow` field has costly effects, so it reports only once the typing is done."""
    entry = tag(
        "input",
        id=f"type-{name}",
        type=kind,
        name=name,
        value=model.fields.get(name, usual),
        maxlength=longest,
        autocomplete="off",
        data_change="settled" if slow else "field",
    )
    return tag("label", tag("span", label), entry, class_="field")


def back_and(
    model: Model, action: str, label: str, value: str | None = None, enabled: bool = True
) -> Markup:
    back = button("first", "go", "Back", data_value=model.way_back)
    return join(back, button(PRIMARY, action, label, enabled=enabled, data_value=value))


def downloading(model: Model, file: Download) -> Update:
    return replace(model, said=f"Look for {file.name} in your downloads."), [file]


def table(caption: str, heads: Sequence[str], rows: Iterable[Sequence[Child]]) -> Markup:
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))
        for first, *rest in rows
    )
    head = tag("tr", (tag("th", text, scope="col") for text in heads))
    return tag("table", tag("caption", caption), tag("thead", head), tag("tbody", body))


def figures(values: Mapping[str, object]) -> Markup:
    pairs = (tag("div", tag("dt", name), tag("dd", str(value))) for name, value in values.items())
    return tag("dl", pairs, class_="totals")
