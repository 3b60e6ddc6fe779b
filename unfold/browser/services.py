"""What the browser can do for the player: share, copy, download, read a file, persist, print."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript import document
from pyscript.ffi import to_js

from unfold.app.effects import Ask, Download, Hand
from unfold.app.events import FileRead, Handed


async def hand(effect: Hand) -> Handed:
    if effect.by_share_sheet and hasattr(js.navigator, "share"):
        try:
            await js.navigator.share(to_js({"text": effect.text}))
            return Handed("shared")
        except JsException as error:
            if error.name == "AbortError":
                return Handed("cancelled")
    with suppress(JsException, AttributeError):
        await js.navigator.clipboard.writeText(effect.text)
        return Handed("copied")
    if area := document.getElementById("to-copy"):
        area.focus()
        area.select()
    return Handed("refused")


def download(effect: Download) -> None:
    blob = js.Blob.new(to_js([effect.text]), to_js({"type": effect.media_type}))
    link = document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), effect.name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)


async def read_file(picker: Any) -> FileRead:
    file = picker.files.item(0)
    # Otherwise choosing the same file again would be no change.
    picker.value = ""
    if file.size > int(picker.dataset.limit):
        return FileRead("too large")
    try:
        return FileRead((await file.arrayBuffer()).to_bytes())
    except JsException:
        return FileRead("unreadable")


async def ask(effect: Ask) -> None:
    # Either may be missing or forbidden, and the game goes on all the same.
    with suppress(JsException, AttributeError):
        if effect.request == "print":
            js.print()
        else:
            await js.navigator.storage.persist()
