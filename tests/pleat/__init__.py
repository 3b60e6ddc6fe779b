"""Pleat, the smallest whole game, and the pattern for a new one: count a folded strip's layers.

Its name begins as Punch's does, so it has another letter.
"""

from unfold.games.listing import Listing


def _load():
    from tests.pleat.game import GAME

    return GAME


LISTING = Listing("pleat", "l", ("short", "long"), _load)
