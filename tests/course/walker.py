"""Paging through a deck in a browser, as a lecturer would, and listing what is wrong."""

from pathlib import Path

from playwright.sync_api import expect

expect.set_options(timeout=60_000)  # a busy machine is no fault

INSPECT_SLIDE = Path(__file__).with_name("inspect_slide.js").read_text(encoding="utf-8")
MOVE_CONTROLS = Path(__file__).with_name("move_controls.js").read_text(encoding="utf-8")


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

    page.context.route(lambda url: not inside(url), lambda route: route.abort())
    page.context.on("request", on_request)
    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    return faults


def open_deck(page, deck):
    page.goto(deck.as_uri())
    page.evaluate("deckReady.then(() => document.fonts.ready).then(() => null)")


def walk(page, deck, on_slide=lambda number: None):
    """Return a deck's faults, each with its slide's number and heading."""
    faults = watch(page, deck.parent.as_uri())
    open_deck(page, deck)
    for number in range(1, page.evaluate("Reveal.getTotalSlides()") + 1):
        while page.evaluate("Reveal.availableFragments().next"):
            page.keyboard.press("ArrowRight")
        assert page.evaluate("Reveal.getIndices().h") == number - 1
        on_slide(number)
        found = page.evaluate(INSPECT_SLIDE)
        for explorer in page.locator("section.present .explorer").all():
            found += explorer.evaluate(MOVE_CONTROLS)
        if found:
            heading = page.locator("section.present :is(h1, h2, h3)").all_inner_texts()[:1]
            faults += [f"slide {number} {heading}: {fault}" for fault in found]
        page.keyboard.press("ArrowRight")
    return faults
