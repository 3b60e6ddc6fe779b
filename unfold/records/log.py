"""The solve log: a line for each finished puzzle, with its features. See docs/formats.md."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from unfold.learning.rating import Rating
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


class Total(NamedTuple):
    plays: int = 0
    # Those solved with all three stars: at the first try, or at par, with no hint.
    clean: int = 0
    seconds: int = 0

    def plus(self, other: "Total") -> "Total":
        return Total(*map(sum, zip(self, other, strict=True)))


class Log(NamedTuple):
    entries: tuple[str, ...] = ()
    # What became of the entries up to the date `through`, by "month game kind-of-fold".
    totals: Mapping[str, Total] = {}
    through: str = ""
    rating: Rating = Rating()

    def rows(self, game: str) -> list[dict[str, str]]:
        return [row for row in map(_row, self.entries) if row["game"] == game]

    def weaknesses(self) -> list[str]:
        """The two mistakes most often made of late."""
        recent = Counter(row["mistake"] for row in self.rows("holes")[-40:] if row["mistake"])
        return [kind for kind, _ in recent.most_common(2)]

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
        for row in (_row(entry) for entry in self.entries if entry[:10] <= through):
            key = f"{row['date'][:7]} {row['game']} {fold_kind(row)}"
            totals[key] = totals.get(key, Total()).plus(total_of([row]))
        kept = tuple(entry for entry in self.entries if entry[:10] > through)
        return Log(kept, totals, max(through, self.through), self.rating)


def fold_kind(row: Mapping[str, str]) -> str:
    """The hardest kind of fold in the puzzle."""
    if row["diagonals"].strip("0"):
        return "diagonal"
    return "off-centre" if row["off_centre"].strip("0") else "centre"


def total_of(rows: Iterable[Mapping[str, str]]) -> Total:
    total = Total()
    for row in rows:
        total = total.plus(Total(1, row["stars"] == "3", int(row["seconds"])))
    return total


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


def _row(entry: str) -> dict[str, str]:
    return dict(zip(COLUMNS, entry.split(","), strict=True))
