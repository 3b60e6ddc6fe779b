"""A QR code, from a library that is fetched only when the first one is wanted."""

from pyscript import document, js_import
from pyscript.ffi import to_js

_AS_ROWS = {"on": "1", "off": "0", "pad": 0}


async def rows_of(text: str) -> tuple[str, ...]:
    (library,) = await js_import(document.getElementById("qr-library").href)
    return tuple(library.generate(text).toString(to_js(_AS_ROWS)).split())
