"""Playing Mat-Rix-Toe on a page or in a frame, by the names that a screen reader gets."""

import re

from playwright.sync_api import expect

PERSON_IS_NEEDED = re.compile(r"turn: write|The determinant is .*, so the matrix is")


def cell(page, row, column):
    return page.get_by_role("gridcell", name=f"Row {row}, column {column}, ")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, command):
    """A tool from the More dialog."""
    button(page, "More").click()
    page.get_by_role("dialog").get_by_text(command, exact=True).click()


def place(page, row, column):
    cell(page, row, column).click()
    expect(cell(page, row, column)).not_to_have_accessible_name(re.compile("empty"))


def play_matrixtoe(page):
    """Take the first empty cell until the game ends, against a person or the computer. Gives the status."""
    status = page.get_by_role("status")
    while True:
        expect(status).to_contain_text(PERSON_IS_NEEDED)
        if "turn: write" not in (words := status.text_content()):
            return words
        name = page.get_by_role("gridcell", name="empty").first.get_attribute("aria-label")
        chosen = cell(page, *re.findall(r"\d", name)[:2])
        chosen.click()
        if "any number" in words:
            button(page, "2").click()
            button(page, "Write").click()
        expect(chosen).not_to_have_accessible_name(re.compile("empty"))
