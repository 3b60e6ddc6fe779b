"""What the released generator makes, as puzzles."""

from datetime import date

from unfold.chance import Chance
from unfold.games.crease.puzzle import CreasePuzzle
from unfold.games.crease.released.daily import rolled
from unfold.games.crease.released.generator import generate
from unfold.games.crease.released.levels import LEVELS
from unfold.games.puzzle import Daily


def daily(day: date, level: str) -> Daily[CreasePuzzle]:
    seed, route = rolled(day, level)
    return Daily(day, level, seed, CreasePuzzle(route))


def seeded(level: str, chance: Chance) -> CreasePuzzle:
    return CreasePuzzle(generate(LEVELS[level], chance, None).route)
