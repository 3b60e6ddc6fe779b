"""The first frame, the loader, and what they say when something is missing."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PlainHost, puzzle_for, ready, serving, solve_holes
from unfold.paper.notation import cell_texts

BOXES = """() => [...document.querySelectorAll("#app [id]")].map(
  element => [element.id, element.getBoundingClientRect().toJSON()])"""
TEXT = "() => document.querySelector('#app').textContent.replace(/\\d+:\\d\\d/, '')"


def held_back(page, origin, address=""):
    """Opens the page with the WebAssembly held back. Gives the function that lets it through."""
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(origin + address, wait_until="domcontentloaded")

    def release():
        page.wait_for_timeout(50)
        held[0].continue_()
        return ready(page)

    return release


@pytest.mark.parametrize(
    ("now", "script"),
    [
        ("2026-03-25T12:00", None),
        (f"{date.today().year + 5}-12-31T12:00", "localStorage['unfold:played:holes'] = 1"),
    ],
)
def test_marks_made_before_python_carry_over_and_nothing_moves(new_page, origin, now, script):
    page = new_page(script, reduced_motion="reduce")
    page.clock.set_fixed_time(now)
    release = held_back(page, origin)
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", f"holes/{now[:10]}/easy")
    for cell in ("a1", "b2", "c3", "b2"):
        page.click(f"[data-cell={cell}]")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    before = page.evaluate(BOXES), page.evaluate(TEXT), page.inner_html("#diagrams")
    release()
    after = page.evaluate(BOXES), page.evaluate(TEXT), page.inner_html("#diagrams")
    for now_there, was_there in zip(after, before, strict=True):
        assert now_there == was_there
    marked = page.locator("[aria-checked=true]").evaluate_all("all => all.map(c => c.dataset.cell)")
    assert marked == ["a1", "c3"]


def test_an_early_press_counts_once(new_page, origin):
    page = new_page()
    release = held_back(page, origin)
    for cell in cell_texts(puzzle_for(page.get_attribute("[data-puzzle]", "data-puzzle")).holes):
        page.click(f"[data-cell={cell}]")
    page.click("[data-action=submit]", click_count=3)
    expect(release().locator("#status").get_by_label("3 of 3 stars")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "now", "script"),
    [
        ("#/holes/today/hard", "2026-03-25", None),
        ("", "2099-01-01", None),
        ("", "2025-12-31", None),
        ("", "2026-03-25", "localStorage['unfold:play:holes/2026-03-25/easy'] = '{}'"),
        ("", "2026-03-25", """localStorage['unfold:month:2026-03'] = '{"25/h0":""}'"""),
    ],
)
def test_otherwise_true_progress_shows_and_never_a_wrong_puzzle(
    new_page, origin, address, now, script
):
    page = new_page(script)
    page.clock.set_fixed_time(f"{now}T12:00")
    held_back(page, origin, address)
    expect(page.locator(".loader-logo")).to_be_visible()
    expect(page.locator("[data-puzzle]")).to_have_count(0)
    page.wait_for_timeout(300)
    assert 5 < page.evaluate("document.querySelector('progress').value") < 50


@pytest.mark.parametrize(
    ("pattern", "failure"),
    [
        ("**/*.wasm", lambda route: route.abort()),
        ("**/python_stdlib*", lambda route: route.fulfill(status=404)),
        ("**/unfold-*.packed", lambda route: route.fulfill(body="a hotel's sign-in page")),
    ],
)
def test_a_failed_download_says_so_and_retry_keeps_the_marks(browser, origin, pattern, failure):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(pattern, failure)
        page.goto(origin)
        page.click("[data-cell=b1]")
        expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
        page.unroute(pattern)
        page.get_by_role("button", name="Retry").click()
        expect(ready(page).locator("[data-cell=b1]")).to_be_checked()


def test_a_stalled_download_says_so_and_may_still_finish(new_page, origin):
    page = new_page()
    page.clock.install()
    release = held_back(page, origin)
    page.wait_for_timeout(1000)
    page.clock.fast_forward(16_000)
    expect(page.get_by_role("alert")).to_contain_text("stalled")
    expect(release().get_by_role("alert")).to_have_count(0)


def test_no_webassembly_and_no_javascript_are_named(new_page, origin):
    page = new_page("delete window.WebAssembly")
    page.goto(origin)
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()
    page = new_page(java_script_enabled=False)
    page.goto(origin)
    assert "needs JavaScript" in page.inner_text("body")


def test_it_works_from_a_sub_folder_of_a_plain_host(new_page, built):
    with serving(built.parent, PlainHost) as host:
        page = new_page()
        page.goto(f"{host}{built.name}/")
        solve_holes(ready(page))
