"""Any folded and punched sheet, seen three ways: folded, as a crease pattern, and opened flat."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import cos, sin, tau

from unfold.draw.paper import HOLE_RADIUS, line_path, ring_path, stack
from unfold.draw.picture import Picture, on_the_desk, standalone
from unfold.draw.scenes import Crop
from unfold.errors import RefusedError
from unfold.markup import Markup, join, tag
from unfold.paper.geometry import Cell, Polygon, centre, contains, edges, line_through, split
from unfold.paper.layers import Layer, Sheet, folded
from unfold.paper.notation import cell_text

VIEWS = {"folded": "Folded", "creases": "Creases", "holes": "Holes"}
_RIM = tuple(
    (
        Fraction(round(1000 * HOLE_RADIUS * cos(a)), 1000),
        Fraction(round(1000 * HOLE_RADIUS * sin(a)), 1000),
    )
    for a in (tau * step / 32 for step in range(32))
)


def check_punch(sheet: Sheet, cell: Cell) -> None:
    if not any(contains(piece, motion.move_back(centre(cell))) for piece, motion in sheet.layers):
        raise RefusedError(f"There is no paper at {cell_text(cell)} to punch.")


def picture(view: str, sheet: Sheet, punches: Sequence[Cell] = ()) -> Picture:
    flat = folded(sheet.size, ())
    if view == "folded":
        content = join(on_the_desk(sheet), holes_on_top(sheet, punches))
        return Picture(VIEWS[view], Crop.around([flat, sheet]), content)
    if view == "creases":
        creases = sheet.creases()
        over = join(
            tag("path", class_=kind, d=line_path(c.ends for c in creases if c.valley == valley))
            for kind, valley in (("crease", True), ("mountain", False))
        )
    else:
        over = join(_hole(cut) for _, cut in _cuts(sheet, punches))
    return Picture(VIEWS[view], Crop(0, 0, sheet.size), join(stack(flat.layers), over))


def svg_file(view: str, sheet: Sheet, punches: Sequence[Cell]) -> str:
    return str(standalone([picture(view, sheet, punches)._replace(caption="")]))


def holes_on_top(sheet: Sheet, punches: Sequence[Cell]) -> Markup:
    moved = (tuple(map(layer.motion.move, cut)) for layer, cut in _cuts(sheet, punches))
    return join(dict.fromkeys(map(_hole, moved)))


def _hole(cut: Polygon) -> Markup:
    return tag("path", class_="hole", d=ring_path([cut]))


def _cuts(sheet: Sheet, punches: Sequence[Cell]) -> Iterator[tuple[Layer, Polygon]]:
    """What each punch takes from each layer. Off the guides, that can be any part of a disc."""
    for layer in sheet.layers:
        xs, ys = zip(*layer.piece, strict=True)
        for cell in punches:
            x, y = layer.motion.move_back(centre(cell))
            if max(min(xs) - x, x - max(xs), min(ys) - y, y - max(ys)) < HOLE_RADIUS:
                cut: Polygon = tuple((x + dx, y + dy) for dx, dy in _RIM)
                for start, end in edges(layer.piece):
                    cut = cut and split(cut, line_through(start, end))[1]
                if cut:
                    yield layer, cut
