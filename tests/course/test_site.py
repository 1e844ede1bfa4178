"""The website, built once from the real lessons and served from a folder of a static host."""

import re
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import helpers
from helpers import locations
from helpers.course.lessons import slide_type, tags
from tests.course.walker import MOVE_CONTROLS, watch

LESSONS = [path.stem for path in locations.lessons()]
REFERENCE = [f"reference/{n}" for n in ["functions", "results", "datasets", "explorers", "plots"]]
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Build into a folder where a student has been working."""
    out = tmp_path_factory.mktemp("host") / "course"
    out.mkdir()
    (out / f"{LESSONS[0]}.ipynb").write_text("my work")
    command = [sys.executable, "-X", "utf8", "-m", "helpers.course", "site", "--out", str(out)]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    pages = {
        file: BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")
        for file in out.rglob("*.html")
        if "_static" not in file.parts
    }
    return SimpleNamespace(out=out, run=run, pages=pages)


@pytest.fixture(scope="module")
def home(program, built):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    handler = partial(Quiet, directory=built.out.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/course/"
        server.shutdown()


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
    cells = nbformat.read(source, 4).cells
    article = built.pages[built.out / f"{name}.html"].article
    links = {link["href"] for link in article.select(".lesson-links a")}
    assert {f"notebooks/{name}.ipynb", f"slides/{name}.html"} <= links
    assert (built.out / "notebooks" / source.name).read_bytes() == source.read_bytes()
    assert built.pages[built.out / "index.html"].select(f".contents-list a[href='{name}.html']")

    assert any(slide_type(cell) == "notes" for cell in cells)
    assert "Notes for the instructor" not in [summary.text for summary in article("summary")]
    assert not [n for n in article.select(".linreg-feedback") if "Not attempted" in n.text]
    stubs = [re.search(r"def \w+\(", cell.source)[0] for cell in cells if "exercise" in tags(cell)]
    folded = article.select("details.solution:not([open])")
    assert all(stub in each.text for stub, each in zip(stubs, folded, strict=True))
    results = [output for cell in cells for output in cell.get("outputs", [])]
    alts = [each.metadata.alt for each in results if "image/png" in each.get("data", {})]
    assert [image["alt"] for image in article.select(".picture img")] == alts


def test_the_reference_comes_from_the_docstrings(built):
    pages = [built.pages[built.out / f"{name}.html"] for name in REFERENCE]
    entries = {tag["id"]: tag.find_next("dd").text for p in pages for tag in p.select("dt[id]")}
    functions = [name for name in helpers.__all__ if callable(getattr(helpers, name))]
    for name in [*functions, "plots.show", "explorers.line_by_hand", "datasets.load"]:
        assert entries[f"helpers.{name}"].strip()
    assert helpers.ols.__doc__.splitlines()[0] in entries["helpers.ols"]
    assert "helpers.models.result.Fit.predict" in entries
    assert "helpers.models.bayesian.BayesianFit" in entries


@pytest.mark.parametrize("name", ["index", "slides/index", *LESSONS, *REFERENCE])
def test_a_page_works_on_a_phone_for_everyone(page, home, name):
    faults = watch(page, home)
    page.set_viewport_size(PHONE)
    page.goto(f"{home}{name}.html")
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    page.evaluate("window.pageReady")
    for explorer in page.locator(".explorer").all():
        faults += explorer.evaluate(MOVE_CONTROLS)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator(".math:not(:has(mjx-container)), [data-mjx-error]").all_inner_texts() == []
    assert faults + serious_findings(page) == []


def serious_findings(page):
    options = {"resultTypes": ["violations"], "preload": False}  # axe would fetch styles again
    return [
        f"{finding['id']}: {finding['nodes'][0]['html'][:200]}"
        for finding in Axe().run(page, options=options).response["violations"]
        if finding["impact"] in ("serious", "critical")
    ]


def test_the_menu_leads_to_a_lesson_on_a_phone(page, home):
    page.set_viewport_size(PHONE)
    page.goto(f"{home}index.html")
    page.locator(".primary-toggle:visible").click()
    page.get_by_role("link", name="03 · Simple least squares").click()
    expect(page.locator("article h1")).to_contain_text("Simple least squares", timeout=60_000)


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
