"""What the released generator makes, as puzzles."""

from datetime import date

from unfold.chance import Chance
from unfold.games.punch.puzzle import PunchPuzzle
from unfold.games.punch.released.generator import generate, rolled
from unfold.games.puzzle import Daily


def daily(day: date, level: str) -> Daily[PunchPuzzle]:
    seed, (route, holes) = rolled(day, level)
    return Daily(day, level, seed, PunchPuzzle(route, holes))


def seeded(level: str, chance: Chance) -> PunchPuzzle:
    route, holes = generate(level, chance)
    return PunchPuzzle(route, holes)
