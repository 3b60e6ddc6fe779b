"""The Studio's paper: folded under the player's hand, and opened beside that."""

import re
from functools import lru_cache

from unfold.app.screens.make.studio_grip import ARROWS, Bench, Grip, Mode, first_spot
from unfold.draw import demo, exports, scenes
from unfold.draw.paper import coordinates, matrix, ring_path, stack
from unfold.games import slider
from unfold.games.controls import board_area, finger
from unfold.games.folding import preview
from unfold.markup import Child, Markup, join, number, part, tag
from unfold.paper.layers import Sheet, folded
from unfold.records.draft import Draft

KEYS = (*ARROWS, "Enter", "Space", "Backspace", "+", "=", "-", "r")
_KEYS_HELP = {
    Mode.FOLD: "Arrows move. Enter takes hold, and lets go.",
    Mode.PUNCH: "Arrows move. Enter punches.",
    Mode.CUT: "Arrows. Enter: a corner. Twice: cut.",
}
_STAMP_KEYS_HELP = "Arrows, Enter. + − resize. R turns."
# With more layers, the browser could not repeat a line on each of them in time.
_MOST_ECHOES = 32


def folded_paper(bench: Bench, grip: Grip) -> Markup:
    crop, keys = bench.crop, _STAMP_KEYS_HELP if bench.stamps else _KEYS_HELP[bench.mode]
    square = tag(
        "div",
        _close_up(bench.work, crop) if bench.mode == Mode.CUT else _on_the_guides(bench, grip),
        tag("span", crop.plane("studio-signs", _signs(bench, grip))),
        _first_cut(bench) if _needs_showing(bench, grip) else None,
        tag("small", keys, id="keys", class_="sheet-keys"),
        id="sheet",
        class_=f"sheet in-layers studio-{bench.mode}",
        role="application",
        aria_label="The folded paper",
        aria_describedby="keys",
        tabindex=0,
        data_drag=True,
        data_keys=" ".join(KEYS),
    )
    return board_area(part(square))


def opened_paper(work: Draft, position: slider.Position) -> Markup:
    crop = scenes.Crop(0, 0, work.size)
    echoes = None if any(position) else crop.plane("studio-signs", _echoes(work.sheet))
    square = tag(
        "div",
        _opened(work, position.closed, position.turn > 0),
        echoes,
        id="opened",
        class_="sheet",
        role="img",
        aria_label=demo.opened_words(work.left),
        data_style=position.style,
    )
    return board_area(part(square), element_id="opened-board")


@lru_cache(1)
def three_ways(work: Draft) -> Markup:
    _, crop, creases = exports.picture("creases", work.sheet)
    pictures = {
        "Folded": scenes.alone(work.sheet, scenes.Wear(work.left)),
        "Creases": tag("span", crop.plane("paper", creases), class_="scene"),
        "Opened": _opened(work, 0, False),
    }
    figures = (tag("figure", scene, tag("figcaption", name)) for name, scene in pictures.items())
    return tag("div", figures, id="views", class_="mat gallery studio-views")


@lru_cache(2)
def _opened(work: Draft, closed: int, is_held: bool) -> Markup:
    crop, wear = scenes.Crop(0, 0, work.size), scenes.Wear(work.left, work.sheet)
    sheet = folded(work.size, work.folds[:closed])
    if is_held:
        return scenes.swing(crop, sheet, work.folds[closed], "held", wear)
    still = scenes.still(crop, sheet, wear)
    # One layer's is too thin to see, and the page would have to read all its corners once more.
    return still if closed else _without("thickness", still)


@lru_cache(1)
def _close_up(work: Draft, crop: scenes.Crop) -> Markup:
    # Thickness is measured in cells, and this close it would hide small cuts. CSS stands in for it.
    paper = crop.plane("paper", _without("shade|thickness", stack(work.sheet.layers, work.left)))
    return tag("span", paper, class_="scene studio-close-up")


def _without(kinds: str, drawing: Markup) -> Markup:
    return Markup(re.sub(f'<path class="(?:{kinds})"[^>]*></path>', "", drawing))


def _on_the_guides(bench: Bench, grip: Grip) -> Child:
    work, crop, patch = bench.work, bench.crop, grip.patch(bench)
    guides = preview.desk(work.size, margin=0), preview.guide_numbers(work.size, gap=0.3)
    return (
        tag("span", crop.plane("desk", guides), class_="scene"),
        preview.resting(crop, work.sheet, work.sheet.footprint, patch, scenes.Wear(work.left)),
        preview.overlay(patch),
    )


def _needs_showing(bench: Bench, grip: Grip) -> bool:
    drawing = bench.mode == Mode.CUT and not bench.stamps
    return drawing and not (bench.work.cuts or grip.is_busy or grip.cursor)


def _first_cut(bench: Bench) -> Child:
    (x, y), (left, top, side) = first_spot(bench.work), bench.crop
    place = f"--x:{number((x - left) / side)};--y:{number((y - top) / side)}"
    loop = tag("span", tag("i"), class_="studio-loop", data_style=place)
    return loop, finger("a finger draws a loop on the paper.", data_style=place, data_looping=True)


def _signs(bench: Bench, grip: Grip) -> Child:
    def dots(kind: str, *spots: tuple[float, float]) -> Child:
        path = "".join(f"M{coordinates(spot)}h0" for spot in spots)
        return (tag("path", class_=f"{kind} {tone}", d=path) for tone in ("pale", "dark"))

    return (
        tag("defs", tag("path", id="trace", class_="studio-trace", d=grip.trace(bench))),
        (tag("use", href="#trace", class_=f"studio-line {tone}") for tone in ("pale", "dark")),
        dots("studio-corners", *grip.corners),
        dots("studio-cursor", grip.cursor) if grip.cursor else None,
    )


@lru_cache(1)
def _echoes(sheet: Sheet) -> Markup:
    """The line that is being drawn, as it falls on each layer. The browser keeps these in step."""
    return join(
        (
            tag("clipPath", tag("path", d=ring_path([piece])), id=f"facet-{index}"),
            tag(
                "g",
                tag(
                    "use",
                    href="#trace",
                    class_="studio-line echo",
                    transform=matrix(motion.undone),
                ),
                clip_path=f"url(#facet-{index})",
            ),
        )
        for index, (piece, motion) in enumerate(sheet.layers)
        if len(sheet.layers) <= _MOST_ECHOES
    )
