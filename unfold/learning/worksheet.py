"""Worksheets: puzzles, then a square to cut out and fold, then the answer key."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from unfold import games
from unfold.draw.paper import line_path, stack
from unfold.draw.picture import BLACK_AND_WHITE, Picture, cell_names, standalone
from unfold.draw.scenes import Crop
from unfold.errors import RefusedError
from unfold.games import codes
from unfold.games.game import Puzzle
from unfold.games.released.sets import seeded_set
from unfold.markup import Child, Markup, join, tag
from unfold.paper.geometry import Fold, chord, square
from unfold.paper.layers import folded

PAPERS = {"a4": "A4", "letter": "Letter"}
MOST_PUZZLES = 60
LONGEST_SEED = 40
_PUZZLES_A_PAGE = 4
_ANSWERS_A_PAGE = 6
_TASKS = {
    "holes": "The sheet is folded, then punched. Draw where the holes are once it is unfolded.",
    "crease": "Fold the sheet on its guides until it covers just the shaded shape.",
    "punch": "Fold the sheet on its guides so that one punch makes these holes.",
}


class Task(NamedTuple):
    level: str
    puzzle: Puzzle


class Worksheet(NamedTuple):
    title: str
    tasks: tuple[Task, ...]


@lru_cache(2)
def from_seed(name: str, level: str, count: int, seed: str) -> Worksheet:
    game = games.load(name)
    game.check_level(level)
    if len(seed) > LONGEST_SEED or not seed.isprintable():
        raise RefusedError(f"A seed is up to {LONGEST_SEED} printable characters.")
    puzzles = islice(seeded_set(name, level, seed, game.seeded), count)
    return Worksheet(f"{name.title()}, {level}, set {seed}", tuple(Task(level, p) for p in puzzles))


def from_date(day: date, name: str | None, level: str | None = None) -> Worksheet:
    tasks = (
        Task(each, game.daily(day, each).puzzle) for game, each in games.chosen_levels(name, level)
    )
    return Worksheet(f"Puzzles for {day}", tuple(tasks))


@lru_cache(1)
def from_code(code: str) -> Worksheet:
    puzzle = codes.decode(code)
    return Worksheet(codes.title_of(code) or puzzle.game.title(), (Task("", puzzle),))


def pages(worksheet: Worksheet, paper: str) -> Markup:
    numbered = list(enumerate(worksheet.tasks, 1))
    sizes = sorted({int(task.puzzle.features()["size"]) for task in worksheet.tasks})

    def page(heading: str, body: Child, note: str = "") -> Markup:
        top = tag("div", tag("h3", f"Unfold · {heading}"), tag("span", note), class_="heading")
        return tag("section", top, body)

    return tag(
        "div",
        (
            page(worksheet.title, (_task(*pair, answered=False) for pair in group), "Name")
            for group in _groups(numbered, _PUZZLES_A_PAGE)
        ),
        (page(f"Cut out and fold: {size} × {size}", _cut_out(size)) for size in sizes),
        (
            page(
                f"Answers: {worksheet.title}",
                tag("div", (_task(*p, answered=True) for p in group), class_="key"),
            )
            for group in _groups(numbered, _ANSWERS_A_PAGE)
        ),
        class_=f"worksheet {paper}",
    )


def _groups(tasks: list[tuple[int, Task]], size: int) -> Iterator[list[tuple[int, Task]]]:
    return (tasks[start : start + size] for start in range(0, len(tasks), size))


def _task(number: int, task: Task, answered: bool) -> Markup:
    game = games.load(task.puzzle.game)
    drawn = [
        standalone([picture], BLACK_AND_WHITE) for picture in game.pictures(task.puzzle, answered)
    ]
    # With one picture there is room beside it to sketch the folds.
    blanks = None
    if len(drawn) == 1 and not answered:
        features = task.puzzle.features()
        size = int(features["size"])
        blank = stack(folded(size, ()).layers)
        steps = (
            Picture(f"Fold {n + 1}", Crop(0, 0, size), blank) for n in range(int(features["folds"]))
        )
        blanks = [standalone([step], BLACK_AND_WHITE) for step in steps]
    words = None if answered else f" {_TASKS[game.name]}"
    name = f"{game.name.title()}, {task.level}" if task.level else game.name.title()
    label = tag(
        "p", tag("b", f"{number}. {name}."), words, " Draw each crease." if blanks else None
    )
    return tag("div", label, tag("div", blanks, drawn), class_="task")


def _cut_out(size: int) -> Markup:
    diagonals = (
        chord(square(0, size), Fold(1, slope, c))
        for slope in (1, -1)
        for c in range(-size, 2 * size)
    )
    guides = tag("path", d=line_path(diagonals), stroke="#aaa", stroke_width=size / 900)
    content = join(stack(folded(size, ()).layers), guides, cell_names(size))
    return tag(
        "div",
        standalone([Picture("", Crop(0, 0, size), content)], BLACK_AND_WHITE),
        class_="cut-out",
    )
