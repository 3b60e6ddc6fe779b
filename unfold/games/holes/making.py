"""What the released generator makes, as puzzles."""

from datetime import date

from unfold.chance import Chance
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.games.holes.released.daily import Scorer, by_total, rolled
from unfold.games.holes.released.generator import Candidate, generate
from unfold.games.holes.released.levels import LEVELS
from unfold.games.puzzle import Daily


def daily(day: date, level: str, scorer: Scorer = by_total) -> Daily[HolesPuzzle]:
    seed, candidate = rolled(day, level, scorer)
    return Daily(day, level, seed, as_puzzle(candidate))


def seeded(level: str, chance: Chance) -> HolesPuzzle:
    return as_puzzle(generate(LEVELS[level], chance))


def as_puzzle(candidate: Candidate) -> HolesPuzzle:
    return HolesPuzzle(candidate.grid.size, candidate.grid.folds, candidate.punches)
