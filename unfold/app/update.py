"""How an event changes the model, and what it asks of the page."""

from contextlib import suppress
from dataclasses import replace

from unfold import games
from unfold.app import screens as panels
from unfold.app import session as playing
from unfold.app.model import Model, Opened, Update
from unfold.app.routes import HOME, Dated, Panel, Place, parse_query, parse_route
from unfold.draw.words import clock_words
from unfold.errors import InputError
from unfold.games.events import Event, Focus, Go, Patch, Store
from unfold.records import results as history
from unfold.records import saves

_NOT_SAVING = "This browser is not saving progress."


def update(model: Model, event: Event) -> Update:
    match event:
        case "address", address:
            return _visit(model, address)
        case "go", address:
            return model, [Go(address)]
        case "second", count:
            return _second(model, int(count or 1))
        case "leave", _ if model.opened and _is_in_play(model.opened):
            return _leave(model, model.opened)
        case "stored-elsewhere", _:
            return _catch_up(model)
        case "storage-failed", _ if not model.storage_failed:
            return replace(model, storage_failed=True, notice=_NOT_SAVING), []
        case "dismiss", _:
            return replace(model, notice=""), []
        case "skip", _:
            return model, [Focus("sheet")]
        case "crashed", _:
            problem = "Sorry, something went wrong in the game. Your progress is safe."
            return replace(model, opened=None, panel=None, problem=problem), []
        case (("leave" | "storage-failed"), _):
            return model, []
        case _ if model.panel and event.action != "tick":
            return panels.update(model, model.panel, event)
        case "share", _:
            return model, [Go("#/share")]
        case _ if model.opened and event.action != "return":
            return playing.play(model, model.opened, event)
    return model, []


def _visit(model: Model, address: str) -> Update:
    left = replace(panels.leave(model), problem="")
    try:
        route = parse_route(address, model.today)
        if isinstance(route, Panel):
            beneath, effects = (left, []) if left.opened else _visit(left, HOME)
            entered, more = panels.enter(beneath, route, parse_query(address))
            return entered, [*effects, Focus("page-title"), *more]
        place, query = _with_level(model, route), parse_query(address)
        if left.opened and left.opened.place == place:
            back, effects = _catch_up(replace(left, opened=left.opened._replace(query=query)))
            return back, [*effects, Focus("menu")] if model.panel else effects
        arrived, effects = playing.open_puzzle(left, place, query)
        # Whoever goes on from a finished puzzle wants the next board, not the button they pressed.
        moving_on = left.opened and not _is_in_play(left.opened) and not model.panel
        return arrived, [*effects, Focus("sheet")] if moving_on else effects
    except InputError as error:
        return replace(left, opened=None, problem=str(error)), []


def _with_level(model: Model, place: Place) -> Place:
    if not isinstance(place, Dated) or place.level:
        return place
    hardest = place._replace(level=games.LEVELS[place.game][-1])
    return next(iter(model.unfinished(place.game, place.day)), hardest)


def _is_in_play(opened: Opened) -> bool:
    return opened.table.play.outcome == "playing"


def _second(model: Model, count: int) -> Update:
    """The page sends this each second that it is in view."""
    texts = {"countdown": clock_words(model.clock.seconds_to_midnight)}
    if model.panel:
        model, effects = panels.update(model, model.panel, Event("second"))
        return model, effects or [Patch({}, texts)]
    if model.opened and _is_in_play(model.opened):
        seconds = model.opened.seconds + count
        model = replace(model, opened=model.opened._replace(seconds=seconds))
        texts["timer"] = clock_words(seconds)
    return model, [Patch({}, texts)]


def _leave(model: Model, opened: Opened) -> Update:
    """Saves the time spent since the last move, unless another tab has moved on."""
    with suppress(InputError):
        save = _stored_save(model, opened)
        if save.moves == opened.table.play.moves and save.seconds < opened.seconds:
            return model, [Store(playing.saved(opened))]
    return model, []


def _catch_up(model: Model) -> Update:
    """Follows what another tab, or an import, has done to the open puzzle."""
    if (opened := model.opened) and _is_in_play(opened):
        place = opened.place
        finished = isinstance(place, Dated) and history.result_of(model.storage, place)
        with suppress(InputError):
            if finished or _stored_save(model, opened).moves != opened.table.play.moves:
                return playing.open_puzzle(model, place, opened.query)
    return replace(model), []


def _stored_save(model: Model, opened: Opened) -> saves.Save:
    return saves.Save.read(model.storage.get(saves.storage_key(opened.place.key), ""))
