"""How to play the game that is open."""

from unfold import games
from unfold.app.model import Model
from unfold.app.routes import ScreenName, ToPuzzle
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import game_choice, primary
from unfold.games.events import Action
from unfold.games.puzzle import Dated


class Help(Screen):
    name = ScreenName.HELP
    place = ScreenName.TODAY

    def view(self, model: Model) -> Content:
        game, tabs = game_choice(model, self)
        address = (
            model.way_back
            if game == model.game
            else model.address(ToPuzzle(Dated(game, model.today)))
        )
        play = primary(Action.GO, f"Play {game.title()}", address)
        return Content(f"How to play {game.title()}", (tabs, games.load(game).help()), play)
