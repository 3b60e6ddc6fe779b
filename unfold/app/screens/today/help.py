"""How to play the game that is open."""

from unfold import games
from unfold.app.model import Model
from unfold.app.routes import (
    ScreenName,
)
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import (
    game_choice,
)


class Help(Screen):
    name = ScreenName.HELP
    place = ScreenName.TODAY

    def view(self, model: Model) -> Content:
        game, tabs = game_choice(model, self)
        return Content(f"How to play {game.title()}", (tabs, games.load(game).help()))
