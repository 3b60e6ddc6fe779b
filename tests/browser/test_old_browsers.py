"""The oldest browsers, as Chromium with newer features taken away, and the lowered styles."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.driving import ready, solve_holes
from unfold.site.styles import sheets

# What came after Safari 16.4, Chrome 112 or Firefox 113, and Android's WebView's null storage.
OLDEST = """
const rel = Object.getOwnPropertyDescriptor(HTMLLinkElement.prototype, "rel");
Object.defineProperty(HTMLLinkElement.prototype, "rel", {
  ...rel, set(value) { rel.set.call(this, value.replace("modulepreload", "unknown")) },
});
Object.defineProperty(window, "localStorage", { value: null });
for (const [owner, names] of [
  [window, "Float16Array requestIdleCallback scheduler navigation DisposableStack"],
  [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"], [Array, "fromAsync"],
  [Array.prototype, "toSorted toReversed toSpliced with"], [URL, "canParse parse"],
  [Set.prototype, "union intersection difference isSubsetOf"], [AbortSignal, "any"],
  [String.prototype, "isWellFormed toWellFormed"], [ArrayBuffer.prototype, "transfer resize"],
  [Iterator.prototype, "map filter some every find forEach toArray"], [Response, "json"],
  [Response.prototype, "bytes"], [Uint8Array, "fromBase64"], [Atomics, "waitAsync"],
  [WebAssembly, "Suspending promising JSTag"], [URLSearchParams.prototype, "size"],
  [Element.prototype, "checkVisibility moveBefore setHTMLUnsafe"], [RegExp, "escape"],
  [ReadableStream.prototype, "values"],
]) for (const name of names.split(" ")) delete owner[name];
delete ReadableStream.prototype[Symbol.asyncIterator];
"""
COLOURS = """([theme, contrast]) => {
  Object.assign(document.documentElement.dataset, { theme, contrast });
  return ["frame", "well", "raised", "text", "quiet", "rule", "accent", "gold", "front", "back", "ink", "mat"].map(name => {
    document.body.style.backgroundColor = `var(--${name})`;
    return getComputedStyle(document.body).backgroundColor;
  });
}"""
CHOICES = list(product(("system", "light", "dark"), ("usual", "high")))


def test_it_plays_without_modulepreload_storage_or_newer_javascript(new_page, origin):
    page = new_page(OLDEST)
    page.goto(origin)
    solve_holes(ready(page))
    expect(page.locator("link[rel=modulepreload]")).to_have_count(0)


@pytest.fixture
def styled(new_page, built):
    """A page with the built styles, and one with the theme as written, which Chromium can read."""
    css = next(built.glob("assets/styles-*.css")).read_text()
    assert "light-dark" not in css
    pages = new_page(), new_page()
    for page, content in zip(pages, (css, sheets()[0].read_text()), strict=True):
        page.add_style_tag(content=content)
    return pages


def test_lowered_colours_follow_the_setting_the_device_and_high_contrast(styled):
    seen = set()
    for device, choice in product(("light", "dark"), CHOICES):
        for page in styled:
            page.emulate_media(color_scheme=device)
        lowered, written = (page.evaluate(COLOURS, choice) for page in styled)
        assert lowered == written
        seen.add(tuple(lowered))
    assert len(seen) == 4


def test_print_is_dark_on_light_whatever_the_theme(styled):
    page = styled[0]
    page.emulate_media(media="print", color_scheme="light")
    light = page.evaluate(COLOURS, ("light", "usual"))
    frame, _, _, text, *_ = light
    assert (frame, text) == ("rgb(255, 255, 255)", "rgb(0, 0, 0)")
    page.emulate_media(color_scheme="dark")
    assert [page.evaluate(COLOURS, (theme, "usual")) for theme in ("system", "dark")] == [light] * 2
