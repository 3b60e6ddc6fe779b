"""Start-up against a stock PyScript page, bytes on the wire, memory, and ten years of history."""

import json
import re
import shutil
import tempfile
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from statistics import median

import brotli

from tests.browser.chromium import options
from tests.browser.driving import go, ready, run_python, serving
from tests.support import ten_years_of_history
from tools.benchmark.figures import report
from tools.benchmark.holes import TIME_TAPS
from unfold import games
from unfold.site import headers
from unfold.site.server import SiteHandler
from unfold.site.sources import installed_runtime

ROUNDS = 5
FOUR_G = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 9e6 / 8,
}
STOCK = """<!doctype html><title>Hello</title>
<link rel="stylesheet" href="assets/pyscript/core.css">
<script type="module" src="assets/pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("hello")
document.documentElement.setAttribute("data-ready", "")
</script>"""
MILESTONES = """window.reached = {};
new MutationObserver(() => {
  if (document.querySelector("[data-cell]")) requestAnimationFrame(() => setTimeout(() => reached.tappable ??= performance.now()));
  if (document.documentElement.hasAttribute("data-ready")) reached.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });"""
MEMORY = """
import gc, pyodide_js
gc.collect()
result = f"{len(gc.get_objects())} {pyodide_js._module.HEAPU8.length}"
"""


@cache
def compressed(path):
    content = path.read_bytes()
    return brotli.compress(content, quality=11 if path.suffix not in (".zip", ".packed") else 1)


class Compressing(SiteHandler):
    """Sends brotli, as a CDN would. The stock page needs a looser policy than ours."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(str(path)))
        self.send_header("Content-Encoding", "br")
        self.send_header("Content-Length", len(compressed(path)))
        self.end_headers()
        return self.wfile.write(compressed(path))

    def send_header(self, name, value):
        if name != "Content-Security-Policy" or "stock" not in self.directory:
            super().send_header(name, value)


def write_stock(folder):
    modules = installed_runtime()
    shutil.copytree(modules / "@pyscript/core/dist", folder / "assets/pyscript")
    shutil.copytree(modules / "pyodide", folder / "assets/pyodide")
    (folder / "index.html").write_text(STOCK)
    # The same caching as ours, or the warm visits would not compare.
    (folder / headers.FILE).write_bytes(headers.headers_file())


def timed_visit(context, origin, network=None):
    page = context.new_page()
    page.add_init_script(MILESTONES)
    if network:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", network)
    page.goto(origin)
    reached = ready(page).evaluate("reached")
    reached["fetched"] = page.evaluate(
        "performance.getEntries().filter(e => e.encodedBodySize).map(e => [e.name, e.encodedBodySize])"
    )
    # The service worker and the browser's own caches fill just after the page is ready.
    page.wait_for_timeout(1500)
    page.close()
    return reached


def fresh_profile(browser, folder):
    """A profile on disk: a private one has no cache large enough for the WebAssembly."""
    return browser.browser_type.launch_persistent_context(tempfile.mkdtemp(dir=folder), **options())


def against_stock(browser, site):
    times = {}
    with tempfile.TemporaryDirectory() as scratch:
        write_stock(stock := Path(scratch, "stock"))
        with serving(site, Compressing) as ours, serving(stock, Compressing) as theirs:
            # The first round only fills the server's store of compressed files.
            for round_number in range(ROUNDS + 1):
                for name, origin in (("Unfold", ours), ("stock", theirs)):
                    for visits in ({"cold": None, "warm": None}, {"4G": FOUR_G}):
                        with fresh_profile(browser, scratch) as context:
                            for kind, network in visits.items():
                                reached = timed_visit(context, origin, network)
                                if round_number:
                                    times.setdefault((name, kind), []).append(reached)

    def typical(name, kind, milestone="ready"):
        return median(reached[milestone] for reached in times[name, kind])

    for kind, milestone, goal in [
        ("cold", "ready", 0.6),
        ("warm", "ready", 0.6),
        ("4G", "ready", 0.7),
        ("4G", "tappable", 0.1),
    ]:
        mine, stock_time = typical("Unfold", kind, milestone), typical("stock", kind)
        name = f"{kind}: {milestone} in {mine:,.0f} ms; stock ready in {stock_time:,.0f} ms"
        report(name, mine / stock_time, "times", at_most=goal)
    visit = times["Unfold", "4G"][0]
    early = sum(size for url, size in visit["fetched"] if re.search("/$|/styles-|/start-", url))
    report("brotli, all that the first frame waits for", early / 1e3, "kB", at_most=50)
    offline = (
        p for p in site.rglob("*") if p.is_file() and p.name not in ("embed.js", "preview.png")
    )
    report(
        "brotli, all that is kept offline",
        sum(len(compressed(p)) for p in offline) / 1e6,
        "MB",
        at_most=4.6,
    )


def memory(browser, origin):
    page = browser.new_page()
    page.goto(origin)
    ready(page)
    session = page.context.new_cdp_session(page)
    kinds = [(game.name, level) for game, level in games.chosen_levels(None, None)]
    readings = []
    for count in range(331):
        game, level = kinds[count % len(kinds)]
        go(page, f"{game}/{date(2026, 1, 1) - timedelta(count)}/{level}")
        page.evaluate("document.querySelector('[data-action=hint]').click()")
        # The caches have filled by the first reading. Both are taken on the same kind of puzzle.
        if count in (121, 330):
            blocks, heap = map(int, run_python(page, MEMORY).split())
            session.send("HeapProfiler.collectGarbage")
            script = session.send("Runtime.getHeapUsage")["usedSize"]
            readings.append((blocks, heap + script, session.send("Memory.getDOMCounters")["nodes"]))
    for name, before, after in zip(
        ("Python objects", "heap bytes", "DOM nodes"), *readings, strict=True
    ):
        goal = None if name == "DOM nodes" else 1.1
        report(
            f"{name} over 209 more puzzles: {before:,} to {after:,}",
            after / before,
            "times",
            at_most=goal,
        )
    page.close()


def long_history(browser, origin):
    today = date.today()
    starts, taps = {False: [], True: []}, {False: [], True: []}
    contexts = {full: browser.new_context(service_workers="block") for full in starts}
    for full, context in contexts.items():
        page = context.new_page()
        page.goto(f"{origin}licences.txt")
        stored = ten_years_of_history(today - timedelta(1)) if full else {}
        page.evaluate(
            "text => { Object.assign(localStorage, JSON.parse(text)) }", json.dumps(stored)
        )

    def opened(full):
        page = contexts[full].new_page()
        page.add_init_script(MILESTONES + "localStorage['unfold:played:holes'] = 1;")
        page.goto(f"{origin}#/holes/today/expert")
        return ready(page)

    # The machine's speed drifts within seconds, so the two take short turns, each first in turn.
    turns = (False, True, True, False)
    for full in turns * 10:
        with opened(full) as page:
            starts[full].append(page.evaluate("reached.ready"))
    pages = {full: opened(full) for full in contexts}
    for full in turns * 40:
        taps[full] += pages[full].evaluate(TIME_TAPS, 5)
    for name, times in (("start-up", starts), ("a tap", taps)):
        report(
            f"ten years of history slow {name} by",
            median(times[True]) / median(times[False]),
            "times",
            at_most=1.1,
        )
    for context in contexts.values():
        context.close()


def run(browser, origin, site):
    against_stock(browser, site)
    memory(browser, origin)
    long_history(browser, origin)
