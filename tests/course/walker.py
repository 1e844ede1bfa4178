"""Paging through a deck in a browser, as a lecturer would, and listing what is wrong."""

from pathlib import Path

from playwright.sync_api import expect

expect.set_options(timeout=60_000)  # a busy machine is no fault


def _script(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8").rstrip(";\n")


INSPECT_SLIDE = _script("inspect_slide.js")
MOVE_CONTROLS = _script("move_controls.js")


def watch(page, home):
    """Return a list that collects script errors, and requests for anything not under `home`."""
    faults = []

    def inside(url):
        return url.startswith((home.rstrip("/") + "/", "data:", "blob:", "about:"))

    def on_request(request):
        if not inside(request.url):
            faults.append(f"outside request: {request.url}")

    def on_console(message):
        if message.type == "error":
            faults.append(f"script error: {message.text} {message.location['url']}")

    page.context.on("request", on_request)
    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    return faults


def open_deck(page, deck):
    page.goto(deck.as_uri())
    page.evaluate("deckReady.then(() => document.fonts.ready).then(() => null)")


def walk(page, deck):
    """Return a deck's faults, each with its slide's number and heading."""
    faults = watch(page, deck.parent.as_uri())
    open_deck(page, deck)
    found = page.evaluate(f"({_script('walk_deck.js')})({INSPECT_SLIDE}, {MOVE_CONTROLS})")
    return faults + found
