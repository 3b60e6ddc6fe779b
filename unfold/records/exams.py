"""One sitting of the timed test, as it is stored. See docs/formats.md."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from unfold.records.stored import PREFIX, Changes, Storage, dumped, loaded, replacing

SITTINGS = f"{PREFIX}test:"
ITEMS = 15
TIME_LIMIT = 600


class Sitting(NamedTuple):
    # A letter for each item, or a hyphen where none is chosen.
    answers: str = "-" * ITEMS
    timed: bool = True
    seconds: int = 0
    at: int = 0
    # The day on which it was handed in or ran out of time, and the score then.
    ended: date | None = None
    right: int = 0

    @property
    def over(self) -> bool:
        return self.ended is not None

    def answered(self, letter: str) -> "Sitting":
        return self._replace(answers=self.answers[: self.at] + letter + self.answers[self.at + 1 :])


def read(storage: Storage, seed: str) -> Sitting | None:
    match loaded(storage.get(SITTINGS + seed)):
        case {
            "answers": str(answers),
            "timed": bool(timed),
            "seconds": int(seconds),
            "at": int(at),
            "ended": str(ended),
            "right": int(right),
        } if (
            re.fullmatch(f"[-A-E]{{{ITEMS}}}", answers) and 0 <= at < ITEMS and 0 <= seconds < 10**9
        ):
            with suppress(ValueError):
                day = date.fromisoformat(ended) if ended else None
                return Sitting(answers, timed, seconds, at, day, right)
    return None


def every(storage: Storage) -> Iterator[tuple[str, Sitting]]:
    """Each readable sitting, with its test's seed."""
    seeds = (key.removeprefix(SITTINGS) for key in sorted(storage) if key.startswith(SITTINGS))
    return ((seed, sitting) for seed in seeds if (sitting := read(storage, seed)))


def write(storage: Storage, seed: str, sitting: Sitting) -> Changes:
    readable = read(storage, seed) is not None
    text = dumped(**sitting._asdict() | {"ended": str(sitting.ended or "")})
    return replacing(storage, SITTINGS + seed, text, readable)
