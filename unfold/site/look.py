"""The fonts and icons, from their npm packages."""

import re
from pathlib import Path
from typing import get_args

from unfold.draw.icons import IconName
from unfold.markup import Markup, tag

# By the name that the style sheets use.
FONTS = {
    "fraunces.woff2": "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
    "figtree.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
}
PACKAGES = ("@fontsource/fraunces", "@fontsource-variable/figtree", "lucide-static")


def icon_sprite(modules: Path) -> Markup:
    """It goes in the page itself, since a sandboxed frame cannot `use` another file."""

    def symbol(name: str) -> Markup:
        source = (modules / f"lucide-static/icons/{name}.svg").read_text(encoding="utf-8")
        shapes = re.sub(r"(?s).*?<svg.*?>|</svg>|\n\s*", "", source)
        return tag("symbol", Markup(shapes), id=f"icon-{name}", viewBox="0 0 24 24")

    return tag("svg", map(symbol, get_args(IconName)), hidden=True)
