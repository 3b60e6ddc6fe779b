"""How to play the game that is open."""

from unfold import games
from unfold.app.model import Model
from unfold.app.screens.widgets import Screen, game_choice


def view(model: Model, _argument: str) -> Screen:
    game, tabs = game_choice(model)
    return Screen(f"How to play {game.title()}", (tabs, games.load(game).help()))
