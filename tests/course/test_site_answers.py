"""Working through one lesson on the website, as a student does."""

import json
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from helpers import locations
from helpers.course.publish import site
from helpers.course.student import origin
from helpers.exercises.diagnosis import judge
from helpers.lessons import catalogue
from tests.course.site_host import PHONE, form, reply, serious_findings, served, submit, write
from tests.course.walker import watch

LESSON = "03_simple_least_squares"
SLOPE = "def slope(x, y):\n    return np.cov(x, y)[0, 1] / np.var(x, ddof=1)"
MIXED = SLOPE.replace(", ddof=1", "")
RSS = "def rss(y, y_hat):\n    return ((y - y_hat) ** 2).sum()"
PATIENT = "python.seconds = 600"  # so that a busy machine is not taken for an endless loop

# Work as the first release with exercises on the site kept it. Later ones must read it: never edit.
FORMAT_1 = {
    "linreg-work:1:rss": r'{"answer":"def rss(y, y_hat):\n    return sum((y - y_hat) ** 2)",'
    r'"checked":"def rss(y, y_hat):\n    return sum((y - y_hat) ** 2)","result":{"exercise":"rss",'
    r'"verdict":"passed","message":"Correct.","mistake":"","html":"<div class=\"linreg-feedback\" '
    r'data-exercise=\"rss\" data-verdict=\"passed\" data-mistake=\"\">Correct.</div>"}}',
    "linreg-work:1:lab03": '{"answer":"len(households)"}',
    "linreg-work:1:lab03.slope": '{"answer":"0.485"}',
    "linreg-work:1:lab03.meaning": '{"answer":"goes_with"}',
    "linreg-work:1:practice03": '{"answer":"7"}',
    "linreg-work:1:practice03.slope": '{"answer":"150"}',
}


@pytest.fixture(scope="module")
def built(program, tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / "course"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(locations, "lessons", lambda: [locations.NOTEBOOKS / f"{LESSON}.ipynb"])
        site.build(out)
    return out


@pytest.fixture(scope="module")
def home(built):
    with served(built) as address:
        yield address


@pytest.fixture
def lesson(page, home):
    faults = watch(page, home)
    page.goto(f"{home}{LESSON}.html")
    page.evaluate("window.pageReady")
    page.evaluate(PATIENT)
    yield page
    assert faults == []


def verdict(found):
    return found.locator(".linreg-feedback").get_attribute("data-verdict")


def test_reading_is_light_and_does_not_start_python(lesson):
    loaded = lesson.evaluate(
        "performance.getEntries().filter(e => e.decodedBodySize)"
        ".map(e => [e.name, e.decodedBodySize])"
    )
    assert not [name for name, _ in loaded if "/runtime/" in name]
    assert lesson.workers == []
    assert sum(size for _, size in loaded) < 3_350_000


def test_by_keyboard_the_feedback_is_the_notebooks(lesson):
    found = form(lesson, "slope")
    found.locator(".cm-content").wait_for()
    lesson.get_by_role("textbox", name="Your code for the exercise slope").focus()
    lesson.keyboard.press("ControlOrMeta+a")
    lesson.keyboard.type("def slope(x, y):\nreturn np.cov(x, y)[0, 1] / np.var(x)")  # it indents
    lesson.keyboard.press("Shift+Enter")
    names = {"np": np}
    exec(MIXED, names)
    expected = judge(catalogue.exercises()["slope"], names["slope"])
    assert reply(found).inner_text() == f"✗ {expected.message.replace('`', '')}"
    lesson.keyboard.press("Escape")
    lesson.keyboard.press("Tab")
    expect(found.locator("button.main")).to_be_focused()
    assert serious_findings(lesson) == []


def test_prints_errors_libraries_and_endless_loops(lesson):
    said = submit(lesson, "slope", "print('<b>top</b>')\ndef slope(x, y):\n    print(len(x))")
    assert said.locator("pre").inner_text().split() == ["<b>top</b>", "3"]
    assert "SyntaxError" in submit(lesson, "slope", "def slope(x, y)").inner_text()
    said = submit(lesson, "slope", f"import pandas as pd\n{SLOPE}").inner_text()
    assert "pandas is not available here" in said and "micropip" not in said
    lesson.evaluate("python.seconds = 1")
    said = submit(lesson, "slope", "def slope(x, y):\n    while True: pass")
    assert "Your code was stopped" in said.inner_text()
    lesson.evaluate(PATIENT)
    assert verdict(submit(lesson, "slope", SLOPE)) == "passed"


def test_by_touch_on_a_phone_in_the_dark(browser, home):
    with browser.new_context(viewport=PHONE, has_touch=True, color_scheme="dark") as context:
        context.set_default_timeout(90_000)
        page = context.new_page()
        page.goto(f"{home}{LESSON}.html")
        page.evaluate(PATIENT)
        found = write(page, "rss", RSS)
        found.locator("button.main").tap()
        assert verdict(reply(found)) == "passed"
        found = form(page, "lab03.meaning")
        found.locator("label:has([value=causes])").tap()
        found.locator("button.main").tap()
        assert reply(found).locator("[data-mistake=causes]").is_visible()
        assert page.evaluate("document.documentElement.dataset.theme") == "dark"
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert serious_findings(page) == []
        page.locator(".secondary-toggle:visible").tap()
        page.get_by_role("link", name="Recap").tap()
        page.wait_for_url("**#recap")
        page.goto(f"{home}index.html")
        page.locator(".search-button__button:visible").tap()
        page.locator("input[name=q]:visible").fill("centroid")
        page.keyboard.press("Enter")
        assert "centroid" in page.locator("#search-results li").first.inner_text()


def test_a_lab_and_practice(lesson):
    code = 'np.polyfit(households["income"], households["food"], 1)[0].round(3).item()'
    slope = submit(lesson, "lab03", code).inner_text().strip()
    assert slope == "0.485"  # Koenker and Bassett's least-squares line for Engel's data
    said = submit(lesson, "lab03.slope", slope)
    assert verdict(said) == "passed"
    said.get_by_role("button").click()
    assert lesson.locator('[id="solution-lab03.slope"]').evaluate("fold => fold.open")

    lesson.locator(".practice").scroll_into_view_if_needed()
    answer = lesson.locator('[id="solution-practice03.slope"] strong').first
    assert verdict(submit(lesson, "practice03.slope", answer.text_content())) == "passed"
    before = lesson.locator(".drawn table").text_content()
    lesson.get_by_role("button", name="New numbers").click()
    expect(lesson.locator(".drawn table")).not_to_have_text(before, timeout=60_000)
    assert form(lesson, "practice03.slope").locator("input").input_value() == ""


def test_two_tabs_and_a_reload_lose_nothing(lesson, home):
    other = lesson.context.new_page()
    other.goto(lesson.url)
    submit(lesson, "rss", RSS)
    write(other, "slope", MIXED)
    expect(form(lesson, "slope")).to_contain_text("np.var(x)", timeout=60_000)
    write(lesson, "slope", SLOPE)
    expect(form(other, "slope")).to_contain_text("ddof=1", timeout=60_000)
    other.reload()
    assert other.evaluate("['rss', 'slope'].map(n => answers.get(n).field.get())") == [RSS, SLOPE]
    other.goto(f"{home}index.html")
    assert other.locator(".passed").inner_text().startswith("1 of ")


def test_work_in_format_1_is_read(lesson):
    lesson.evaluate("kept => Object.assign(localStorage, kept)", FORMAT_1)
    lesson.reload()
    assert verdict(form(lesson, "rss")) == "passed"
    expect(form(lesson, "rss")).to_contain_text("return sum(", timeout=60_000)
    expect(form(lesson, "lab03")).to_contain_text("len(households)", timeout=60_000)
    assert form(lesson, "lab03.slope").locator("input").input_value() == "0.485"
    assert form(lesson, "lab03.meaning").locator(":checked").input_value() == "goes_with"
    lesson.locator(".practice").scroll_into_view_if_needed()
    assert form(lesson, "practice03.slope").locator("input").input_value() == "150"


def test_a_browser_that_cannot_save_says_so(lesson):
    lesson.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    said = submit(lesson, "rss", RSS)
    assert verdict(said) == "passed" and "cannot save" in said.inner_text()


def test_the_downloaded_notebook_has_the_answers_and_runs(lesson, tmp_path):
    submit(lesson, "slope", MIXED)
    write(lesson, "rss", RSS)  # not checked yet
    write(lesson, "lab03", 'households["food"].mean()')
    write(lesson, "lab03.slope", "0.485")
    write(lesson, "lab03.intercept", 'a "lot" $&')
    form(lesson, "lab03.meaning").locator("[value=goes_with]").check()
    with lesson.expect_download() as download:
        lesson.locator("a.notebook").click()
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert origin.recorded(notebook, path) == origin.of_lesson(
        nbformat.read(locations.NOTEBOOKS / path.name, 4)
    )

    def notes():
        shown = (
            each.get("data", {}) for cell in notebook.cells for each in cell.get("outputs", [])
        )
        pages = (data.get("text/html", "") for data in shown)
        return [html for html in pages if "data-verdict" in html and '"waiting"' not in html]

    from_the_browser = notes()
    assert ['"passed"' in html for html in from_the_browser] == [True, False, True, False, True]
    NotebookClient(notebook).execute()
    assert notes() == from_the_browser


def test_the_wheel_holds_a_course_that_can_pack_itself_again(built, tmp_path):
    (wheel,) = built.glob("*.whl")
    assert f'href="{wheel.name}"' in (built / "install.html").read_text(encoding="utf-8")
    install = ["-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", "-t", tmp_path]
    subprocess.run([sys.executable, *install, wheel], check=True, capture_output=True)
    script = (
        "import json, pathlib; from helpers import datasets, locations\n"
        "from helpers.course.publish.website import wheel\n"
        "wheel.write(pathlib.Path())\n"
        "print(json.dumps([locations.DATA.parent.name, len(datasets.load('oxygen'))]))"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert json.loads(run.stdout or "null") == ["bundled", 20], run.stderr
    assert ZipFile(tmp_path / wheel.name).testzip() is None
    assert set(ZipFile(tmp_path / wheel.name).namelist()) == set(ZipFile(wheel).namelist())


def test_the_korean_page_keeps_the_work_and_answers_in_korean(lesson):
    submit(lesson, "slope", MIXED)
    lesson.locator("a[hreflang=ko]").locator("visible=true").first.click()
    lesson.wait_for_url(f"**/ko/{LESSON}.html")
    lesson.evaluate("window.pageReady")
    lesson.evaluate(PATIENT)
    assert "np.cov" in form(lesson, "slope").locator(".cm-content").inner_text()
    found = submit(lesson, "slope", f"{MIXED}\n")
    assert found.locator("[data-mistake=mixed_divisors]").is_visible()
    assert "나누" in found.inner_text() and "divides" not in found.inner_text()
