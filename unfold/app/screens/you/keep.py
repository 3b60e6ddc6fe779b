"""Moving from Safari, which erases progress, to the Home Screen, which starts with none."""

from dataclasses import dataclass, replace

from unfold.app.effects import Ask, Hand
from unfold.app.events import Event, FileRead, Handed, Stored
from unfold.app.model import Model, Update
from unfold.app.routes import HOME, ScreenName, ToScreen, address_of
from unfold.app.screens.screen import Content
from unfold.app.screens.widgets import primary, text_to_copy
from unfold.app.screens.you.backup import Backup
from unfold.errors import RefusedError
from unfold.games.events import Action, Press
from unfold.markup import tag
from unfold.records import backup

_WHY = (
    "Safari may erase a site’s progress after a week without a visit. "
    "It leaves alone what is on the Home Screen."
)
_STEPS = (
    "Here in Safari, tap “Copy my progress”.",
    "Tap Safari’s Share button, then “Add to Home Screen” (on a Mac, “Add to Dock”).",
    "Open Unfold from there, and tap “Bring your progress”.",
)


@dataclass(frozen=True)
class Keep(Backup):
    name = ScreenName.KEEP

    # Whether the progress is on show, since the browser would not copy it.
    to_copy: bool = False
    arrived: bool = False

    def view(self, model: Model) -> Content:
        by_file = tag(
            "p",
            "Or ",
            tag("a", "use a backup", href=address_of(ToScreen(ScreenName.BACKUP))),
            ".",
            class_="page-aside",
        )
        if model.device.safari == "on the Home Screen":
            how = (
                "In Safari, open Unfold, then You, Back up and Home Screen, and copy your "
                "progress. Then paste it here."
            )
            button = (
                primary(Action.GO, "Play", HOME)
                if self.arrived
                else primary(Action.PASTE, "Paste my progress")
            )
            return Content("Bring your progress", (tag("p", how), by_file), button)
        body = (
            tag("p", _WHY),
            tag("ol", (tag("li", step) for step in _STEPS)),
            text_to_copy("Your progress", backup.export(model.storage, model.today), rows=3)
            if self.to_copy
            else None,
            by_file,
        )
        return Content("Keep your streak", body, primary(Action.COPY, "Copy my progress"))

    def update(self, model: Model, event: Event) -> Update:
        match event:
            case Press(Action.COPY):
                return model, [Hand(backup.export(model.storage, model.today))]
            case Handed("refused") if not self.to_copy:
                return replace(self, to_copy=True).update(model, event)
            case Press(Action.PASTE):
                return model, [Ask("paste")]
            case FileRead("unreadable"):
                raise RefusedError("The browser would not paste. Try again, or use a backup.")
            case Stored(whole=True) if not self.arrived:
                return replace(self, arrived=True).update(model, event)
        return super().update(model, event)
