"""Small scenes of a day's puzzles: the one that is waiting, and the best that was made."""

from contextlib import suppress
from datetime import date
from functools import lru_cache

from unfold import games
from unfold.app.model import Model
from unfold.app.puzzles import puzzle_of
from unfold.errors import InputError
from unfold.games.listing import Listing
from unfold.games.puzzle import Dated
from unfold.markup import Markup
from unfold.records import results


def what_was_made(model: Model, game: Listing, day: date) -> Markup | None:
    """From the hardest level that was solved."""
    for level, result in reversed(results.results_on(model.storage, game.name, day).items()):
        if result.stars:
            with suppress(InputError):
                return _scene(Dated(game.name, day, level), result.ending)
    return None


def what_is_next(model: Model, game: Listing, day: date) -> Markup:
    waiting = results.unfinished(model.storage, game.name, day)
    made = None if waiting else what_was_made(model, game, day)
    return made or _scene(waiting[0] if waiting else Dated(game.name, day, game.levels[-1]))


@lru_cache(8)
def _scene(dated: Dated, ending: str = "") -> Markup:
    return games.load(dated.game).thumbnail(puzzle_of(dated), ending)
