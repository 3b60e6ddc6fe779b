"""How to play the game that is open."""

from unfold import games
from unfold.app.model import Model
from unfold.app.routes import ScreenName, ToPuzzle, ToScreen, address_of
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import game_choice, primary
from unfold.games.controls import go_button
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
        title, rules = f"How to play {game.title()}", games.load(game).help()
        if model.embedded:
            # From another game or the course, nothing would lead back to what was embedded.
            return Content(title, rules, play)
        course = go_button("course", address_of(ToScreen(ScreenName.LEARN)), "Try the course")
        return Content(title, (tabs, rules), (course, play))
