"""The large square in Holes: the answer grid, or the paper in motion."""

from functools import lru_cache

from unfold.draw import paper, scenes, signs
from unfold.draw.icons import icon
from unfold.games.controls import board_area
from unfold.games.events import Action
from unfold.games.holes.diagrams import crop_for
from unfold.games.holes.play import HolesPlay
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.games.holes.ui import STEPS, HolesUi, Shot
from unfold.markup import Markup, flag, join, tag
from unfold.paper.geometry import Cell
from unfold.paper.notation import cell_text, column_text


def board(ui: HolesUi) -> Markup:
    play, shot = ui.play, ui.shot
    puzzle, over = play.puzzle, play.is_over
    flat = not shot or (over and shot.folds == 0)
    if shot:
        why = play.explanation
        wrong = why.holes if why and why.folds == shot.folds > 0 else None
        scene = paper_in_motion(puzzle, shot, over, wrong)
    else:
        scene = _answer_sheet(puzzle, play.hints > 0, play.folds_closed)
    # Where paper overhangs the sheet, the drawing shrinks to fit and the names would mislead.
    named = flat or crop_for(puzzle) == scenes.Crop(0, 0, puzzle.size)
    square = tag(
        "div",
        _names(puzzle.size) if named else None,
        tag("div", scene, id=f"take-{ui.take}", class_="take"),
        _cells(ui, hidden=not flat),
        id="sheet",
        class_=f"sheet holes {shot.motion if shot else 'marking'}",
        data_action=None if flat or over else Action.CLOSE,
    )
    return board_area(square, data_style=f"--size:{puzzle.size}")


def verdict(play: HolesPlay, cell: Cell) -> str:
    if cell in play.marks:
        return "right" if cell in play.puzzle.holes else "extra"
    return "missed" if cell in play.puzzle.holes else ""


@lru_cache(16)
def paper_in_motion(
    puzzle: HolesPuzzle, shot: Shot, over: bool, imagined: frozenset[Cell] | None = None
) -> Markup:
    """`imagined` is where the player took the holes to be at this step."""
    sheet = puzzle.sheets[shot.folds]
    crop = scenes.Crop(0, 0, puzzle.size) if shot.folds == 0 else crop_for(puzzle)
    holes = puzzle.holes if over or shot.motion == "unfold" else frozenset()
    pattern = signs.crease_pattern(puzzle.sheets[-1]) if shot.folds == 0 else None
    if imagined is not None:
        real = set(puzzle.holes_after(shot.folds))
        pattern = join(
            map(signs.cross, sorted(imagined - real)),
            (paper.dot(cell, "overlooked") for cell in sorted(real - imagined)),
        )
    if shot.motion == "unfold":
        return scenes.swing(crop, sheet, puzzle.folds[shot.folds], holes, pattern, opening=True)
    if shot.motion == "fold":
        before, fold = puzzle.sheets[shot.folds - 1], puzzle.folds[shot.folds - 1]
        return scenes.swing(crop, before, fold, holes, pattern, announced=not over)
    punched = puzzle.holes if shot.motion == "punch" else holes
    return scenes.still(crop, sheet, punched, pattern)


@lru_cache(4)
def _answer_sheet(puzzle: HolesPuzzle, creases: bool, folds_closed: int) -> Markup:
    hints = []
    if folds_closed < len(puzzle.folds):
        hints.append(signs.outline(puzzle.sheets[folds_closed].footprint, "hinted-paper"))
        hints += (paper.dot(cell, "hinted-hole") for cell in puzzle.holes_after(folds_closed))
    if creases:
        hints.append(signs.crease_pattern(puzzle.sheets[-1]))
    return scenes.still(scenes.Crop(0, 0, puzzle.size), puzzle.sheets[0], over=join(hints))


@lru_cache(4)
def _names(size: int) -> Markup:
    columns = (tag("span", column_text(x)) for x in range(size))
    rows = (tag("span", str(y + 1)) for y in range(size))
    return join(
        tag("div", columns, class_="names of-columns", aria_hidden="true"),
        tag("div", rows, class_="names of-rows", aria_hidden="true"),
    )


def _cells(ui: HolesUi, hidden: bool) -> Markup:
    play, size = ui.play, ui.play.puzzle.size
    over = play.is_over
    cells = (
        _cell(cell, cell in play.marks, cell == ui.cursor, verdict(play, cell) if over else None)
        for cell in ((x, y) for y in range(size) for x in range(size))
    )
    return tag(
        "div",
        cells,
        id="cells",
        class_="cells over" if over else "cells",
        role="group",
        aria_label="The sheet, opened flat",
        data_keys=" ".join(STEPS),
        hidden=hidden,
    )


@lru_cache(512)
def _cell(cell: Cell, marked: bool, current: bool, result: str | None) -> Markup:
    name = cell_text(cell)
    return tag(
        "button",
        icon(result) if result else None,
        id=f"cell-{name}",
        type="button",
        role="checkbox",
        aria_checked=flag(marked),
        aria_disabled=result is not None and "true",
        aria_label=f"{name}, {result}" if result else name,
        tabindex=0 if current else -1,
        data_cell=name,
        data_action=Action.MARK,
        data_value=name,
    )
