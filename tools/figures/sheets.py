"""Contact sheets: many figures on one picture, under the page's own styles."""

from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.support import ROOT
from unfold.markup import Markup, tag

_WIDTH = 1560
_STYLES = ("theme", "scene", "figure")
_LAYOUT = """
body { display: grid; grid-template-columns: repeat(COLUMNS, 1fr); margin: 0;
  background: var(--mat); color: #fff; font: 13px sans-serif; text-align: center }
div { padding: 8% 8% 2% } p { margin: 6px -8% 0 }
"""


def save_sheets(cards: Sequence[tuple[str, Markup]], stem: Path, columns: int, rows: int) -> None:
    """Each card is a caption and a scene."""
    styles = "".join((ROOT / f"static/styles/{name}.css").read_text() for name in _STYLES)
    styles += _LAYOUT.replace("COLUMNS", str(columns))
    stem.parent.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": _WIDTH, "height": 100})
        for count, first in enumerate(range(0, len(cards), columns * rows), 1):
            body = "".join(
                tag("div", scene, tag("p", caption))
                for caption, scene in cards[first : first + columns * rows]
            )
            page.set_content(
                f"<!doctype html><style>{styles}</style>{body.replace('data-style', 'style')}"
            )
            path = f"{stem}-{count}.png"
            page.screenshot(path=path, full_page=True)
            print(path)
