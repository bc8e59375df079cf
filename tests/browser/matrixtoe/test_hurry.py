"""A press does what was shown, and costs a hurried student nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.games import follow
from tests.browser.play_matrixtoe import button, cell, choose, place, play_matrixtoe
from tests.browser.waiting import on_screen, wait_until, wait_until_idle, wait_until_ready

SMALL_PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
# The 0-placer starts with a proved win, and the solver cannot tell which move lost it.
LOST_5X5 = "25.11.13.12.32.14.44.15.51.21.43.22.23.24.55.31.35.33.52.34.53.41.42.45.54"
PRESS_WHEN_SHOWN = """([sign, name]) => {
    window.pressed = false;
    new MutationObserver((_, observer) => {
        const named = (each) => (each.ariaLabel ?? each.textContent) === name;
        const target = [...document.querySelectorAll("button, [role=gridcell]")].find(named);
        if (!target || !document.querySelector(sign)) return;
        observer.disconnect();
        target.click();
        window.pressed = true;
    }).observe(document.body, {subtree: true, childList: true});
}"""


def press_too_soon(page, name, act, sign="body"):
    """Press a button in the instant when `act` has brought it, and the element `sign`, onto the screen."""
    page.evaluate(PRESS_WHEN_SHOWN, [sign, name])
    act()
    wait_until(page, "window.pressed")
    wait_until_idle(page)


def test_the_pad_writes_at_the_caret_and_leaves_enter_to_the_number(visit):
    page = visit("game=matrixtoe&first=one&entries=any")
    field = page.get_by_role("textbox")
    cell(page, 1, 1).click()
    button(page, "7").click()
    page.keyboard.press("Enter")
    expect(cell(page, 1, 1)).to_have_accessible_name("Row 1, column 1, 7")

    place(page, 1, 2)
    cell(page, 2, 2).click()
    page.keyboard.type("125")
    for keys, pad, text in (
        (["ArrowLeft"], ["Fraction bar", "3"], "12/35"),
        (["Home"], ["Delete", "Minus"], "−12/35"),
        (["ArrowRight"], ["Delete"], "−2/35"),
        (["End", "Shift+ArrowLeft", "Shift+ArrowLeft"], ["9"], "−2/9"),
        (["Shift+ArrowLeft", "Shift+ArrowLeft"], ["Delete"], "−2"),
    ):
        for key in keys:
            page.keyboard.press(key)
        for name in pad:
            button(page, name).click()
        expect(field).to_have_value(text)

    button(page, "4").press("Enter")
    expect(field).to_have_value("−24")
    expect(button(page, "4")).to_be_focused()


def test_play_from_here_takes_the_pasted_board_and_no_opponent(visit):
    page = visit("game=matrixtoe&opponent=medium&first=one")
    choose(page, "Set up a position")
    expect(on_screen(page, "3×3 · two people")).to_be_visible()
    pasted = page.get_by_role("textbox", name="paste a board")
    pasted.fill("1 0 / 1")
    button(page, "Play from here").click()
    expect(page.get_by_role("status").locator(".problem")).to_be_visible()
    expect(pasted).to_have_value("1 0 / 1")

    pasted.fill("1 . / . .")
    button(page, "Play from here").click()
    expect(page.get_by_role("status")).to_contain_text("0-placer’s turn")
    expect(page.get_by_role("gridcell")).to_have_count(4)
    expect(page.get_by_role("gridcell", name="empty")).to_have_count(3)


def test_a_board_that_was_used_does_not_override_later_clicks(visit):
    page = visit("page=setup&opponent=easy")
    expect(on_screen(page, "3×3 · easy computer")).to_be_visible()
    page.get_by_role("textbox", name="paste a board").fill("5 . / 0 .")
    button(page, "Use it").click()
    expect(on_screen(page, "2×2, any number")).to_be_visible()
    for entry in ("0", "empty"):
        cell(page, 1, 1).click()
        expect(cell(page, 1, 1)).to_have_accessible_name(f"Row 1, column 1, {entry}")
    button(page, "Play from here").click()
    expect(on_screen(page, "2×2 · easy computer · set-up position")).to_be_visible()
    expect(cell(page, 1, 1)).to_have_accessible_name("Row 1, column 1, empty")


def test_a_button_that_has_just_appeared_takes_no_press(visit):
    page = visit("game=matrixtoe&size=2&first=one&moves=11.12")
    press_too_soon(page, "Fill in the rest", cell(page, 2, 2).click)
    expect(cell(page, 2, 1)).to_have_accessible_name(re.compile("empty"))
    press_too_soon(page, "Play again", cell(page, 2, 1).click, sign=".toe-ending")
    expect(page.get_by_role("status")).to_contain_text("The 1-placer wins")
    press_too_soon(page, "Try again from here", page.get_by_role("radio", name="Review").check)
    expect(page.get_by_role("radio", name="Review")).to_be_checked()
    button(page, "Play again").click()
    expect(page.get_by_role("gridcell", name="empty")).to_have_count(4)


def test_a_second_press_on_the_last_cell_leaves_the_winner_on_show(visit):
    page = visit("game=matrixtoe&size=2&first=one&moves=11.12.22")
    press_too_soon(page, "Row 2, column 1, 0", cell(page, 2, 1).click)
    expect(page.get_by_role("status")).to_contain_text("The 1-placer wins")


def test_the_status_says_that_undo_returns_to_the_game_that_was_left(visit):
    page = visit("game=matrixtoe&first=one", **SMALL_PHONE)
    place(page, 2, 2)
    # Turning the terms on crowds the panel, which hides all but what must be read.
    for key in ("Escape", "l"):
        page.keyboard.press(key)
        # The app drops a second Play again that follows the first at once.
        page.wait_for_timeout(450)
        button(page, "Play again").tap()
        notice = page.get_by_role("status").get_by_text("Undo returns")
        expect(notice).to_be_in_viewport(ratio=1)
        assert notice.bounding_box()["width"] > 100
        expect(page.locator(".toast, dialog")).to_have_count(0)
        button(page, "Undo").tap()
        expect(cell(page, 2, 2)).to_have_accessible_name("Row 2, column 2, 1")


@pytest.mark.long
def test_after_a_loss_on_5x5_review_offers_the_last_proved_win(visit):
    page = visit(f"game=matrixtoe&size=5&first=one&opponent=perfect&side=zero&moves={LOST_5X5}")
    page.get_by_role("radio", name="Review").check()
    expect(on_screen(page, "the last position that is proved won for you")).to_be_visible()
    expect(page.get_by_role("gridcell", name="winning").first).to_be_visible()
    button(page, "Try again from here").click()
    expect(page.get_by_role("status")).to_contain_text("Your turn: write a 0.")
    expect(page.get_by_role("gridcell", name="empty")).to_have_count(20)


@pytest.mark.long
def test_evidence_is_labelled_opened_as_it_was_played_removed_and_restored(visit, axe):
    page = visit("game=matrixtoe&size=2&first=one&moves=11.12.22")
    place(page, 2, 1)
    follow(page, "page=investigation")
    page.get_by_role("button", name="Play 2×2, 1-placer starts").click()
    assert "The 0-placer wins" in play_matrixtoe(page)
    page.reload()
    wait_until_ready(page)
    page.get_by_role("link", name="Back").click()
    cards = page.locator(".evidence-list").get_by_role("listitem")
    expect(cards).to_contain_text(["The 0-placer wins", "it is not counted"])
    expect(cards.first).not_to_contain_text("it is not counted")
    axe(page)

    page.get_by_role("link", name="Open game 1").click()
    for _ in range(2):
        button(page, "Undo").click()
    place(page, 2, 2)
    page.go_back()
    page.get_by_role("link", name="Open game 1").click()
    expect(page.get_by_role("status")).to_contain_text("The 0-placer wins")
    page.go_back()

    tally = page.get_by_role("row", name="1-placer starts").get_by_role("cell")
    remove = button(page, "Remove game 1")
    remove.click()
    expect(tally).to_have_text(["0", "0", "Play"])
    expect(button(page, "Undo")).to_be_in_viewport(ratio=1)
    button(page, "Undo").click()
    expect(tally).to_have_text(["0", "1", "Play"])

    # The app itself drops a quick second press, so only this shows that the button is guarded too.
    expect(remove).to_be_enabled()
    assert remove.evaluate(
        """async (button) => {
            const list = button.closest("ul");
            button.click();
            await new Promise((changed) => new MutationObserver(changed).observe(list, {childList: true}));
            return list.querySelector("[aria-disabled] [aria-label^=Remove]") !== null;
        }"""
    )
    expect(cards).to_have_count(1)
