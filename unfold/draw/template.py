"""A template to print: how to fold, where to cut, and what comes out.

One em is 4 mm in print, as on a worksheet, so a width in ems is a true size.
"""

from unfold.draw import exports
from unfold.draw.demo import Demo, summary
from unfold.draw.demo_files import steps_of
from unfold.draw.picture import BLACK_AND_WHITE, Picture, dressed, offcuts, standalone
from unfold.draw.scenes import Crop
from unfold.draw.words import pieces_words
from unfold.markup import Child, Markup, number, tag

_MILLIMETRES_AN_EM = 4
# In millimetres: the room on A4 and Letter alike for the folded paper, under the steps.
_WIDEST, _TALLEST = 182, 150
_PEN, _RULE = 0.3, 50
_COLOURS = BLACK_AND_WHITE | {"back": "#e4e4e4"}


def template(demo: Demo, side: int, paper: str) -> Markup:
    """For a square of paper that is `side` millimetres wide."""
    size = f"{side / 10:g} cm square"

    def page(heading: str, *body: Child) -> Markup:
        top = tag("div", tag("h3", f"Unfold · {heading}"), tag("span", size), class_="heading")
        return tag("section", top, body)

    steps = [standalone([step], _COLOURS) for step in steps_of(demo)]
    crowding = "few" if len(steps) <= 6 else "many" if len(steps) <= 12 else "most"
    first = page(
        summary(demo),
        _step("How to fold.", "Fold on each dashed line, the way the arrow goes."),
        tag("div", steps, class_=f"template-steps {crowding}"),
        _where_to_cut(demo, side),
    )
    second = page("Or fold this page", _square(demo, side), _outcome(demo))
    return tag("div", first, second, class_=f"worksheet template {paper}")


def _step(name: str, *words: str) -> Markup:
    return tag("p", tag("b", name), " ", " ".join(words))


def _where_to_cut(demo: Demo, side: int) -> Child:
    sheet, scale = demo.sheets[-1], side / demo.size
    xs, ys = zip(*(map(float, corner) for corner in sheet.footprint.rings[0]), strict=True)
    box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    fit = min(1, _WIDEST / (box[2] * scale), _TALLEST / (box[3] * scale))
    size = "It is true size." if fit == 1 else "It is shrunk to fit; the next page is true size."
    if not (demo.punches or demo.cuts):
        words = _step("The folded paper.", size)
    else:
        words = _step("Where to cut.", "Take the dark parts out, through every layer.", size)
    content = offcuts(sheet, demo.left)
    return words, _to_scale("The folded paper", content, box, scale * fit), _rule()


def _square(demo: Demo, side: int) -> Child:
    # Folds come toward the viewer, so it is the back that ends up outside.
    content = (
        offcuts(demo.sheets[0], demo.left),
        exports.crease_lines(demo.sheets[-1], from_behind=True),
    )
    back = tag("g", content, transform=f"matrix(-1 0 0 1 {demo.size} 0)")
    return (
        _step(
            "Cut out the square.",
            "Lay it face down, with this edge at the top, and fold as before.",
            "The print ends up outside, where it shows you what to take out.",
        ),
        _to_scale("The square", back, (0, 0, demo.size, demo.size), side / demo.size),
    )


def _outcome(demo: Demo) -> Child:
    flat = demo.sheets[0]
    opened = Picture("", Crop(0, 0, demo.size), offcuts(flat, demo.left))
    words = _step("What comes out.", pieces_words(demo.left.pieces))
    return tag("div", standalone([opened], _COLOURS), words, class_="template-outcome")


def _to_scale(
    name: str, content: Markup, box: tuple[float, float, float, float], scale: float
) -> Markup:
    """`scale` is in millimetres to a cell."""
    width, height = (f"{number(length * scale / _MILLIMETRES_AN_EM)}em" for length in box[2:])
    return tag(
        "svg",
        dressed(content, _PEN / scale, _COLOURS),
        class_="template-to-scale",
        viewBox=" ".join(map(number, box)),
        data_style=f"width:{width};height:{height}",
        stroke_linejoin="round",
        role="img",
        aria_label=name,
    )


def _rule() -> Markup:
    words = f"Print at 100%, so that this line is {_RULE / 10:g} cm long."
    bar = tag("i", data_style=f"width:{_RULE / _MILLIMETRES_AN_EM}em")
    return tag("p", bar, words, class_="template-rule")
