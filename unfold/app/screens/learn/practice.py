"""Endless puzzles: choosing which, and making the next."""

from functools import partial

from unfold import games
from unfold.app.effects import Effect, Go, Store
from unfold.app.model import Model, practice_levels
from unfold.app.routes import ADAPTIVE, ScreenName, ToPractice, ToPuzzle, ToScreen, address_of
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import choice, game_choice, primary, titled
from unfold.chance import Chance
from unfold.games import codes
from unfold.games.events import Action, FieldName
from unfold.games.puzzle import Coded
from unfold.learning.tallies import weaknesses
from unfold.markup import tag
from unfold.records import answers, log, saves, viewed


class Practice(Screen):
    name = ScreenName.PRACTICE
    place = ScreenName.LEARN

    def view(self, model: Model) -> Content:
        game, tabs = game_choice(model, self)
        levels = titled(practice_levels(game))
        level = self.chosen(FieldName.LEVEL, levels)
        about = (
            "Adaptive puzzles follow your skill, so that you solve about three in four at the "
            "first try. They bring back the kinds that catch you out."
            if level == ADAPTIVE
            else "As many puzzles as you like. They leave your daily streak alone."
        )
        progress = address_of(ToScreen(ScreenName.YOU, {FieldName.GAME: game}))
        body = (
            tabs,
            choice(FieldName.LEVEL, "Level", levels, level),
            tag("p", about),
            tag("p", tag("a", "See your progress", href=progress)),
        )
        starting = address_of(ToPractice(game, level))
        return Content("Practice", body, primary(Action.GO, "Start", starting))


def start(model: Model, route: ToPractice) -> list[Effect]:
    """Makes a puzzle, and goes on to its own address."""
    game = games.load(route.game)
    solves, _ = log.read(model.storage.get(log.KEY))
    last = model.puzzle_id and model.puzzle_id.key
    chance = Chance.from_text(f"PRACTICE_{model.clock}_{len(solves.entries)}_{last}")
    if route.level == ADAPTIVE and game.adaptive:
        usual_mistakes = weaknesses([*answers.every(model.storage), *solves.solves(route.game)])
        make = partial(game.adaptive, solves.rating.wanted_difficulty, usual_mistakes)
    else:
        games.listing(route.game).check_level(route.level)
        make = partial(game.practice, route.level)
    coded = None
    while coded is None or coded.key == last:
        coded = Coded(codes.encode(make(chance)))
    # An easy puzzle may have come up before, and should not open already solved.
    afresh = Store({saves.storage_key(coded): None} | viewed.forget(model.storage, coded))
    return [afresh, Go(address_of(ToPuzzle(coded, practice=route.level)), instead=True)]
