"""Sets of puzzles: from a seed, from a date, or just one from its code."""

from datetime import date
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from unfold import games
from unfold.errors import RefusedError
from unfold.games import codes
from unfold.games.puzzle import Puzzle
from unfold.games.released.sets import seeded_set

MOST_PUZZLES = 60
LONGEST_SEED = 40


class Task(NamedTuple):
    level: str
    puzzle: Puzzle


class PuzzleSet(NamedTuple):
    title: str
    tasks: tuple[Task, ...]


@lru_cache(2)
def from_seed(name: str, level: str, count: int, seed: str) -> PuzzleSet:
    games.listing(name).check_level(level)
    if len(seed) > LONGEST_SEED or not seed.isprintable():
        raise RefusedError(f"A seed is up to {LONGEST_SEED} printable characters.")
    puzzles = islice(seeded_set(name, level, seed, games.load(name).seeded), count)
    return PuzzleSet(f"{name.title()}, {level}, set {seed}", tuple(Task(level, p) for p in puzzles))


def from_date(day: date, name: str | None, level: str | None = None) -> PuzzleSet:
    tasks = (
        Task(each, game.daily(day, each).puzzle) for game, each in games.chosen_levels(name, level)
    )
    return PuzzleSet(f"Puzzles for {day}", tuple(tasks))


@lru_cache(1)
def from_code(code: str) -> PuzzleSet:
    puzzle = codes.decode(code)
    return PuzzleSet(codes.title_of(code) or puzzle.game.title(), (Task("", puzzle),))
