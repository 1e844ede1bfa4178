import pytest

from helpers.course import browser as finder


@pytest.fixture(scope="session")
def program():
    found = finder.find()
    if found is None:
        pytest.skip(f"no Chromium or Chrome was found: install one, or set {finder.SETTING}")
    return found


@pytest.fixture(scope="module")
def browser(program):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:  # a module at a time: it holds the thread's event loop
        launched = playwright.chromium.launch(
            executable_path=program,
            args=finder.options(),
            chromium_sandbox="--no-sandbox" not in finder.options(),
        )
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(90_000)
    yield context.new_page()
    context.close()
