"""Crease, as the app and the command line see it."""

from unfold.games.crease import audit
from unfold.games.crease.help import how_to_play
from unfold.games.crease.making import daily, seeded
from unfold.games.crease.pictures import pictures
from unfold.games.crease.puzzle import CreasePlay, CreasePuzzle
from unfold.games.crease.released.levels import BOARD, LEVELS
from unfold.games.crease.view import view
from unfold.games.folding.ui import FoldingUi
from unfold.games.game import Game

GAME = Game(
    name="crease",
    levels=tuple(LEVELS),
    daily=daily,
    seeded=seeded,
    read=CreasePuzzle.read,
    table=lambda puzzle, moves: FoldingUi.after(CreasePlay(puzzle), moves),
    review=lambda puzzle, ending: FoldingUi.laid_out(CreasePlay(puzzle).ended(ending)),
    view=view,
    pictures=pictures,
    help=how_to_play,
    inspect=audit.inspect,
    sheet_size=BOARD.size,
    rest_days=audit.REST_DAYS,
)
