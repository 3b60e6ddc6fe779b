"""How an event changes the model, and what it asks of the page."""

from dataclasses import replace
from typing import assert_never

from unfold.app import navigation, session
from unfold.app.effects import Go
from unfold.app.events import Elapsed, Event, FileRead, Handed, News, Stored, Visit
from unfold.app.model import Model, Update
from unfold.app.routes import Address, ScreenName, ToScreen, address_of
from unfold.draw.words import clock_words
from unfold.errors import InputError
from unfold.games.effects import Focus, Patch, Redraw
from unfold.games.events import Action, Found, Press, Tick

_NOT_SAVING = "This browser is not saving progress."
_SORRY = "Sorry, something went wrong in the game. Your progress is safe."


def update(model: Model, event: Event) -> Update:
    match event:
        case Visit(address):
            arrived, effects = navigation.visit(model, address)
            return arrived, [Redraw(), *effects]
        case News():
            return _heard(model, event)
        case Press(Action.GO, address):
            return model, [Go(Address(address))]
        case Press(Action.DISMISS):
            return replace(model, notice=""), [Redraw()]
        case Press(Action.SKIP):
            return model, [Focus("sheet")]
        # What a puzzle was waiting for still reaches it beneath a screen.
        case _ if model.screen and not isinstance(event, Tick | Found):
            try:
                return model.screen.update(model, event)
            except InputError as error:
                return model.screen.saying(str(error)).shown(model)
        case Elapsed(seconds):
            return _elapsed(model, seconds)
        case Press(Action.SHARE):
            return model, [Go(address_of(ToScreen(ScreenName.SHARE)))]
        case FileRead() | Handed() | Stored():
            return model, []
    return session.handle(model, model.session, event) if model.session else (model, [])


def _heard(model: Model, news: News) -> Update:
    match news:
        case News.LEAVING:
            return model, session.time_saved(model)
        case News.RETURNED:
            return model, []
        case News.STORED_ELSEWHERE:
            caught_up, effects = session.catch_up(model)
            return caught_up, [Redraw(), *effects]
        case News.STORAGE_FAILED:
            if model.storage_failed:
                return model, []
            return replace(model, storage_failed=True, notice=_NOT_SAVING), [Redraw()]
        case News.CRASHED:
            return replace(model, session=None, screen=None, problem=_SORRY), [Redraw()]
    assert_never(news)


def _elapsed(model: Model, seconds: int) -> Update:
    texts = {"countdown": clock_words(model.clock.seconds_to_midnight)}
    if model.session and not model.session.play.is_over:
        later = model.session._replace(seconds=model.session.seconds + seconds)
        model = replace(model, session=later)
        texts["timer"] = clock_words(later.seconds)
    return model, [Patch({}, texts)]
