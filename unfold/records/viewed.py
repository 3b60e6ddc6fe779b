"""Time spent on puzzles that have no move yet, and so no save. See docs/formats.md."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from unfold.games.puzzle import PuzzleId
from unfold.records.stored import PREFIX, Changes, Storage, dumped, loaded, replacing

KEY = f"{PREFIX}viewed"
_MOST_KEPT = 40


class Viewed(NamedTuple):
    started: date
    seconds: int


def read(storage: Storage, puzzle_id: PuzzleId) -> Viewed | None:
    match (_puzzles(storage) or {}).get(puzzle_id.key):
        case [str(started), int(seconds)] if 0 <= seconds < 10**9:
            with suppress(ValueError):
                return Viewed(date.fromisoformat(started), seconds)
    return None


def write(storage: Storage, puzzle_id: PuzzleId, viewed: Viewed) -> Changes:
    entry = puzzle_id.key, [viewed.started.isoformat(), viewed.seconds]
    puzzles = dict([*_others(storage, puzzle_id), entry][-_MOST_KEPT:])
    return replacing(storage, KEY, dumped(puzzles=puzzles), _puzzles(storage) is not None)


def forget(storage: Storage, puzzle_id: PuzzleId) -> Changes:
    if not read(storage, puzzle_id):
        return {}
    others = dict(_others(storage, puzzle_id))
    return {KEY: dumped(puzzles=others) if others else None}


def _others(storage: Storage, puzzle_id: PuzzleId) -> list[tuple[str, object]]:
    return [entry for entry in (_puzzles(storage) or {}).items() if entry[0] != puzzle_id.key]


def _puzzles(storage: Storage) -> dict[str, object] | None:
    puzzles = (loaded(storage.get(KEY)) or {}).get("puzzles")
    return puzzles if isinstance(puzzles, dict) else None
