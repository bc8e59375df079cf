"""Waits that work under the strict policy, which forbids the `eval` in Playwright's `wait_for_function`."""

import time

PATIENCE_MS = 40_000


def on_screen(page, text):
    """The announcer repeats a text for a moment, and must not be found in its place."""
    return page.get_by_text(text).and_(page.locator(":not(.announcer *)"))


def wait_until_ready(page):
    """For a page or a frame."""
    page.wait_for_selector('html[data-engine="ready"], html[data-engine="failed"]', state="attached")
    assert page.get_attribute("html", "data-engine") == "ready", page.text_content("#failure-text")
    page.wait_for_selector('[data-waiting="loading"]', state="detached")


def wait_until_idle(page):
    """Until Python has answered every event and finished its work."""
    wait_until(page, "!document.querySelector('html[data-busy], [data-waiting=loading]')")


def wait_until(page, expression):
    """The value of a JavaScript expression, once it is truthy."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := page.evaluate(expression)):
        assert time.monotonic() < deadline, f"never true: {expression}"
        page.wait_for_timeout(25)
    return value
