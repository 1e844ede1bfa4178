"""`linreg lab` as a student and a lecturer use it."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from helpers import locations
from tests.course.walker import watch

LESSON = "03_simple_least_squares.ipynb"
SLOW = {"timeout": 120_000}


@contextmanager
def serving(home):
    """Run the command for a user whose own Jupyter has another python3, and no token."""
    kernel = home / "data/kernels/python3/kernel.json"
    config = home / "config/jupyter_server_config.json"
    for file, content in [
        (kernel, {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}),
        (config, {"IdentityProvider": {"token": ""}}),
    ]:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(content))
    settings = {
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_PATH": str(home / "data"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "IPYTHONDIR": str(home / "ipython"),
    }
    command = ["lab", str(home / "내 course"), "--no-browser", "--allow-root", "--port", "0"]
    with subprocess.Popen(
        [sys.executable, "-X", "utf8", "-m", "helpers.course", *command],
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search("http.+", line)))
            root, query = f"http://{urlsplit(url).netloc}", urlsplit(url).query
            yield SimpleNamespace(process=process, url=url, root=root, query=query, home=home)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(program, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


def open_lesson(page, server, workspace):
    faults = watch(page, server.root)
    page.goto(f"{server.root}/lab/workspaces/{workspace}/tree/{LESSON}?{server.query}")
    page.locator(".vega-embed .marks").wait_for()  # the stored explorer, before anything has run
    page.get_by_text("| Idle").wait_for()
    return faults


def changes(picture, action):
    picture.scroll_into_view_if_needed()
    before = picture.screenshot()
    action()
    return any(picture.screenshot() != before for _ in range(20))


def test_it_is_on_loopback_and_asks_for_its_token(server, page):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
    assert page.request.get(f"{server.root}/api/contents").status == 403
    assert page.request.get(f"{server.root}/api/contents?{server.query}").status == 200
    assert page.request.get(f"{server.root}/lab/api/news?{server.query}").json()["news"] == []


def test_a_student_runs_a_lesson_and_moves_a_slider(server, page):
    faults = open_lesson(page, server, "student")
    page.locator(".jp-CodeCell .cm-content").last.click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("\nimport sys; sys.prefix.encode().hex()")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu-item[data-command='runmenu:run-all']").click()
    expect(page.locator(".jp-OutputArea").last).to_contain_text(sys.prefix.encode().hex(), **SLOW)
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
    slider = page.locator(".vega-embed input[type=range]").first
    assert changes(page.locator(".vega-embed .marks"), lambda: slider.press("End"))
    assert faults == []


def test_a_lecturer_presents_edits_and_runs_with_nothing_prepared(server, page):
    sessions = f"{server.root}/api/sessions"
    for session in page.request.get(f"{sessions}?{server.query}").json():  # start with no kernel
        page.request.delete(f"{sessions}/{session['id']}?{server.query}")
    faults = open_lesson(page, server, "lecturer")
    shown = page.locator(".jp-Deck .jp-deck-mod-visible")

    def advance_to(selector):
        while not shown.locator(selector).count():
            before = shown.all_inner_texts()
            page.keyboard.press("PageDown")
            assert shown.all_inner_texts() != before, "a key press revealed nothing"
            assert "Notes for the instructor" not in "".join(shown.all_inner_texts())

    page.get_by_text("Present", exact=True).click()
    expect(shown.locator("h1")).to_contain_text("Simple least squares", **SLOW)
    expect(page.locator("#jp-top-panel")).to_be_hidden()

    advance_to(".vega-embed")
    slider = shown.locator("input[type=range]").first
    expect(slider).to_be_in_viewport(ratio=1)
    start = float(slider.input_value())
    assert changes(shown.locator(".marks"), lambda: slider.press("ArrowRight"))
    assert float(slider.input_value()) > start

    advance_to(".jp-RenderedText")
    heading = shown.locator("h2").inner_text()
    page.keyboard.press("Enter")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("\nf'{purity.size} rows'")  # purity comes from a cell that no slide shows
    page.keyboard.press("Shift+Enter")
    expect(shown.last).to_contain_text("20 rows", **SLOW)
    assert shown.locator("h2").inner_text() == heading

    page.keyboard.press("Escape")
    expect(page.locator("#jp-top-panel")).to_be_visible()
    assert faults == []
    assert [file.name for file in (server.home / "config").rglob("*.json*")] == [
        "jupyter_server_config.json"
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_it_and_the_next_run_opens_the_first_lesson_again(page, tmp_path):
    current = page.locator(".lm-DockPanel-tabBar .lm-mod-current")
    page.on("dialog", lambda dialog: dialog.accept())  # "Leave site?"
    for second_run in (False, True):
        with serving(tmp_path) as server:
            page.goto(server.url)
            expect(current).to_contain_text(locations.lessons()[0].name, **SLOW)
            page.get_by_text("| Idle").wait_for()
            if not second_run:  # stop in the middle of presenting another lesson
                page.locator(".jp-DirListing-item", has_text=LESSON).dblclick()
                expect(current).to_contain_text(LESSON, **SLOW)
                with page.expect_response(re.compile("settings/jupyterlab-slideshow")):
                    page.get_by_text("Present", exact=True).locator("visible=true").click()
            else:
                expect(page.locator("#jp-top-panel")).to_be_visible()
            kernels = psutil.Process(server.process.pid).children()
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(timeout=60) == 0
            assert kernels and not any(kernel.is_running() for kernel in kernels)
