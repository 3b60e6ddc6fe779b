"""The settings screen."""

from dataclasses import replace

from unfold.app.model import Model, Update
from unfold.app.screens.widgets import Screen, choice
from unfold.games.events import Effect, Event, Sound, Store
from unfold.records import settings


def view(model: Model, _argument: str) -> Screen:
    current = settings.read(model.storage)
    return Screen(
        "Settings",
        [choice(name, *setting, current[name]) for name, setting in settings.SETTINGS.items()],
    )


def update(model: Model, event: Event) -> Update | None:
    if event.action != "field":
        return None
    name, _, value = event.value.partition("=")
    sample: list[Effect] = [Sound("fold")] if event.value == "sound=on" else []
    return replace(model), [Store(settings.change(model.storage, name, value)), *sample]
