from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.engines import ENGINES
from tests.browser.tab import Tab
from tests.support import program


@pytest.fixture(scope="session")
def browser():
    # The whole browser draws a window for each test, which costs more than most tests do.
    chromium = program("chromium-headless-shell")
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visit(browser):
    """Open pages, and fail on any console error, dialog or request that leaves the machine."""
    contexts, troubles = [], []

    def note_request(request):
        if not request.url.startswith(("file:", "data:", "blob:", "http://127.0.0.1:")):
            troubles.append(request.url)

    def visit(address, width=320, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 640}, **options))
        page = contexts[-1].new_page()
        page.on(
            "console", lambda message: message.type == "error" and troubles.append(message.text)
        )
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        page.on("request", note_request)
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture(scope="session")
def new_tab(tmp_path_factory):
    """Open a tab in the named browser, which starts when it is first needed and then stays."""
    with ExitStack() as running:

        @cache
        def start(engine):
            home = tmp_path_factory.mktemp(engine)
            return *running.enter_context(ENGINES[engine](home)), home

        yield lambda engine: Tab(engine, *start(engine), tmp_path_factory.mktemp("tab"))


@pytest.fixture(params=ENGINES)
def tab(request, new_tab):
    """Run the test in each of Chromium, Firefox and WebKit."""
    with new_tab(request.param) as tab:
        yield tab
