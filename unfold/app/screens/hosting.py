"""A screen that has a game played on it, apart from the open puzzle, its save and its clock."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from unfold import games
from unfold.app.effects import Effect
from unfold.app.events import Event
from unfold.app.model import Model, Update
from unfold.app.screens.screen import Content, Screen
from unfold.app.session import played
from unfold.games.events import Action, FieldName, Input, Press
from unfold.games.ui import Surroundings, Ui
from unfold.records import settings


@dataclass(frozen=True)
class Hosting(Screen):
    hosts_a_game = True

    # With none, it behaves as any other screen does.
    ui: Ui | None = None

    @abstractmethod
    def after_play(self, model: Model, before: Ui, now: Ui) -> Update:
        """Keeps what the player has done. The model has this screen, which has the new ui."""

    def update(self, model: Model, event: Event) -> Update:
        if not (self.ui and isinstance(event, Input)):
            return super().update(model, event)
        ui, asked = played(model, self.ui, event)
        screen = replace(self, ui=ui)
        kept: list[Effect]
        model, kept = screen.after_play(replace(model, screen=screen), self.ui, ui)
        return model, [*asked, *kept]

    def takes_escape(self, _model: Model) -> bool:
        return self.ui is not None and self.ui.handle(Press(Action.ESCAPE))[0] != self.ui


def stage(model: Model, ui: Ui, title: str, surroundings: Surroundings) -> Content:
    """The game, laid out as a puzzle is."""
    game = games.load(ui.play.puzzle.game)
    tools_shown = settings.read(model.storage)[FieldName.TOOLS] == "shown"
    body = game.view(ui, surroundings._replace(tools_shown=tools_shown))
    return Content(
        title, body, layout="wide stage" if game.wide and not ui.play.is_over else "stage"
    )
