"""The screens that are not puzzles. Each is a module, imported when first opened.

A panel has `view(model, argument)`. It may have `enter(model, argument)`, called as it opens, and
`update(model, event)`, which gives None for an event that it does not know. With `KEEPS_FORM`, its
fields are still there when the player comes back to it.
"""

from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from types import ModuleType

from unfold.app.model import Model, Update
from unfold.app.routes import Panel
from unfold.app.screens.widgets import Screen
from unfold.errors import InputError
from unfold.games.events import Event, Go

_WHERE = {
    "archive": "today.archive",
    "help": "today.help",
    "menu": "today.menu",
    "share": "today.share",
    "backup": "you.backup",
    "progress": "you.progress",
    "settings": "you.settings",
    "stats": "you.stats",
    "practice": "learn.practice",
    "test": "learn.exam",
    "make": "make.publish",
    "studio": "make.studio",
    "embed": "make.embed",
    "print": "make.worksheets",
}
_HANDED = {
    "copied": "Copied.",
    "shared": "Shared.",
    "cancelled": "",
    "refused": "This browser would not copy it. The text is selected: copy it from there.",
}


def leave(model: Model) -> Model:
    if model.panel and getattr(_module(model.panel), "KEEPS_FORM", False):
        model = replace(model, forms={**model.forms, model.panel.name: model.fields})
    return replace(model, panel=None, fields={}, said="")


def enter(model: Model, panel: Panel, query: Mapping[str, str]) -> Update:
    model = replace(model, panel=panel, fields={**model.forms.get(panel.name, {}), **query})
    entering = getattr(_module(panel), "enter", None)
    return entering(model, panel.argument) if entering else (model, [])


def view(model: Model, panel: Panel) -> Screen:
    screen: Screen = _module(panel).view(model, panel.argument)
    return screen


def update(model: Model, panel: Panel, event: Event) -> Update:
    updating = getattr(_module(panel), "update", None)
    try:
        updated: Update | None = updating and updating(model, event)
    except InputError as error:
        return replace(model, said=str(error)), []
    if updated:
        return updated
    match event:
        case "field", entry:
            name, _, value = entry.partition("=")
            return replace(model, fields={**model.fields, name: value}, said=""), []
        case "handed", outcome:
            return replace(model, said=_HANDED[outcome]), []
        case "escape", _:
            return model, [Go(model.way_back)]
    return model, []


def _module(panel: Panel) -> ModuleType:
    return import_module(f"{__name__}.{_WHERE[panel.name]}")
