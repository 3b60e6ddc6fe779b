"""Going to an address: leaving the screen that is open, and opening what the address means."""

from dataclasses import replace

from unfold import games
from unfold.app import session
from unfold.app.model import Model, Update
from unfold.app.routes import HOME, Home, ToPractice, ToPuzzle, route_of
from unfold.app.screens import screen_for
from unfold.errors import InputError
from unfold.games.effects import Focus
from unfold.games.puzzle import Dated
from unfold.records import results


def visit(model: Model, address: str) -> Update:
    left = _left(model)
    try:
        route = route_of(address, model.today)
        if isinstance(route, Home):
            route = ToPuzzle(Dated(games.first().name, model.today))
        if isinstance(route, ToPuzzle):
            return _arrive(left, _with_level(model, route), from_a_screen=model.screen is not None)
        beneath, effects = (left, []) if left.session else visit(left, HOME)
        if isinstance(route, ToPractice):
            from unfold.app.screens.learn.practice import start

            return beneath, [*effects, *start(beneath, route)]
        screen = screen_for(route)
        fields = {**left.forms.get(screen.name, {}), **route.presets}
        entered, more = replace(screen, fields=fields).enter(beneath)
        return entered, [*effects, Focus("page-title"), *more]
    except InputError as error:
        return replace(left, session=None, problem=str(error)), []


def _left(model: Model) -> Model:
    forms = model.forms
    if model.screen and model.screen.keeps_fields:
        forms = {**forms, model.screen.name: model.screen.fields}
    return replace(model, screen=None, forms=forms, problem="")


def _arrive(model: Model, route: ToPuzzle, from_a_screen: bool) -> Update:
    earlier = model.session
    if earlier and earlier.puzzle_id == route.puzzle_id:
        back, effects = session.catch_up(replace(model, session=earlier._replace(route=route)))
        return back, [*effects, Focus("menu")] if from_a_screen else effects
    arrived, effects = session.begin(model, route)
    # Whoever goes on from a finished puzzle wants the next board, not the button they pressed.
    moving_on = earlier and earlier.play.is_over and not from_a_screen
    return arrived, [*effects, Focus("sheet")] if moving_on else effects


def _with_level(model: Model, route: ToPuzzle) -> ToPuzzle:
    dated = route.puzzle_id
    if not isinstance(dated, Dated) or dated.level:
        return route
    hardest = dated._replace(level=games.listing(dated.game).levels[-1])
    waiting = results.unfinished(model.storage, dated.game, dated.day)
    return route._replace(puzzle_id=next(iter(waiting), hardest))
