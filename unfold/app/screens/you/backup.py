"""The screen for exporting and importing progress."""

from dataclasses import replace

from unfold.app.model import Model, Update
from unfold.app.screens.widgets import Screen, downloading
from unfold.errors import RefusedError
from unfold.games.controls import button
from unfold.games.events import Ask, Download, Event, Store
from unfold.markup import tag
from unfold.records import backup
from unfold.records.stored import ASIDE


def view(model: Model, _argument: str) -> Screen:
    picker = tag(
        "input", id="file", type="file", data_change="file", data_limit=str(backup.MAX_BYTES)
    )
    pasted = tag(
        "textarea",
        model.fields.get("pasted", ""),
        id="pasted",
        name="pasted",
        rows=2,
        data_change="field",
    )
    body = (
        tag(
            "p",
            "Your progress is only on this device, and a browser may clear it. "
            "Keep a copy, or use one to move to another device.",
        ),
        button("export", "export", "Export to a file"),
        tag("h3", "Import"),
        tag("p", "An import adds to what is here, and never removes anything."),
        tag("label", tag("span", "From a file"), picker, class_="field"),
        tag("label", tag("span", "Or paste its text"), pasted, class_="field"),
        button("import", "import", "Import the text"),
    )
    return Screen("Back up", body)


def update(model: Model, event: Event) -> Update | None:
    match event:
        case "export", _:
            name, text = f"unfold-{model.today}.json", backup.export(model.storage, model.today)
            return downloading(model, Download(name, "application/json", text))
        case "import", _:
            return _import(model, model.fields.get("pasted", "").encode(errors="replace"))
        case "file", content:
            return _import(model, content.encode("latin-1"))
        case "file-too-large", _:
            raise RefusedError(backup.TOO_LARGE)
        case "file-unreadable", _:
            raise RefusedError("The browser could not read that file.")
    return None


def _import(model: Model, data: bytes) -> Update:
    changes = backup.merge(model.storage, backup.parse(data))
    said = "Imported, and merged with what was here." if changes else "All of that is already here."
    if any(key.startswith(ASIDE) for key in changes):
        said += " Some of it could not be read, and is kept aside."
    return replace(model, said=said, fields={}), [Store(changes), Ask("persist")]
