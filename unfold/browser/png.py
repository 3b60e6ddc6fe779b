"""An SVG as a PNG, by way of a canvas."""

from asyncio import get_running_loop
from typing import Any

import js
from pyodide.ffi import create_once_callable
from pyscript import document
from pyscript.ffi import to_js

_SVG = "image/svg+xml"


async def png_of(svg: str) -> Any:
    """A blob, or something false if the browser would not make one."""
    drawing = js.DOMParser.new().parseFromString(svg, _SVG).documentElement
    # An SVG in an image cannot reach the page's fonts, but a canvas can.
    texts = list(drawing.querySelectorAll(":scope > text"))
    for text in texts:
        text.remove()
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = (int(drawing.getAttribute(side)) for side in ("width", "height"))
    if not (pen := canvas.getContext("2d")):
        return None
    pen.drawImage(await _image_of(drawing), 0, 0)
    for text in texts:
        await _write(pen, text)
    encoded = get_running_loop().create_future()
    canvas.toBlob(create_once_callable(encoded.set_result), "image/png")
    return await encoded


async def _image_of(drawing: Any) -> Any:
    source = js.XMLSerializer.new().serializeToString(drawing)
    image = document.createElement("img")
    image.src = js.URL.createObjectURL(js.Blob.new(to_js([source]), to_js({"type": _SVG})))
    js.setTimeout(js.URL.revokeObjectURL, 60_000, image.src)
    await image.decode()
    return image


async def _write(pen: Any, text: Any) -> None:
    weight, size, family = (text.getAttribute(f"font-{x}") for x in ("weight", "size", "family"))
    font = f"{weight} {size}px {family}"
    # A font that will not load has a stand-in.
    await js.Promise.allSettled(to_js([document.fonts.load(font)]))
    pen.font, pen.fillStyle = font, text.getAttribute("fill")
    pen.textAlign = "center" if text.hasAttribute("text-anchor") else "left"
    pen.fillText(text.textContent, float(text.getAttribute("x")), float(text.getAttribute("y")))
