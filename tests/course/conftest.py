import os
import shutil

import pytest

from helpers import locations
from helpers.course.cli import main
from helpers.course.publish import browser as finder
from tests.course.lab_server import serving
from tests.course.notebooks import code, save, text

# No request leaves this machine. Playwright's own `route` would also turn off the browser's cache.
NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    found = finder.find()
    if found is None:
        pytest.skip(f"no Chromium or Chrome was found: install one, or set {finder.SETTING}")
    visible = finder.scratch_folder(found)
    if visible and not tmp_path_factory.getbasetemp().is_relative_to(visible.resolve()):
        pytest.fail(f"A snap cannot see the temporary folder. Add --basetemp={visible / 'pytest'}")
    return found


@pytest.fixture(autouse=True)
def no_layout_check(request, monkeypatch):
    """Spare tests that use no browser the one that `linreg slides` starts to check its decks."""
    if "program" not in request.fixturenames:
        monkeypatch.setattr(finder, "lay_out", lambda program, deck, pdf: [])


@pytest.fixture(scope="module")
def browser(program):
    from playwright.sync_api import sync_playwright

    # Chromium without its windows and menus opens a page for an eighth of the work.
    shell = None if os.environ.get(finder.SETTING) else shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:  # a module at a time: it holds the thread's event loop
        launched = playwright.chromium.launch(
            executable_path=shell or program,
            args=[*finder.options(), NO_NETWORK],
            chromium_sandbox="--no-sandbox" not in finder.options(),
        )
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def server(program, tmp_path_factory):
    """One `linreg lab` for all the tests that leave it running."""
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


def new_window(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(90_000)
    return context


@pytest.fixture
def page(browser):
    with new_window(browser) as window:
        yield window.new_page()


@pytest.fixture(scope="module")
def projector(browser):
    """One tab for many decks, which keeps their scripts compiled."""
    with new_window(browser) as window:
        yield window.new_page()


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Stand two tiny lessons in for the shipped ones, and keep Jupyter out of the home folder."""
    shipped = tmp_path / "shipped" / "notebooks"
    for name in ["00_first", "01_second"]:
        title = text(f"# {name[:2]} · {name[3:].title()}\n\nWhy?", "slide")
        save(shipped / f"{name}.ipynb", title, text("## Sum", "slide"), code("1 + 1"))
    monkeypatch.setattr(locations, "NOTEBOOKS", shipped)
    for setting in ["JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"]:
        monkeypatch.setenv(setting, str(tmp_path / setting.lower()))
    return shipped


@pytest.fixture
def refused(capsys):
    """Run the command, check that it fails with one line, and return that line."""

    def run(*arguments):
        capsys.readouterr()
        assert main([str(argument) for argument in arguments]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run
