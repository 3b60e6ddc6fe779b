"""A puzzle on the page: the level tabs, the game's own table, and the way on."""

from unfold import games
from unfold.app.model import Model, Session
from unfold.app.routes import (
    HOME,
    Address,
    ScreenName,
    ToPractice,
    ToPuzzle,
    ToScreen,
    address_of,
)
from unfold.draw.words import clock_words
from unfold.games import codes
from unfold.games.controls import stars
from unfold.games.events import FieldName
from unfold.games.puzzle import Coded, Dated, PuzzleId
from unfold.games.ui import Surroundings
from unfold.markup import Child, Markup, tag
from unfold.records import results, saves


def puzzle_view(model: Model, session: Session) -> Markup:
    puzzle_id, play = session.puzzle_id, session.play
    surroundings = Surroundings(
        newcomer=saves.played_key(model.game) not in model.storage,
        onward=onward(model, session)[0] if play.is_over else None,
        time=clock_words(session.seconds),
    )
    return tag(
        "main",
        _levels(model, puzzle_id) if isinstance(puzzle_id, Dated) and not model.embedded else None,
        _practice_bar(model, session.practice) if session.practice else _title(puzzle_id),
        games.load(model.game).view(session.ui, surroundings),
        id="puzzle",
        data_puzzle=puzzle_id.key,
        data_outcome=play.outcome,
        data_mistake=play.outcome == "failed" and (play.blamed or "none"),
    )


def puzzle_notice(model: Model, session: Session) -> Child:
    """The offer of a new day, or else a friend's claim."""
    if session.is_overtaken(model.today):
        address = model.address(ToPuzzle(Dated(model.game, model.today)))
        return tag("a", "Today’s puzzles are ready", id="new-day", href=address)
    if (claim := session.route.beat) is not None:
        theirs, lead = clock_words(claim), claim - session.seconds
        if session.play.outcome != "solved":
            return f"A friend says they solved this in {theirs}."
        if lead == 0:
            return f"A tie with your friend’s {theirs}!"
        if lead > 0:
            return f"You beat your friend’s {theirs} by {clock_words(lead)}!"
        return f"Your friend’s {theirs} stands, by {clock_words(-lead)}."
    return None


def _levels(model: Model, current: Dated) -> Markup:
    tabs, finished = [], results.results_on(model.storage, current.game, current.day)
    for level in games.listing(current.game).levels:
        dated = current._replace(level=level)
        tabs.append(
            tag(
                "a",
                tag("span", level.title()),
                stars(finished[level].stars) if level in finished else None,
                id=f"level-{level}",
                href=model.address(ToPuzzle(dated)),
                aria_current=dated == current and "page",
            )
        )
    return tag("nav", tabs, id="levels", aria_label="Levels")


def _title(puzzle_id: PuzzleId) -> Child:
    title = codes.title_of(puzzle_id.code) if isinstance(puzzle_id, Coded) else ""
    return tag("h2", title, id="title", dir="auto") if title else None


def _practice_bar(model: Model, level: str) -> Markup:
    choices = ToScreen(ScreenName.PRACTICE, {FieldName.GAME: model.game, FieldName.LEVEL: level})
    progress = ToScreen(ScreenName.PROGRESS, {FieldName.GAME: model.game})
    return tag(
        "nav",
        tag("a", f"Practice: {level}", href=address_of(choices)),
        tag("a", "Progress", href=address_of(progress)),
        id="practice",
        aria_label="Practice",
    )


def onward(model: Model, session: Session) -> tuple[Child, Address]:
    """The day's next unfinished puzzle: harder levels first, then easier, then other games."""
    dated = session.puzzle_id
    if session.practice:
        return "Another", address_of(ToPractice(model.game, session.practice))
    if session.is_overtaken(model.today):
        return "Play today’s", model.address(ToPuzzle(Dated(model.game, model.today)))
    if isinstance(dated, Dated):
        levels = games.listing(dated.game).levels
        harder = levels[levels.index(dated.level) + 1 :]
        waiting = results.unfinished(model.storage, dated.game, dated.day)
        if following := min(waiting, key=lambda other: other.level not in harder, default=None):
            return f"Next: {following.level.title()}", model.address(ToPuzzle(following))
        for game in games.CATALOGUE.values():
            if results.unfinished(model.storage, game.name, dated.day):
                return f"Next: {game.title}", model.address(ToPuzzle(Dated(game.name, dated.day)))
        if dated.day == model.today:
            left = tag("span", clock_words(model.clock.seconds_to_midnight), id="countdown")
            return tag("span", "New in ", left), address_of(ToScreen(ScreenName.STATS))
    return "Play today’s", HOME
