"""The settings screen."""

from unfold.app.effects import Store
from unfold.app.events import Event
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import choice
from unfold.games.effects import Sound
from unfold.games.events import Field, FieldName
from unfold.records import settings


class Settings(Screen):
    name = ScreenName.SETTINGS
    place = ScreenName.YOU

    def view(self, model: Model) -> Content:
        current = settings.read(model.storage)
        return Content(
            "Settings",
            [choice(name, *setting, current[name]) for name, setting in settings.SETTINGS.items()],
        )

    def update(self, model: Model, event: Event) -> Update:
        if not isinstance(event, Field):
            return super().update(model, event)
        sample = [Sound("fold")] if event == Field(FieldName.SOUND, "on") else []
        return self.shown(model, Store(settings.change(model.storage, *event)), *sample)
