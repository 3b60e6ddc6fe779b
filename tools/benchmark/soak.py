"""A hundred loads, with and without embeds, counting crashes and measuring memory."""

import contextlib
import re
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Error, Page, expect

from tests.browser.chromium import options
from tests.browser.driving import PlainHost, serving
from tools.benchmark.figures import report

LOADS = 100
TIME_LIMIT_SECONDS = 25 * 60
NULL_STORAGE = 'Object.defineProperty(window, "localStorage", { value: null })'
BLOG = """<!doctype html><title>Blog</title><script async src="{origin}embed.js"></script>
<iframe src="{origin}?embed#/holes/today/hard" width="400" height="560"></iframe>
<unfold-puzzle game="crease" level="medium" style="display:inline-block;width:400px"></unfold-puzzle>"""


class Kind(NamedTuple):
    name: str
    embeds: int
    null_storage: bool


KINDS = (
    Kind("the site", 0, False),
    Kind("two embeds", 2, False),
    Kind("the site, storage null", 0, True),
    Kind("two embeds, storage null", 2, True),
)


class Memory(NamedTuple):
    """In megabytes."""

    largest_renderer_peak: float
    whole_browser: float


class Watched:
    """A browser, and the crashes of its pages and frames."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.crashes: list[str] = []
        self.session = browser.new_browser_cdp_session()
        # Playwright's own event misses a cross-site frame, which has a process to itself.
        self.session.on(
            "Target.targetCrashed",
            lambda crash: self.crashes.append(f"{crash['status']}, code {crash['errorCode']}"),
        )
        self.session.send("Target.setDiscoverTargets", {"discover": True})
        browser.on("disconnected", lambda _: self.crashes.append("the whole browser"))


def megabytes(process_id: int, file: str, field: str) -> float:
    """Zero for a process that has gone, and on any system but Linux."""
    with contextlib.suppress(OSError):
        text = Path(f"/proc/{process_id}/{file}").read_text()
        if found := re.search(rf"^{field}:\s+(\d+) kB", text, re.MULTILINE):
            return int(found[1]) * 1024 / 1e6
    return 0


def memory(session: CDPSession) -> Memory:
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return Memory(
        max(megabytes(p["id"], "status", "VmHWM") for p in processes if p["type"] == "renderer"),
        sum(megabytes(p["id"], "smaps_rollup", "Pss") for p in processes),
    )


def play_a_little(page: Page, embeds: int) -> None:
    frames = [page.locator("iframe").nth(index).content_frame for index in range(embeds)]
    for game in frames or [page]:
        expect(game.locator("html[data-ready]")).to_be_attached(timeout=60_000)
        game.locator("[data-action=hint]").click()
    # The service worker's copy and the optimised WebAssembly both come just after ready.
    page.wait_for_timeout(500)


def load(watched: Watched, address: str, kind: Kind) -> Memory:
    with watched.browser.new_context(viewport={"width": 900, "height": 700}) as context:
        if kind.null_storage:
            context.add_init_script(NULL_STORAGE)
        page = context.new_page()
        page.goto(address)
        play_a_little(page, kind.embeds)
        return memory(watched.session)


def run(browser: Browser, origin: str, _site: Path) -> None:
    deadline = time.monotonic() + TIME_LIMIT_SECONDS
    watched = Watched(browser)
    readings: dict[Kind, list[Memory]] = defaultdict(list)
    loads = crashed = failed = 0
    with tempfile.TemporaryDirectory() as folder, serving(folder, PlainHost) as host:
        Path(folder, "index.html").write_text(BLOG.format(origin=origin))
        blog = host.replace("127.0.0.1", "localhost")
        while loads < LOADS and time.monotonic() < deadline:
            kind = KINDS[loads % len(KINDS)]
            loads += 1
            try:
                reading = load(watched, blog if kind.embeds else origin, kind)
                readings[kind].append(reading)
            except (Error, AssertionError) as error:
                failed += 1
                print(f"  Load {loads} ({kind.name}) failed: {str(error).splitlines()[0]}")
            if watched.crashes:
                crashed += 1
                print(f"  Load {loads} ({kind.name}) crashed: {'; '.join(watched.crashes)}")
                watched.crashes.clear()
            if not watched.browser.is_connected():
                watched = Watched(browser.browser_type.launch(**options()))
    report(f"loads within {TIME_LIMIT_SECONDS // 60} minutes", loads, "loads", at_least=LOADS)
    report("loads with a crash", crashed, "loads", at_most=0)
    report("loads that could not be played", failed, "loads", at_most=0)
    for kind, taken in readings.items():
        renderer, whole = map(max, zip(*taken, strict=True))
        if whole:
            report(f"{kind.name}: peak of the largest renderer", renderer, "MB")
            report(f"{kind.name}: the whole browser, at most", whole, "MB")
