"""Punch, as the app and the command line see it."""

from unfold.games.game import Game
from unfold.games.punch import audit
from unfold.games.punch.help import how_to_play
from unfold.games.punch.making import daily, seeded
from unfold.games.punch.pictures import pictures
from unfold.games.punch.play import PunchPlay
from unfold.games.punch.puzzle import PunchPuzzle
from unfold.games.punch.released.generator import LEVELS
from unfold.games.punch.released.solver import BOARD
from unfold.games.punch.ui import PunchUi
from unfold.games.punch.view import view

GAME = Game(
    name="punch",
    levels=tuple(LEVELS),
    daily=daily,
    seeded=seeded,
    read=PunchPuzzle.read,
    table=lambda puzzle, moves: PunchUi.after(PunchPlay(puzzle), moves),
    review=lambda puzzle, ending: PunchUi.laid_out(PunchPlay(puzzle).ended(ending)),
    view=view,
    pictures=pictures,
    help=how_to_play,
    inspect=audit.inspect,
    sheet_size=BOARD.size,
    rest_days=audit.REST_DAYS,
)
