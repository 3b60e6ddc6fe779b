"""How to play Holes."""

from functools import cache

from unfold.draw import scenes, signs
from unfold.draw.icons import icon
from unfold.games.controls import example, instructions
from unfold.games.holes.puzzle import HolesPuzzle
from unfold.markup import Markup, tag

# Smaller than any daily puzzle, so that it is never mistaken for one or gives one away.
_EXAMPLE = HolesPuzzle.read("2 R1 b1")
_CROP = scenes.Crop(0, 0, _EXAMPLE.size)


@cache
def first_example() -> Markup:
    """A small sheet that folds, is punched and opens again."""
    flat, fold = _EXAMPLE.sheets[0], _EXAMPLE.folds[0]
    scene = scenes.swing(_CROP, flat, fold, _EXAMPLE.holes)
    return example(scene, "a sheet is folded in half and punched once, and opens with two holes.")


def legend() -> Markup:
    keys = (tag("span", icon(result), result) for result in ("right", "missed", "extra"))
    return tag("span", keys, class_="legend")


def how_to_play() -> Markup:
    flat, folded = _EXAMPLE.sheets
    pictures = {
        "Fold": scenes.still(_CROP, flat, over=signs.instruction(flat, _EXAMPLE.folds[0])),
        "Punch": scenes.still(_CROP, folded, _EXAMPLE.holes),
        "Unfold": scenes.still(_CROP, flat, _EXAMPLE.holes, signs.crease_pattern(folded)),
    }
    return instructions(
        pictures,
        "A sheet is folded, then punched through every layer. "
        "Tap each cell that will have a hole once the sheet is opened flat.",
        "Tap a diagram to see it move, or Replay for them all.",
        "You have three tries. A wrong one tells you how many marks are right.",
        "Each wrong try or hint costs a star, but a solved puzzle always earns one.",
        "On a keyboard, the arrows move about the grid and Space marks a cell.",
    )
