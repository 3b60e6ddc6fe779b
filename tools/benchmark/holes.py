"""Holes: candidates a second in CPython; making a puzzle and handling a tap in the browser."""

import json
import time

from tests.browser.driving import go, ready, run_python
from tests.support import traced_holes
from tools.benchmark.figures import percentile, report
from unfold.chance import Chance
from unfold.games.holes.released import generator
from unfold.games.holes.released.levels import LEVELS
from unfold.games.holes.released.score import score

CANDIDATES = 20_000

# Each timing starts with the game's caches empty, as on a page that has just opened.
TIME_DAILY = """
import datetime, json, sys, time
from unfold import games
game, times = games.load(%(game)r), {}
modules = [m for name, m in sys.modules.items() if name.startswith(%(cached)r)]
caches = [f for m in modules for f in vars(m).values() if hasattr(f, "cache_clear")]
for offset in range(%(days)d):
    for level in games.listing(game.name).levels:
        for cache in caches:
            cache.cache_clear()
        start = time.perf_counter()
        game.daily(datetime.date(2026, 1, 1) + datetime.timedelta(offset), level)
        times.setdefault(level, []).append(1000 * (time.perf_counter() - start))
result = json.dumps(times)
"""

TIME_TAPS = """async (count) => {
  const cells = document.querySelectorAll("[data-cell]"), times = [];
  for (let tap = 0; tap < count; tap++) {
    await new Promise(requestAnimationFrame);
    const cell = cells[tap * 7 % cells.length], before = cell.ariaChecked;
    const start = performance.now();
    cell.click();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (cell.ariaChecked === before) throw new Error("The tap was not handled");
  }
  return times;
}"""


def empty_caches():
    for function in vars(generator).values():
        getattr(function, "cache_clear", lambda: None)()


def rate(each_candidate=None):
    chance, made = Chance(1), 0
    empty_caches()
    start = time.perf_counter()
    while made < CANDIDATES:
        if candidate := generator.propose(LEVELS["hard"], chance, bool, telling=True):
            made += 1
            if each_candidate:
                each_candidate(candidate)
    return made / (time.perf_counter() - start)


def trace_and_score(candidate):
    holes = traced_holes(6, candidate.grid.folds, candidate.punches)
    score(candidate.grid, 2, sum(1 << 6 * y + x for x, y in holes))


def report_daily(page, game, days, goal):
    options = {"game": game, "days": days, "cached": (f"unfold.games.{game}", "unfold.paper")}
    for level, times in json.loads(run_python(page, TIME_DAILY % options)).items():
        report(f"browser: {level} puzzle, 95th percentile", percentile(times), "ms", at_most=goal)


def run(browser, origin, _site):
    report("CPython: hard candidates made and scored", rate(), "a second", at_least=10_000)
    report("CPython: baseline, holes by cell-by-cell trace", rate(trace_and_score), "a second")
    report("CPython: no folded grid remembered", rate(lambda _: empty_caches()), "a second")
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto(origin)
    report_daily(ready(page), "holes", days=200, goal=100)
    go(page, "holes/2026-03-25/expert")
    taps = percentile(page.evaluate(TIME_TAPS, 300))
    report("browser: tap handled and laid out, 95th percentile", taps, "ms", at_most=16)
    page.close()
