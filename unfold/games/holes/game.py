"""Holes, as the app and the command line see it."""

from unfold.games.game import Game
from unfold.games.holes import audit
from unfold.games.holes.help import how_to_play
from unfold.games.holes.making import daily, seeded
from unfold.games.holes.pictures import pictures
from unfold.games.holes.practice import adaptive
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.games.holes.released.levels import LEVELS
from unfold.games.holes.ui import HolesUi
from unfold.games.holes.view import view

GAME = Game(
    name="holes",
    levels=tuple(LEVELS),
    daily=daily,
    seeded=seeded,
    adaptive=adaptive,
    read=HolesPuzzle.read,
    table=HolesUi.resumed,
    review=HolesUi.reviewed,
    view=view,
    pictures=pictures,
    help=how_to_play,
    inspect=audit.inspect,
    inspect_year=audit.inspect_year,
    rest_days=audit.REST_DAYS,
)
