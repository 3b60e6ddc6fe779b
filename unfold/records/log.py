"""The solve log: a line for each finished puzzle, with its features. See docs/formats.md."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from unfold.learning.rating import Rating
from unfold.learning.tallies import Solve, Total
from unfold.records.stored import PREFIX, Changes, Storage, dumped, loaded, replacing

KEY = f"{PREFIX}log"
CAP = 1000
FEATURES = (
    *("size", "folds", "effective_folds", "diagonals", "off_centre", "missing_layers"),
    *("punches", "holes", "score", "difficulty"),
)
COLUMNS = (
    "date",
    "game",
    "mode",
    "level",
    "stars",
    "seconds",
    "mistake",
    "rating",
    "code",
    *FEATURES,
)
# Nothing that passes this can be taken for a formula, so an entry is also a safe line of CSV.
_ENTRY = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2},[a-z]+,[a-z]+,[a-z]*,[0-3],[0-9]{1,9},[a-z]*,[.0-9]*,"
    rf"[1-9][-_A-Za-z0-9]*(,[.0-9]*){{{len(FEATURES)}}}"
)
_TOTAL = re.compile("[0-9]{4}-[0-9]{2} [a-z]+ [-a-z]+")


class Log(NamedTuple):
    entries: tuple[str, ...] = ()
    # What became of the entries up to the date `through`, by "month game kind-of-fold".
    totals: Mapping[str, Total] = {}
    through: str = ""
    rating: Rating = Rating()

    def solves(self, game: str) -> list[Solve]:
        return [solve for solve in map(_solve, self.entries) if solve.game == game]

    def earlier(self, game: str) -> list[tuple[str, str, Total]]:
        """The totals that stand for old entries, each after its month and its kind of fold."""
        keyed = ((key.split(), total) for key, total in self.totals.items())
        return [(month, kind, total) for (month, name, kind), total in keyed if name == game]

    def csv(self) -> str:
        return "".join(f"{line}\r\n" for line in (",".join(COLUMNS), *self.entries))

    def added(self, row: Mapping[str, object]) -> "Log":
        values = (row.get(column, "") for column in COLUMNS)
        entry = ",".join(f"{v:g}" if isinstance(v, float) else str(v) for v in values)
        return self._replace(entries=(*self.entries, entry))._capped()

    def merged(self, other: "Log") -> "Log":
        """Totals cannot show which plays two logs share, so the larger of each is kept."""
        through = max(self.through, other.through)
        mine, theirs = self._totalled(through), other._totalled(through)
        totals = {
            key: max(mine.totals.get(key, Total()), theirs.totals.get(key, Total()))
            for key in (*mine.totals, *theirs.totals)
        }
        new = (entry for entry in theirs.entries if entry not in mine.entries)
        entries = tuple(sorted((*mine.entries, *new), key=lambda entry: entry[:10]))
        rating = max(self.rating, other.rating, key=lambda each: each.plays)
        return Log(entries, totals, through, rating)._capped()

    def _capped(self) -> "Log":
        if len(self.entries) <= CAP:
            return self
        return self._totalled(sorted(entry[:10] for entry in self.entries)[-CAP - 1])

    def _totalled(self, through: str) -> "Log":
        totals = dict(self.totals)
        for solve in (_solve(entry) for entry in self.entries if entry[:10] <= through):
            key = f"{solve.month} {solve.game} {solve.fold_kind}"
            totals[key] = totals.get(key, Total()).plus(solve.total)
        kept = tuple(entry for entry in self.entries if entry[:10] > through)
        return Log(kept, totals, max(through, self.through), self.rating)


def read(text: str | None) -> tuple[Log, bool]:
    """The log, and whether that is all of it. The lines of a damaged log are still found."""
    match loaded(text):
        case {
            "entries": list(entries),
            "totals": dict(totals),
            "through": str(through),
            "rating": [int() | float() as value, int(plays)],
        } if (
            all(isinstance(entry, str) and _ENTRY.fullmatch(entry) for entry in entries)
            and all(_TOTAL.fullmatch(key) and _is_total(total) for key, total in totals.items())
            and 0 <= value <= 100
            and 0 <= plays < 10**9
        ):
            typed = {key: Total(*total) for key, total in totals.items()}
            return Log(tuple(entries), typed, through, Rating(value, plays)), True
    found = re.finditer(f'"({_ENTRY.pattern})"', text or "")
    return Log(tuple(entry[1] for entry in found)), text is None


def write(storage: Storage, log: Log) -> Changes:
    return replacing(storage, KEY, dumped(**log._asdict()), readable=read(storage.get(KEY))[1])


def _is_total(value: object) -> bool:
    match value:
        case [int(plays), int(clean), int(seconds)]:
            return 0 <= clean <= plays < 10**9 and 0 <= seconds < 10**12
    return False


def _solve(entry: str) -> Solve:
    row = dict(zip(COLUMNS, entry.split(","), strict=True))
    if row["diagonals"].strip("0"):
        fold_kind = "diagonal"
    else:
        fold_kind = "off-centre" if row["off_centre"].strip("0") else "centre"
    stars, seconds = int(row["stars"]), int(row["seconds"])
    return Solve(
        row["date"],
        row["game"],
        row["mode"],
        row["code"],
        stars,
        seconds,
        row["mistake"],
        fold_kind,
    )
