"""Opening a puzzle, and saving each move made on it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from unfold import games
from unfold.app.model import Model, Opened, Update
from unfold.app.routes import ADAPTIVE, Coded, Dated, Place
from unfold.draw.words import date_words
from unfold.errors import InputError, RefusedError
from unfold.games import codes
from unfold.games.events import Ask, Event, Go, Sound, Store
from unfold.games.game import Puzzle
from unfold.records import log, saves, settings
from unfold.records import results as history
from unfold.records.stored import Changes, set_aside
from unfold.records.streaks import counts_for_streak

_PRACTICE_KEPT = 20


def open_puzzle(model: Model, place: Place, query: Mapping[str, str]) -> Update:
    if isinstance(place, Dated):
        check_open(place.day, model.today)
        if result := history.result_of(model.storage, place):
            with suppress(InputError):
                table = games.load(place.game).review(_puzzle_at(place), result.ending)
                opened = Opened(place, table, model.today, result.seconds, query)
                return replace(model, opened=opened), []
    key = saves.storage_key(place.key)
    kept: Changes = {}
    if (text := model.storage.get(key)) is not None:
        try:
            save = saves.Save.read(text)
            opened = Opened(place, save.table(), save.started, save.seconds, query)
            return replace(model, opened=opened), []
        except InputError:
            kept = set_aside(key, text) | {key: None}
    puzzle = _puzzle_at(place)
    opened = Opened(place, games.load(puzzle.game).table(puzzle, ()), model.today, 0, query)
    if kept:
        notice = "A save could not be read. It is kept aside, and this puzzle starts afresh."
        return replace(model, opened=opened, notice=notice), [Store(kept)]
    return replace(model, opened=opened), []


def check_open(day: date, today: date) -> None:
    # Tomorrow opens, since a friend may be a time zone ahead.
    if (day - today).days > 1:
        opening = date_words(day - timedelta(1), today)
        raise RefusedError(f"The puzzles for {date_words(day, today)} open on {opening}.")


def play(model: Model, opened: Opened, event: Event) -> Update:
    table, effects = opened.table.handle(event)
    moved = table.play.moves != opened.table.play.moves
    if table is not opened.table:
        model = replace(model, opened=(opened := opened._replace(table=table)))
    if moved and table.play.outcome == "playing":
        effects.append(Store(saved(opened)))
    elif moved:
        effects.append(Store(_finished(model, opened)))
        # An address with no level would now mean the next puzzle, and Back could not return here.
        effects.append(Go(opened.address(model.today), instead=True))
        if table.play.outcome == "solved":
            effects.append(Sound("win"))
        if saves.played_key(model.game) not in model.storage and not model.embedded:
            effects.append(Ask("persist"))
    return model, [
        effect
        for effect in effects
        if not isinstance(effect, Sound) or settings.read(model.storage)["sound"] == "on"
    ]


def saved(opened: Opened) -> Changes:
    current = opened.table.play
    save = saves.Save(codes.encode(current.puzzle), current.moves, opened.started, opened.seconds)
    return {saves.storage_key(opened.place.key): save.text}


def _finished(model: Model, opened: Opened) -> Changes:
    place, current = opened.place, opened.table.play
    played: Changes = {saves.played_key(model.game): "1"} | _logged(model, opened)
    if isinstance(place, Coded):
        return saved(opened) | played
    counts = current.stars > 0 and counts_for_streak(place.day, opened.started, model.today)
    result = history.Result(current.stars, opened.seconds, counts, current.ending)
    packed = history.record(model.storage, place, result)
    return packed | {saves.storage_key(place.key): None} | played


def _logged(model: Model, opened: Opened) -> Changes:
    place, current = opened.place, opened.table.play
    solves, _ = log.read(model.storage.get(log.KEY))
    features = current.puzzle.features()
    row: dict[str, object] = {
        "date": model.today,
        "game": model.game,
        "mode": "daily" if isinstance(place, Dated) else "practice" if opened.practice else "link",
        "level": place.level if isinstance(place, Dated) else opened.practice,
        "stars": current.stars,
        "seconds": opened.seconds,
        "mistake": current.mistake,
        "code": codes.encode(current.puzzle),
        **features,
    }
    if opened.practice == ADAPTIVE:
        row["rating"] = solves.rating.value
        rating = solves.rating.after(features["difficulty"], current.stars == 3)
        solves = solves._replace(rating=rating)
    solves = solves.added(row)
    dropped = _old_practice(solves, model.game) if opened.practice else {}
    return log.write(model.storage, solves) | dropped


def _old_practice(solves: log.Log, game: str) -> Changes:
    """Endless practice would fill the storage, so only the latest puzzles keep their saves."""
    practised = [row["code"] for row in solves.rows(game) if row["mode"] == "practice"]
    old = set(practised[-_PRACTICE_KEPT - 1 : -_PRACTICE_KEPT]) - set(practised[-_PRACTICE_KEPT:])
    return dict.fromkeys(saves.storage_key(Coded(code).key) for code in old)


def _puzzle_at(place: Place) -> Puzzle:
    if isinstance(place, Coded):
        return codes.decode(place.code)
    return games.load(place.game).daily(place.day, place.level).puzzle
