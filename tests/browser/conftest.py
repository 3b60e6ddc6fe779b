import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import SHORT_LIVED, launch
from tests.browser.driving import ready, serving
from unfold.site.build import build


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder, days=2)
    return folder


@pytest.fixture(scope="session")
def origin(built):
    with serving(built) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, *SHORT_LIVED)


@pytest.fixture
def new_page(browser):
    """A blank page in a browser that has never been here. An uncaught error fails the test."""
    contexts, errors = [], []

    def open_page(script=None, **options):
        usual = {"viewport": {"width": 360, "height": 640}, "service_workers": "block"}
        contexts.append(context := browser.new_context(**usual | options))
        context.on("weberror", lambda error: errors.append(error.error))
        if script:
            context.add_init_script(f"if (location.protocol !== 'about:') {{ {script} }}")
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit(new_page, origin):
    """Opens the site and waits for Python. A logged error or a request elsewhere fails the test."""
    errors, requests = [], []

    def open_site(address="", now=None, **options):
        page = new_page(**options)
        page.context.on("request", lambda request: requests.append(request.url))
        page.context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        if now:
            page.clock.set_fixed_time(now)
        page.goto(origin + address)
        return ready(page)

    yield open_site
    assert errors == []
    assert requests
    assert [url for url in requests if not url.removeprefix("blob:").startswith(origin)] == []
