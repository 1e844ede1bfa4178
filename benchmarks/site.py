"""The website in Chromium: a lesson's weight, the first verdict, and later ones.

Run it with ``python -m benchmarks.site``. It builds a site of lesson 03 alone.
"""

import contextlib
import io
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from benchmarks.timing import duration, heading, row
from helpers import language, locations
from helpers.course.publish import browser as finder
from helpers.course.publish import site
from helpers.course.publish.website import downloads
from helpers.exercises.diagnosis import judge
from helpers.lessons import catalogue
from tests.course.site_host import served

LESSON = "03_simple_least_squares"
ROUNDS, REPEATS = 5, 15
FRAME = 1 / 60  # seconds
MOST_BYTES = 3_350_000
RIGHT = "def slope(x, y):\n    return np.cov(x, y)[0, 1] / np.var(x, ddof=1)"
ANSWERS = {"right": RIGHT, "a known mistake": RIGHT.replace(", ddof=1", "")}

# The rival: Pyodide as its manual starts it, in a worker, with NumPy's own wheel.
BARE = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", import.meta.url).href);
pyodide.runPython("import numpy");
postMessage("ready");
"""
TIME_BARE = """async () => {
  const start = performance.now();
  const worker = new Worker(`${SITE.runtime}/bare.js`, { type: "module" });
  await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  return (performance.now() - start) / 1000;
}"""
# From the press of the button until the verdict is in the page. The first press starts Python.
TIME_CHECK = """async (source) => {
  const { form, field, check } = answers.get("slope");
  field.set(source);
  const start = performance.now();
  await check();
  if (!form.querySelector(".linreg-feedback")) throw new Error(form.innerText);
  return (performance.now() - start) / 1000;
}"""
WEIGH = "performance.getEntries().reduce((sum, each) => sum + (each.decodedBodySize ?? 0), 0)"


def build(out: Path) -> None:
    """Build the English site for one lesson, and put the rival beside its runtime."""
    with (
        patch.object(locations, "lessons", lambda: [locations.NOTEBOOKS / f"{LESSON}.ipynb"]),
        patch.object(language, "LOCALE", out),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        site.build(out)
    (runtime,) = (out / "runtime").iterdir()
    pin = downloads.PINS["numpy"]
    python = "cp" + pin["python"].replace(".", "")
    wheel = f"numpy-{pin['version']}-{python}-{python}-{pin['platform']}.whl"
    (runtime / wheel).write_bytes(downloads.fetch()["numpy"])
    (runtime / "bare.js").write_text(BARE % wheel, encoding="utf-8")


def on_a_first_visit(browser: Browser, home: str, *steps: tuple[str, Any]) -> list[float]:
    """Open the lesson with nothing cached, and return what each script gives."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{home}{LESSON}.html")
        page.evaluate("window.pageReady")
        return [page.evaluate(script, argument) for script, argument in steps]


def in_cpython(source: str) -> float:
    """Return the median time to run an answer's cell and check it."""
    exercise, times = catalogue.exercises()["slope"], []
    for _ in range(REPEATS):
        start = time.perf_counter()
        names: dict[str, Any] = {"np": np}
        exec(source, names)
        judge(exercise, names["slope"]).html()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def measure(browser: Browser, home: str) -> None:
    heading("Lesson 03", "Site", "Compared with", "Target")
    (weight,) = on_a_first_visit(browser, home, (WEIGH, None))
    row(["Bytes before an exercise", f"{weight / 1e6:.2f} MB", "", f"{MOST_BYTES / 1e6} MB"])
    ours, bare = [], []
    for _ in range(ROUNDS):
        ours += on_a_first_visit(browser, home, (TIME_CHECK, RIGHT))
        bare += on_a_first_visit(browser, home, (TIME_BARE, None))
    rival = f"{duration(min(bare))} for bare Pyodide and NumPy"
    row(["First verdict", duration(min(ours)), rival, duration(1.2 * min(bare))])
    for name, source in ANSWERS.items():
        times = on_a_first_visit(browser, home, *[(TIME_CHECK, source)] * (REPEATS + 1))
        later, native = statistics.median(times[1:]), in_cpython(source)
        rival = f"{duration(native)} in CPython"
        row([f"Later verdict: {name}", duration(later), rival, duration(2 * native + FRAME)])


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        out = Path(scratch, "site")
        build(out)
        browser = playwright.chromium.launch(
            executable_path=finder.require(),
            args=finder.options(),
            chromium_sandbox="--no-sandbox" not in finder.options(),
        )
        with served(out) as home:
            measure(browser, home)


if __name__ == "__main__":
    main()
