"""What the Studio says when it has no news."""

from unfold.app.demo_codes import demo_of
from unfold.app.screens.make.studio_grip import Bench, Grip, Mode
from unfold.draw.demo import summary
from unfold.draw.words import counted
from unfold.markup import Markup, tag
from unfold.records.draft import Draft


def tally(work: Draft) -> Markup:
    layers = "" if work.cuts or work.punches else f", {counted(len(work.sheet.layers), 'layer')}"
    return tag("span", summary(demo_of(work)) + layers, role="status")


def advice(bench: Bench, grip: Grip) -> str:
    if bench.mode == Mode.FOLD:
        drag = "Drag" if bench.work.steps else "Pick a starter, or drag"
        return f"{drag} the paper to fold it."
    if bench.mode == Mode.PUNCH:
        return "Tap to punch. Tap a hole to take it back."
    if bench.stamps:
        return f"Tap to stamp a {bench.blade}. On a crease, half of one opens whole."
    if grip.corners:
        return "Tap the next corner. End at an edge, or where you began."
    return "Draw from edge to edge, or draw a loop. Or tap each corner."
