"""The answers given to an exam, and its clock. See docs/formats.md."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from unfold.games.exam import ITEMS, LETTERS, NO_ANSWER
from unfold.records.stored import PREFIX, Changes, Storage, dumped, loaded, replacing

EXAMS = f"{PREFIX}test:"
TIME_LIMIT = 600


class ExamSave(NamedTuple):
    # A letter for each item, or NO_ANSWER.
    answers: str = NO_ANSWER * ITEMS
    timed: bool = True
    seconds: int = 0
    at: int = 0
    # The day on which it was handed in or ran out of time, and the score then.
    ended: date | None = None
    right: int = 0
    # When that was, in seconds since 1970; 0 if it is not known.
    ended_at: int = 0

    @property
    def over(self) -> bool:
        return self.ended is not None

    def answered(self, letter: str) -> "ExamSave":
        return self._replace(answers=self.answers[: self.at] + letter + self.answers[self.at + 1 :])


def read(storage: Storage, name: str) -> ExamSave | None:
    match fields := loaded(storage.get(EXAMS + name)) or {}:
        case {
            "answers": str(answers),
            "timed": bool(timed),
            "seconds": int(seconds),
            "at": int(at),
            "ended": str(ended),
            "right": int(right),
        } if (
            re.fullmatch(f"[{NO_ANSWER}{LETTERS}]{{{ITEMS}}}", answers)
            and 0 <= at < ITEMS
            and 0 <= seconds < 10**9
        ):
            with suppress(ValueError):
                day = date.fromisoformat(ended) if ended else None
                moment = fields.get("ended_at")
                ended_at = moment if isinstance(moment, int) else 0
                return ExamSave(answers, timed, seconds, at, day, right, ended_at)
    return None


def every(storage: Storage) -> Iterator[tuple[str, ExamSave]]:
    """Each that is readable, after its exam's name."""
    names = (key.removeprefix(EXAMS) for key in sorted(storage) if key.startswith(EXAMS))
    return ((name, save) for name in names if (save := read(storage, name)))


def write(storage: Storage, name: str, save: ExamSave) -> Changes:
    readable = read(storage, name) is not None
    text = dumped(**save._asdict() | {"ended": str(save.ended or "")})
    return replacing(storage, EXAMS + name, text, readable)
