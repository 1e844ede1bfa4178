"""Serving a built site, and answering on its pages."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 740}


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(site):
    """Serve a site as a folder of a static host, and yield its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


def serious_findings(page):
    options = {"resultTypes": ["violations"], "preload": False}  # axe would fetch styles again
    return [
        f"{finding['id']}: {finding['nodes'][0]['html'][:200]}"
        for finding in Axe().run(page, options=options).response["violations"]
        if finding["impact"] in ("serious", "critical")
    ]


def form(page, name):
    found = page.locator(f'form[data-name="{name}"]')
    found.scroll_into_view_if_needed()
    return found


def write(page, name, text):
    """Put text in a form's editor, or in its box for a number."""
    found = form(page, name)
    found.locator(".cm-content, input[type=text]").fill(text)
    return found


def reply(found):
    """Wait for a form's reply, and return it."""
    found.and_(found.page.locator(":not([aria-busy])")).wait_for()
    return found.locator(".reply")


def submit(page, name, text):
    found = write(page, name, text)
    found.locator("button.main").click()
    return reply(found)
