"""Accuracy and time over the days and by kind of fold, from the solve log."""

from collections import Counter
from collections.abc import Callable, Mapping

from unfold.app.model import Model, Update
from unfold.app.screens.learn.exam_list import finished_tests
from unfold.app.screens.widgets import Screen, back_and, downloading, game_choice, table
from unfold.draw.chart import bar_chart
from unfold.draw.words import MONTHS, clock_words
from unfold.games.events import Download, Event
from unfold.games.holes.mistakes import KINDS
from unfold.markup import Child, tag
from unfold.records import log

_DAYS = 21
_HEADS = ("Played", "Three stars", "Mean time")


def view(model: Model, _argument: str) -> Screen:
    game, tabs = game_choice(model)
    solves, _ = log.read(model.storage.get(log.KEY))
    rows = solves.rows(game)
    earlier = [(key.split(), total) for key, total in solves.totals.items() if f" {game} " in key]
    tests = finished_tests(model) if game == "holes" else None
    if not rows and not earlier:
        waiting = tag("p", "Finish a puzzle, and it will show here.")
        return Screen("Progress", (tabs, waiting, tests))

    def grouped(
        group_of: Callable[[Mapping[str, str]], str], part: int | None
    ) -> dict[str, log.Total]:
        parts = [(group_of(row), log.total_of([row])) for row in rows]
        parts += [(key[part], total) for key, total in earlier if part is not None]
        groups: dict[str, log.Total] = {}
        for name, total in sorted(parts):
            groups[name] = groups.get(name, log.Total()).plus(total)
        return groups

    days = list(grouped(lambda row: row["date"], None).items())[-_DAYS:]
    mistakes = Counter(row["mistake"] for row in rows if row["mistake"] in KINDS).most_common(4)
    body = (
        tabs,
        _charts("by day", {_day_name(day): total for day, total in days}),
        _charts(
            "by hardest kind of fold",
            {k.capitalize(): t for k, t in grouped(log.fold_kind, 2).items()},
        ),
        table(
            "By month",
            ("Month", *_HEADS),
            (_cells(*pair) for pair in grouped(lambda row: row["date"][:7], 0).items()),
        ),
        table(
            "Usual mistakes",
            ("Mistake", "Times"),
            ((KINDS[kind][0], str(n)) for kind, n in mistakes),
        )
        if mistakes
        else None,
        tests,
        tag(
            "p",
            f"The log keeps your last {log.CAP:,} puzzles. Older ones become monthly totals.",
            class_="aside",
        ),
    )
    return Screen("Progress", body, back_and(model, "export", "Export as CSV"))


def update(model: Model, event: Event) -> Update | None:
    if event.action != "export":
        return None
    name, text = f"unfold-log-{model.today}.csv", log.read(model.storage.get(log.KEY))[0].csv()
    return downloading(model, Download(name, "text/csv", text))


def _charts(grouping: str, totals: Mapping[str, log.Total]) -> Child:
    shares = {name: _percent(total) for name, total in totals.items()}
    times = {name: _mean_seconds(total) for name, total in totals.items()}
    return (
        totals
        and (
            bar_chart(f"Three-star solves, {grouping}", shares, lambda value: f"{value}%", top=100),
            bar_chart(f"Mean time, {grouping}", times, clock_words, top=max(times.values())),
        )
    ) or None


def _cells(name: str, total: log.Total) -> tuple[str, ...]:
    return name, str(total.plays), f"{_percent(total)}%", clock_words(_mean_seconds(total))


def _percent(total: log.Total) -> int:
    return round(100 * total.clean / max(total.plays, 1))


def _mean_seconds(total: log.Total) -> int:
    return total.seconds // max(total.plays, 1)


def _day_name(day: str) -> str:
    return f"{int(day[8:])} {MONTHS[(int(day[5:7]) - 1) % 12]}"
