"""A puzzle on the page: the level tabs, the game's own table, and the way on."""

import re

from unfold import games
from unfold.app.model import Model, Opened
from unfold.app.routes import HOME, Coded, Dated, Place
from unfold.draw.words import clock_words
from unfold.games import codes
from unfold.games.controls import stars
from unfold.games.game import Surroundings
from unfold.markup import Child, Markup, tag
from unfold.records import results as history
from unfold.records import saves


def puzzle_view(model: Model, opened: Opened) -> Markup:
    place, table = opened.place, opened.table
    over = table.play.outcome != "playing"
    surroundings = Surroundings(
        newcomer=saves.played_key(model.game) not in model.storage,
        onward=_onward(model, opened) if over else ("", HOME),
        time=clock_words(opened.seconds),
    )
    return tag(
        "main",
        _levels(model, place) if isinstance(place, Dated) and not model.embedded else None,
        _practice_bar(model, opened.practice) if opened.practice else _title(place),
        games.load(model.game).view(table, surroundings),
        id="puzzle",
        data_puzzle=place.key,
        data_outcome=table.play.outcome,
    )


def puzzle_notice(model: Model, opened: Opened) -> Child:
    """A friend's claim, or else the offer of a new day."""
    if re.fullmatch("[0-9]{1,5}", claim := opened.query.get("beat", "")):
        theirs, lead = clock_words(int(claim)), int(claim) - opened.seconds
        if opened.table.play.outcome != "solved":
            return f"A friend says they solved this in {theirs}."
        if lead == 0:
            return f"A tie with your friend’s {theirs}!"
        if lead > 0:
            return f"You beat your friend’s {theirs} by {clock_words(lead)}!"
        return f"Your friend’s {theirs} stands, by {clock_words(-lead)}."
    place = opened.place
    # Play from the archive began after its day, and needs no such offer.
    if isinstance(place, Dated) and opened.started <= place.day < model.today:
        address = Dated(place.game, model.today).address(model.today)
        return tag("a", "Today’s puzzles are ready", id="new-day", href=address)
    return None


def _levels(model: Model, current: Dated) -> Markup:
    tabs, results = [], history.results_on(model.storage, current.game, current.day)
    for level in games.LEVELS[current.game]:
        place = current._replace(level=level)
        tabs.append(
            tag(
                "a",
                tag("span", level.title()),
                stars(results[level].stars) if level in results else None,
                id=f"level-{level}",
                href=place.address(model.today),
                aria_current=place == current and "page",
            )
        )
    return tag("nav", tabs, id="levels", aria_label="Levels")


def _title(place: Place) -> Child:
    title = codes.title_of(place.code) if isinstance(place, Coded) else ""
    return tag("h2", title, id="title", dir="auto") if title else None


def _practice_bar(model: Model, level: str) -> Markup:
    change = tag("a", f"Practice: {level}", href=f"#/practice?game={model.game}&level={level}")
    progress = tag("a", "Progress", href=f"#/progress?game={model.game}")
    return tag("nav", change, progress, id="practice", aria_label="Practice")


def _onward(model: Model, opened: Opened) -> tuple[Child, str]:
    """The day's next unfinished puzzle: harder levels first, then easier, then other games."""
    place = opened.place
    if opened.practice:
        return "Another", f"#/practice/{model.game}/{opened.practice}"
    if isinstance(place, Dated):
        levels = games.LEVELS[place.game]
        harder = levels[levels.index(place.level) + 1 :]
        waiting = model.unfinished(place.game, place.day)
        if following := min(waiting, key=lambda other: other.level not in harder, default=None):
            return f"Next: {following.level.title()}", following.address(model.today)
        for game in games.NAMES:
            if model.unfinished(game, place.day):
                return f"Next: {game.title()}", Dated(game, place.day).address(model.today)
        if place.day == model.today:
            left = tag("span", clock_words(model.clock.seconds_to_midnight), id="countdown")
            return tag("span", "New in ", left), "#/stats"
    return "Play today’s", HOME
