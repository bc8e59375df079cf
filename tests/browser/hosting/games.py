"""Short turns at both games, on a page or in a frame, for tests that are about where they run."""

import re

from playwright.sync_api import expect

from tests.browser.play_labyrinth import play_labyrinth
from tests.browser.play_matrixtoe import cell, place, play_matrixtoe
from tests.browser.waiting import wait_until_idle, wait_until_ready

MATRIXTOE = "game=matrixtoe&size=2&first=one"
SEED = "hosting"
LABYRINTH = f"game=labyrinth&mode=practice&seed={SEED}"


def expect_entry(page, row, column, entry):
    expect(cell(page, row, column)).to_have_accessible_name(
        re.compile(f"^Row {row}, column {column}, {entry}")
    )


def make_a_move(page):
    """The first move of MATRIXTOE."""
    place(page, 1, 1)
    expect_entry(page, 1, 1, "1")


def follow(page, query):
    """Go to another screen as a link in the page does."""
    page.evaluate(
        """(query) => {
            const link = Object.assign(document.createElement("a"), {href: `?${query}`});
            document.body.appendChild(link).click();
            link.remove();
        }""",
        query,
    )
    wait_until_idle(page)


def wait_until_offline_ready(page):
    page.wait_for_selector("html[data-offline]", state="attached")


def open_in_frame(context, host, query, attributes="", around=""):
    """A course page on another site, and its frame once that is ready."""
    page = context.new_page()
    frame = f'<iframe title="Game" src="{host.url}?{query}" width="800" height="600" {attributes}></iframe>'
    page.goto(host.course_page(frame + around))
    return page, ready_frame(page)


def ready_frame(page):
    frame = page.wait_for_selector("iframe").content_frame()
    wait_until_ready(frame)
    return frame


def play_both_games(page):
    follow(page, MATRIXTOE)
    assert "determinant" in play_matrixtoe(page)
    follow(page, LABYRINTH)
    assert "solved" in play_labyrinth(page)
