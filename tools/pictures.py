"""`make pictures`: draws the app icons, the link preview and the README's screenshot again."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.driving import board_point, go, mouse_drag, ready, serving
from tests.support import ROOT
from unfold.site.build import build

PICTURES = ROOT / "static/pictures"
ICON = f"data:image/svg+xml;base64,{b64encode((PICTURES / 'icon.svg').read_bytes()).decode()}"


def compose(browser, path, width, height, body, desk="#f2ece0"):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(
        f'<body style="margin:0;height:100vh;background:{desk};display:flex;gap:24px;'
        f'align-items:center;justify-content:center;color:#232f3a">{body}</body>'
    )
    page.screenshot(path=path)


def phone(page):
    page.wait_for_timeout(1000)
    data = b64encode(page.screenshot()).decode()
    return f'<img src="data:image/png;base64,{data}" style="height:88vh;border-radius:18px">'


def screens(browser, origin):
    page = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2)
    page.add_init_script(
        "localStorage['unfold:played:holes'] = localStorage['unfold:played:crease'] = 1"
    )
    page.goto(f"{origin}#/holes/2026-03-25/hard")
    for cell in ("c3", "d3", "c4"):
        ready(page).click(f"[data-cell={cell}]")
    yield phone(page)
    go(page, "crease/2026-01-14/expert")
    mouse_drag(page, board_point(page, 0, 4), board_point(page, 4, 4))
    mouse_drag(page, board_point(page, 8, 0), board_point(page, 4, 4), release=False)
    yield phone(page)
    page.mouse.up()
    page.emulate_media(color_scheme="dark")
    go(page, "holes/2026-03-25/medium")
    for cell in ("a5", "a2", "a6"):
        page.click(f"[data-cell={cell}]")
        page.click("[data-action=submit]")
    page.click("#primary")
    yield phone(page)


with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
    browser = launch(playwright)
    for size in (192, 512):
        compose(
            browser, PICTURES / f"icon-{size}.png", size, size, f'<img src="{ICON}" width="62%">'
        )
    words = (
        f'<img src="{ICON}" width="300"><div style="font:44px sans-serif;width:560px">'
        '<b style="font:bold 130px Georgia,serif">Unfold</b><br>Daily paper-folding puzzles</div>'
    )
    compose(browser, PICTURES / "preview.png", 1200, 630, words)
    build(Path(folder))
    with serving(Path(folder)) as origin:
        shots = "".join(screens(browser, origin))
    compose(browser, ROOT / "docs/screenshot.png", 1090, 660, shots, desk="#39414b")
