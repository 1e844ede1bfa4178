"""The website, built once from the real lessons and served from a folder of a static host."""

import inspect
import os
import re
import subprocess
import sys
import textwrap
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import helpers
from helpers import locations
from helpers.course.lessons import slide_type, tags
from helpers.lessons import catalogue
from tests.course.site_host import PHONE, serious_findings, served
from tests.course.walker import MOVE_CONTROLS, watch

LESSONS = [path.stem for path in locations.lessons()]
REFERENCE = [f"reference/{n}" for n in ["functions", "results", "datasets", "explorers", "plots"]]
REFERENCE += ["reference/tables", "reference/data"]
SMALLEST_TEXT = """explorer => Math.min(...[...explorer.querySelectorAll("svg text")]
  .filter(text => text.textContent.trim())
  .map(text => [parseFloat(getComputedStyle(text).fontSize), text.getScreenCTM()])
  .map(([size, matrix]) => size * Math.hypot(matrix.a, matrix.b)))"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Build into a folder where a student has been working."""
    out = tmp_path_factory.mktemp("host") / "course"
    out.mkdir()
    (out / f"{LESSONS[0]}.ipynb").write_text("my work")
    command = [sys.executable, "-X", "utf8", "-m", "helpers.course", "site", "--out", str(out)]
    scratch = tmp_path_factory.mktemp("scratch")
    variables = os.environ | {"TMPDIR": str(scratch)}
    run = subprocess.run(command, capture_output=True, encoding="utf-8", env=variables)
    assert run.returncode == 0, run.stderr
    assert not [*out.rglob("jupyter_execute"), *scratch.rglob("jupyter_execute")]
    pages = {
        file: BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")
        for file in out.rglob("*.html")
        if "_static" not in file.parts
    }
    return SimpleNamespace(out=out, run=run, pages=pages)


@pytest.fixture(scope="module")
def home(program, built):
    with served(built.out) as address:
        yield address


def test_it_shows_progress_warns_of_nothing_and_leaves_other_files(built):
    assert all(f"Page {lesson}.html" in built.run.stdout for lesson in LESSONS)
    assert built.run.stderr == ""
    assert (built.out / f"{LESSONS[0]}.ipynb").read_text() == "my work"


def test_no_link_is_broken(built):
    ids = {file: {tag["id"] for tag in page.select("[id]")} for file, page in built.pages.items()}
    broken = []
    for file, page in built.pages.items():
        for tag in page.select("[href], [src]"):
            address = urlsplit(tag.get("href") or tag.get("src"))
            if address.scheme == "data" or (address.scheme and tag.name == "a"):
                continue
            target = (file.parent / unquote(address.path)).resolve() if address.path else file
            anchored = not address.fragment or unquote(address.fragment) in ids.get(target, ())
            if not (target.is_file() and target.is_relative_to(built.out) and anchored):
                broken.append((file.name, address.geturl()))
    assert broken == []


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_its_links_figures_and_solutions_but_no_notes(built, name):
    source = locations.NOTEBOOKS / f"{name}.ipynb"
    cells = [cell for cell in nbformat.read(source, 4).cells if "notebook-only" not in tags(cell)]
    article = built.pages[built.out / f"{name}.html"].article
    links = {link["href"] for link in article.select(".lesson-links a")}
    assert {f"notebooks/{name}.ipynb", f"slides/{name}.html"} <= links
    copy = nbformat.read(built.out / "notebooks" / source.name, 4)
    assert copy.cells == nbformat.read(source, 4).cells
    assert built.pages[built.out / "index.html"].select(f".contents-list a[href='{name}.html']")

    assert any(slide_type(cell) == "notes" for cell in cells)
    assert "Notes for the instructor" not in [summary.text for summary in article("summary")]
    assert not [n for n in article.select(".linreg-feedback") if "Not attempted" in n.text]
    stubs = [re.search(r"def \w+\(", cell.source)[0] for cell in cells if "exercise" in tags(cell)]
    folded = article.select("form.exercise + details + details.solution:not([open])")
    assert all(stub in each.text for stub, each in zip(stubs, folded, strict=True))
    lab = catalogue.lab(name[:2])
    parts = [f"lab{name[:2]}.{part.id}" for part in lab.parts] if lab else []
    assert [each["data-name"] for each in article.select("form.part[data-name]")] == parts
    results = [output for cell in cells for output in cell.get("outputs", [])]
    alts = [each.metadata.alt for each in results if "image/png" in each.get("data", {})]
    assert [image["alt"] for image in article.select(".picture img")] == alts


def test_the_reference_comes_from_the_docstrings(built):
    pages = [built.pages[built.out / f"{name}.html"] for name in REFERENCE]
    entries = {tag["id"]: tag.find_next("dd").text for p in pages for tag in p.select("dt[id]")}
    functions = [name for name in helpers.__all__ if callable(getattr(helpers, name))]
    for name in [
        *functions,
        "plots.show",
        "explorers.line_by_hand",
        "datasets.load",
        "tables.choose_columns",
    ]:
        assert entries[f"helpers.{name}"].strip()
    assert helpers.ols.__doc__.splitlines()[0] in entries["helpers.ols"]
    assert "helpers.models.result.Fit.predict" in entries
    assert "helpers.models.bayesian.BayesianFit" in entries
    assert pages[0].select('dt[id="helpers.ols"] + dd a[href^="results.html#"]')
    assert "Montgomery" in pages[-1].text


def test_the_references_examples_run_when_pasted(built, tmp_path):
    pages = [built.pages[built.out / f"{name}.html"] for name in REFERENCE]
    blocks = [
        [pre.text for pre in entry.select(".highlight-python pre")]
        for page in pages
        for entry in page.select("dl.py:not(:has(dl.py)) > dd")
    ]
    examples = ["\n".join(each) for each in blocks if each]
    assert len(examples) >= 45
    script = f"""
import code, matplotlib.pyplot
for example in {examples!r}:
    console = code.InteractiveConsole()
    for line in [*example.splitlines(), ""]:
        console.push(line)
    matplotlib.pyplot.close("all")
"""
    command = [sys.executable, "-X", "utf8", "-W", "ignore", "-"]
    run = subprocess.run(
        command,
        input=script,
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"MPLBACKEND": "agg"},
    )
    assert run.stderr == ""


def _as_typed(function, name):
    """Return a cell that defines a known mistake, with what its module gives it, as ``name``."""
    text = textwrap.dedent(inspect.getsource(function))
    definition = text[re.search("^def ", text, re.MULTILINE).start() :]
    imports = f"import {function.__module__} as module\n"
    return (
        f"{imports}own = dict(vars(module))\nexec({definition!r}, own)\n"
        f"{name} = own[{function.__name__!r}]"
    )


def test_in_a_browser_every_solution_passes_and_every_mistake_is_named(page, home):
    faults = watch(page, home)
    page.goto(f"{home}index.html")
    requests, expected = [], []
    for name, exercise in catalogue.exercises().items():
        request = {"action": "exercise", "module": exercise.solution.__module__, "name": name}
        requests.append(request | {"source": exercise.source})
        expected.append([name, "passed", ""])
        for mistake in exercise.mistakes:
            requests.append(request | {"source": _as_typed(mistake.function, name)})
            expected.append([name, "wrong", mistake.id])
    ask = "all => { python.seconds = 600; return Promise.all(all.map(each => python.ask(each))) }"
    results = [each.get("result", each) for each in page.evaluate(ask, requests)]
    assert [
        [each.get(key) for key in ["exercise", "verdict", "mistake"]] for each in results
    ] == expected
    practised = [each for each in catalogue.numbers() if catalogue.problems(each, "practice")]
    draws = [{"action": "draw", "lesson": number, "seed": 1} for number in practised]
    assert all(each.get("parts") for each in page.evaluate(ask, draws))
    assert faults == []


@pytest.mark.parametrize("name", ["index", "install", "slides/index", *LESSONS, *REFERENCE])
def test_a_page_works_on_a_phone_for_everyone(page, home, name):
    faults = watch(page, home)
    page.set_viewport_size(PHONE)
    page.goto(f"{home}{name}.html")
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    page.evaluate("window.pageReady")
    for explorer in page.locator(".explorer").all():
        page.evaluate("startExplorers()")
        assert explorer.evaluate(SMALLEST_TEXT) >= 12
        faults += explorer.evaluate(MOVE_CONTROLS)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator(".math:not(:has(mjx-container)), [data-mjx-error]").all_inner_texts() == []
    assert faults + serious_findings(page) == []


def test_the_menu_leads_to_a_lesson_on_a_phone(page, home):
    page.set_viewport_size(PHONE)
    page.goto(f"{home}index.html")
    page.locator(".primary-toggle:visible").click()
    page.get_by_role("link", name="03 · Simple least squares").click()
    expect(page.locator("article h1")).to_contain_text("Simple least squares", timeout=60_000)


@pytest.mark.parametrize(
    ("queries", "lesson"),
    [
        (["최소제곱", "최소 제곱", "least-squares"], "03"),
        (["선형회귀", "선형 회귀"], "01"),
        (["결정 계수", "결정계수", "R^2", "r squared", "R²", "R-squared"], "07"),
        (["pseudoinverse", "pseudo inverse", "Pseudo-inverse"], "05"),
        (["leverage"], "09"),
    ],
)
def test_search_puts_the_teaching_section_first(page, home, queries, lesson):
    for query in queries:
        page.goto(f"{home}search.html?q={query}")
        first = page.locator("#search-results li").first
        address = first.get_by_role("link").get_attribute("href")
        assert address.startswith(lesson), query
        assert not re.search("#(key-terms|recap|in-this-lesson|question|$)", address), query
        assert first.locator(".context").inner_text().strip()


def test_search_finds_a_lesson(page, home):
    faults = watch(page, home)
    page.goto(f"{home}search.html?q=centroid")
    result = page.locator("#search-results li", has_text="03 · Simple least squares").first
    expect(result.locator(".context")).to_contain_text("centroid", timeout=60_000)
    assert "\\" not in result.inner_text()
    assert faults + serious_findings(page) == []
    result.get_by_role("link").click()
    page.wait_for_url("**/03_*")
    page.evaluate("window.pageReady")
    assert faults + serious_findings(page) == []  # at a desk's width, with both sidebars
