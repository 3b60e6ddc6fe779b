"""A result to pass on, with no spoiler in it."""

from unfold import games
from unfold.app.model import Model, Opened, Update
from unfold.app.routes import Dated
from unfold.app.screens.widgets import Screen, back_and, choice, chosen, text_to_copy
from unfold.draw.words import clock_words, date_words
from unfold.games.events import Event, Hand
from unfold.games.released.days import day_number
from unfold.records import results as history

_SCOPES = {"puzzle": "This puzzle", "day": "The whole day"}
_TIMES = {"yes": "With a time to beat", "no": "Without"}


def view(model: Model, _argument: str) -> Screen:
    opened = model.opened
    if opened is None:
        return Screen("Share", "There is no puzzle open to share.")
    scope, timed = chosen(model, "scope", _SCOPES), chosen(model, "time", _TIMES)
    body = (
        choice("scope", "Result", _SCOPES, scope) if isinstance(opened.place, Dated) else None,
        choice("time", "Time", _TIMES, timed) if opened.table.play.stars else None,
        text_to_copy("What your friend gets", share_text(model, opened), rows=7),
    )
    return Screen("Share", body, back_and(model, "share", "Share"))


def update(model: Model, event: Event) -> Update | None:
    if event.action == "share" and model.opened:
        return model, [Hand(share_text(model, model.opened), by_share_sheet=True)]
    return None


def share_text(model: Model, opened: Opened) -> str:
    place, play = opened.place, opened.table.play
    timed = play.stars > 0 and chosen(model, "time", _TIMES) == "yes"
    link = model.site + place.address() + (f"?beat={opened.seconds}" if timed else "")
    name = f"a {model.game.title()} puzzle on Unfold"
    if isinstance(place, Dated):
        number = day_number(place.day)
        issue = (
            f"Unfold No. {number}"
            if number > 0
            else f"Unfold, {date_words(place.day, model.today)}"
        )
        if chosen(model, "scope", _SCOPES) == "day":
            return "\n".join([*_day_lines(model, place, issue), link])
        name = f"{place.level} {model.game.title()} in {issue}"
    if not play.stars:
        verb = "am trying" if play.outcome == "playing" else "was beaten by"
        return f"I {verb} {name}. Can you solve it?\n{link}"
    time = f" in {clock_words(opened.seconds)}" if timed else ""
    return f"I solved {name}{time}, for {play.stars} of 3 stars. {_stars(play.stars)}\n{link}"


def _day_lines(model: Model, place: Dated, issue: str) -> list[str]:
    lines, won = [], 0
    for game in games.NAMES:
        results = history.results_on(model.storage, game, place.day)
        won += sum(result.stars for result in results.values())
        if results:
            levels = (f"{level} {result.stars}★" for level, result in results.items())
            lines.append(f"{game.title()}: {', '.join(levels)}.")
    possible = 3 * sum(map(len, games.LEVELS.values()))
    return [f"I won {won} of {possible} stars in {issue}.", *lines]


def _stars(count: int) -> str:
    return "★" * count + "☆" * (3 - count)
