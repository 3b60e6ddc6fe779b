"""Endless puzzles. `#/practice/holes/adaptive` makes one, and goes on to its own link."""

from dataclasses import replace
from functools import partial

from unfold import games
from unfold.app.model import Model, Update
from unfold.app.routes import ADAPTIVE, Coded
from unfold.app.screens.widgets import Screen, back_and, choice, chosen, game_choice, titled
from unfold.chance import Chance
from unfold.games import codes
from unfold.games.events import Go, Store
from unfold.markup import tag
from unfold.records import log, saves


def enter(model: Model, argument: str) -> Update:
    if not argument:
        return model, []
    name, _, level = argument.partition("/")
    game = games.load(name)
    solves, _ = log.read(model.storage.get(log.KEY))
    last = model.opened and model.opened.place.key
    chance = Chance.from_text(f"PRACTICE_{model.clock}_{len(solves.entries)}_{last}")
    if level == ADAPTIVE and game.adaptive:
        make = partial(game.adaptive, solves.rating.wanted_difficulty, solves.weaknesses())
    else:
        game.check_level(level)
        make = partial(game.seeded, level)
    place = None
    while place is None or place.key == last:
        place = Coded(codes.encode(make(chance)))
    # An easy puzzle may have come up before, and should not open already solved.
    afresh = Store({saves.storage_key(place.key): None})
    # The last puzzle stays in view for the moment until the new address arrives.
    going = Go(f"{place.address()}?practice={level}", instead=True)
    return replace(model, panel=None), [afresh, going]


def view(model: Model, _argument: str) -> Screen:
    game, tabs = game_choice(model)
    levels = titled([ADAPTIVE] * bool(games.load(game).adaptive) + list(games.LEVELS[game]))
    level = chosen(model, "level", levels)
    about = (
        "Adaptive puzzles follow your skill, so that you solve about three in four at the first "
        "try. They bring back the kinds that catch you out."
        if level == ADAPTIVE
        else "As many puzzles as you like. They leave your daily streak alone."
    )
    body = (
        tabs,
        choice("level", "Level", levels, level),
        tag("p", about),
        tag("p", tag("a", "See your progress", href=f"#/progress?game={game}")),
    )
    return Screen("Practice", body, back_and(model, "go", "Start", f"#/practice/{game}/{level}"))
