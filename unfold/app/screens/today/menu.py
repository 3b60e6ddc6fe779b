"""The menu."""

from unfold.app.model import Model
from unfold.app.screens.widgets import Screen
from unfold.markup import tag

_ITEMS = {
    "help": ("How to play", "The rules"),
    "stats": ("Statistics", "Streaks and stars"),
    "archive": ("Archive", "Every past day"),
    "practice": ("Practice", "Endless, adaptive"),
    "test": ("Timed test", "15 items, DAT style"),
    "progress": ("Progress", "Accuracy, speed"),
    "studio": ("Studio", "Make your own"),
    "print": ("Worksheets", "Print for a class"),
    "embed": ("Embed", "For your blog"),
    "settings": ("Settings", "Theme and sound"),
    "backup": ("Back up", "Export or import"),
}


def view(_model: Model, _argument: str) -> Screen:
    links = (
        tag("li", tag("a", tag("b", label), " ", tag("small", about), href=f"#/{name}"))
        for name, (label, about) in _ITEMS.items()
    )
    about = tag(
        "p",
        "No accounts, trackers or ads. Your progress stays on this device. ",
        tag("a", "Licences", href="licences.txt"),
        class_="aside",
    )
    return Screen("Menu", (tag("ul", links, class_="menu"), about))
