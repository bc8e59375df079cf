import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.games import follow
from tests.browser.play_matrixtoe import button, cell, choose, place, play_matrixtoe
from tests.browser.waiting import on_screen, wait_until, wait_until_ready

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def focused_name(page):
    return page.locator(":focus").get_attribute("aria-label")


def test_a_game_against_the_computer_is_saved_finished_tallied_and_shared(visit):
    page = visit("game=matrixtoe&opponent=medium&first=one")
    place(page, 2, 2)
    expect(page.get_by_role("status")).to_contain_text("The computer wrote 0")
    board = page.get_by_role("grid").aria_snapshot()
    page.reload()
    wait_until_ready(page)
    assert page.get_by_role("grid").aria_snapshot() == board

    ending = play_matrixtoe(page)
    assert re.search(r" nonsingular\. You win|is 0, so the matrix is singular\. The computer wins", ending)
    expect(page.get_by_role("list", name="Players")).to_contain_text(re.compile(r"1 win(?!s)"))

    choose(page, "Share")
    follow(page, page.get_by_role("textbox").input_value().partition("?")[2])
    expect(on_screen(page, "from a link")).to_be_visible()
    expect(page.get_by_role("status")).to_have_text(ending)


def test_a_game_is_finished_with_the_keyboard_and_the_accessibility_tree_alone(visit):
    page = visit("game=matrixtoe&size=2&first=one&entries=any")
    status, keyboard = page.get_by_role("status"), page.keyboard
    for _ in range(12):
        keyboard.press("Tab")
        if focused_name(page) == "Row 1, column 1, empty":
            break
    keyboard.type("1/0\n")
    expect(status).to_contain_text("divides by zero")
    keyboard.press("Escape")
    keyboard.type("-1/2\n")
    expect(status).to_contain_text("0-placer’s turn")
    assert focused_name(page) == "Row 1, column 1, −1/2"

    keyboard.press("ArrowRight")
    keyboard.press("Enter")
    expect(status).to_contain_text("The 0-placer wrote 0 at row 1, column 2.")
    keyboard.press("b")
    expect(page.locator("[aria-live]", has_text="Row 1: −1 over 2, 0. Row 2: empty")).to_be_attached()

    keyboard.press("t")
    expect(page.get_by_role("textbox", name="row, column, number")).to_be_focused()
    keyboard.type("2 2 0,5\n")
    expect(status).to_contain_text("The determinant is −1/4 whatever is written.")
    keyboard.type("2 1\n")
    expect(status).to_contain_text("is −1/4, so the matrix is nonsingular. The 1-placer wins.")
    assert focused_name(page) == "Row 1, column 2, 0"

    keyboard.press("u")
    expect(cell(page, 2, 1)).to_have_accessible_name(re.compile("empty"))
    keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Read the board")


def test_a_negative_fraction_is_tapped_in_on_a_phone_without_scrolling(visit):
    page = visit("game=matrixtoe&first=one&entries=any", **PHONE)
    cell(page, 3, 3).tap()
    for control in (cell(page, 1, 1), button(page, "Delete"), button(page, "Write"), button(page, "More")):
        expect(control).to_be_in_viewport(ratio=1)
    for key in ("Minus", "7", "Delete", "3", "Fraction bar", "4", "Write"):
        button(page, key).tap()
    expect(cell(page, 3, 3)).to_have_accessible_name("Row 3, column 3, −3/4")

    button(page, "More").tap()
    button(page, "Type a move").tap()
    expect(page.get_by_role("textbox", name="Your move")).to_be_focused()


@pytest.mark.long
def test_every_state_and_dialog_is_accessible(visit, axe):
    page = visit("game=matrixtoe", reduced_motion="reduce")
    status = page.get_by_role("status")
    expect(status).to_contain_text("The coin says")
    axe(page)

    button(page, "New game").click()
    axe(page)
    for choice in ("2", "1-placer", "Any number"):
        page.get_by_role("radio", name=choice, exact=True).check()
    button(page, "Start").click()
    expect(page.get_by_role("gridcell")).to_have_count(4)
    button(page, "Analysis").click()
    button(page, "Terms and lines").click()
    button(page, "Term + a11 a22, alive").click()
    expect(cell(page, 1, 1)).to_have_accessible_name(re.compile("empty, (winning|losing)"))
    cell(page, 1, 1).click()
    page.get_by_role("textbox").fill("")
    button(page, "Write").click()
    expect(status).to_contain_text("Type an integer")
    axe(page)

    choose(page, "Type a move")
    expect(page.get_by_role("textbox", name="Your move")).to_be_focused()
    for move, words in (("1 1 3", "wrote 3"), ("1 2", "wrote 0"), ("2 2 5", "Decided")):
        page.keyboard.type(f"{move}\n")
        expect(status).to_contain_text(words)
    axe(page)
    button(page, "Fill in the rest").click()
    expect(on_screen(page, "det = 15")).to_be_visible()
    axe(page)

    page.get_by_role("radio", name="Row reduction").check()
    button(page, "Skip to the end").click()
    expect(on_screen(page, "2 pivots, so rank 2.")).to_be_visible()
    axe(page)
    page.get_by_role("radio", name="Review").check()
    expect(on_screen(page, "Move 2 lost the last chance to win")).to_be_visible()
    axe(page)
    button(page, "Try again from here").click()
    expect(cell(page, 1, 2)).to_have_accessible_name(re.compile("empty"))
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)

    page.set_viewport_size(PHONE["viewport"])
    button(page, "More").click()
    axe(page)
    page.keyboard.press("Escape")
    for tool, title in (("Wins", "Wins for each rule set"), ("Share", "Share this game")):
        choose(page, tool)
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        axe(page)
        page.keyboard.press("Escape")
        expect(button(page, "More")).to_be_focused()


def test_a_position_is_set_up_played_handed_in_and_replayed(visit, axe):
    page = visit("game=matrixtoe")
    choose(page, "Set up a position")
    button(page, "Options").click()
    expect(page.get_by_role("dialog", name="Rules and players")).to_be_visible()
    axe(page)
    button(page, "Apply").click()
    page.get_by_role("textbox", name="paste a board").fill("[1 1 0; 1 1 0; 0 . .]")
    button(page, "Use it").click()
    expect(cell(page, 3, 1)).to_have_accessible_name("Row 3, column 1, 0")
    axe(page)
    cell(page, 3, 1).click()
    expect(page.get_by_role("status")).to_contain_text("Not playable yet")
    cell(page, 3, 1).click()
    cell(page, 3, 1).click()
    button(page, "Play from here").click()
    assert "The 0-placer wins" in play_matrixtoe(page)
    expect(cell(page, 1, 1)).to_have_accessible_name("Row 1, column 1, 1, highlighted")
    axe(page)

    button(page, "Hand in").click()
    page.get_by_role("textbox", name="Your name").fill("Student A")
    code = page.get_by_role("textbox", name="Result code")
    expect(code).to_have_value(re.compile("RESULT"))
    result = code.input_value()
    page.keyboard.press("Escape")
    follow(page, "page=results")
    page.get_by_role("textbox", name="Paste result codes").fill(result)
    page.get_by_role("button", name="Check").click()
    button(page, "Step through no. 1").click()
    button(page, "Skip to the end").click()
    expect(page.get_by_role("status")).to_contain_text("The 0-placer wins")
    axe(page)


def test_an_embedded_game_fits_its_frame_and_offers_no_way_out(visit):
    frame = {"width": 800, "height": 600}
    page = visit("game=matrixtoe&embed=1&hints=off&size=2&entries=any&first=one", viewport=frame)
    boxes = "[...document.querySelectorAll('html, main, .toe-panel')]"
    fits = f"{boxes}.every((box) => box.scrollHeight <= box.clientHeight)"
    assert page.evaluate(fits)
    play_matrixtoe(page)
    wait_until(page, fits)
    expect(page.get_by_role("radio")).to_have_count(3)
    button(page, "More").click()
    expect(page.get_by_role("link")).to_have_count(0)
    expect(page.get_by_role("button", name=re.compile("New game|Analysis|Terms"))).to_have_count(0)


def test_a_ticked_cell_offers_its_winning_number_however_long(visit):
    page = visit(
        "game=matrixtoe&entries=any&goal=reversed&first=one&board=1234567 0 0;0 7654321 1;0 _ 7654321"
    )
    button(page, "Analysis").click()
    page.get_by_role("gridcell", name="winning").click()
    expect(page.get_by_role("textbox")).to_have_value(str(7654321**2))
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("The 1-placer wins")
