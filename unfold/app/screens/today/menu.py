"""The menu."""

from unfold.app.model import Model
from unfold.app.routes import (
    ScreenName,
    ToScreen,
    address_of,
)
from unfold.app.screens.screen import Content, Screen
from unfold.markup import tag

_ITEMS = {
    ScreenName.HELP: ("How to play", "The rules"),
    ScreenName.STATS: ("Statistics", "Streaks and stars"),
    ScreenName.ARCHIVE: ("Archive", "Every past day"),
    ScreenName.PRACTICE: ("Practice", "Endless, adaptive"),
    ScreenName.EXAM: ("Timed test", "15 items, DAT style"),
    ScreenName.PROGRESS: ("Progress", "Accuracy, speed"),
    ScreenName.STUDIO: ("Studio", "Make your own"),
    ScreenName.WORKSHEETS: ("Worksheets", "Print for a class"),
    ScreenName.EMBED: ("Embed", "For your blog"),
    ScreenName.SETTINGS: ("Settings", "Theme and sound"),
    ScreenName.BACKUP: ("Back up", "Export or import"),
}


class Menu(Screen):
    name = ScreenName.MENU

    def view(self, _model: Model) -> Content:
        links = (
            tag("a", tag("b", label), " ", tag("small", about), href=address_of(ToScreen(name)))
            for name, (label, about) in _ITEMS.items()
        )
        about = tag(
            "p",
            "No accounts, trackers or ads. Your progress stays on this device. ",
            tag("a", "Licences", href="licences.txt"),
            class_="aside",
        )
        return Content(
            "Menu", (tag("ul", (tag("li", link) for link in links), class_="menu"), about)
        )
