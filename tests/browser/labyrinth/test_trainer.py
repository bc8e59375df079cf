import re

import numpy as np
from playwright.sync_api import expect

from tests.browser.play_labyrinth import button


def shown(page, name):
    label = page.get_by_role("img", name=re.compile(f"^{name}, row")).first.get_attribute("aria-label")
    return np.array([[int(a), int(b)] for a, b in re.findall(r": (\d), (\d)", label)])


def test_both_exercises_are_done_by_keyboard_and_the_accessibility_tree(visit, axe):
    page = visit("page=trainer&seed=test")
    status = page.get_by_role("status")
    product = (shown(page, "A") @ shown(page, "S") % 3).flatten()
    first = page.get_by_role("button", name="A·S, row 1, column 1")
    first.focus()
    page.keyboard.type("".join(map(str, [(product[0] + 1) % 3, *product[1:]])))
    page.keyboard.press("Enter")
    expect(page.get_by_role("list", name="Working")).to_contain_text("Row 1 of A times column 1 of S")
    axe(page)
    for key in ("ArrowUp", "ArrowLeft", "Space", "Space", "Enter"):
        page.keyboard.press(key)
    expect(status).to_contain_text("Right.")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    axe(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="B·S, row 1, column 1")).to_be_focused()

    page.get_by_role("radio", name="Find the matrix").press("Space")
    page.get_by_role("button", name="Skip").wait_for()
    expect(status).to_contain_text("Which matrix")
    page.get_by_role("button", name="Skip").press("Enter")
    expect(page.get_by_role("button", name="Check")).to_be_focused()
    page.keyboard.type("br")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("wrong side")
    axe(page)
    page.keyboard.type("l")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("order matters: S·B is not B·S")


def test_enter_checks_and_goes_on_wherever_the_mouse_has_left_the_focus(visit):
    page = visit("page=trainer&task=factor&seed=test")
    status = page.get_by_role("status")
    for clicked, verdict in (("C", "C·S misses"), ("A", "Right.")):
        page.get_by_role("button", name=f"{clicked}, row 1").click()
        page.keyboard.press("Enter")
        expect(status).to_contain_text(verdict)
    status.click()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="B, row 1").click()
    page.get_by_role("radio", name="From the right").click()
    page.keyboard.press("Enter")
    expect(status).to_contain_text("wrong side")


def test_start_again_is_undone_and_a_reload_keeps_the_task(visit):
    page = visit("page=trainer&seed=test")
    page.get_by_role("radio", name="Find the matrix").click()
    expect(page.get_by_role("status")).to_contain_text("Which matrix")
    page.keyboard.type("a\n")
    button(page, "Next").click()
    button(page, "Start again").click()
    expect(page.get_by_role("region", name="Exercise 1")).to_be_visible()
    expect(button(page, "Undo")).to_be_in_viewport(ratio=1)
    button(page, "Undo").click()
    expect(page.get_by_text("1 of 1 right first time")).to_be_visible()
    page.reload()
    expect(page.get_by_role("region", name="Exercise 2")).to_contain_text("Which matrix")
