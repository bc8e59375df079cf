import pytest
from playwright.sync_api import expect

from tests.browser.hosting.games import (
    LABYRINTH,
    MATRIXTOE,
    expect_entry,
    follow,
    make_a_move,
    open_in_frame,
    play_both_games,
    ready_frame,
    wait_until_offline_ready,
)
from tests.browser.hosts import NO_POLICY
from tests.browser.play_matrixtoe import cell
from tests.browser.waiting import on_screen, wait_until, wait_until_ready

LISTENER = "<script>window.heard = []; onmessage = ({data}) => heard.push(data)</script>"
LONG_PAGE = '<input aria-label="Answer" autofocus><div style="height: 3000px"></div>'


def test_both_games_play_in_a_sandbox_that_allows_only_scripts(new_host, new_context):
    _, frame = open_in_frame(new_context(), new_host(headers=NO_POLICY), "", 'sandbox="allow-scripts"')
    assert frame.evaluate("origin") == "null"
    expect(on_screen(frame, "not being saved")).to_be_visible()
    play_both_games(frame)


@pytest.mark.long
def test_a_cross_site_frame_works_offline_and_keeps_its_game(new_host, new_context):
    host = new_host(headers={"Cache-Control": "no-store"})
    page, frame = open_in_frame(new_context(service_workers="allow"), host, MATRIXTOE)
    make_a_move(frame)
    wait_until_offline_ready(frame)
    host.files = {}
    page.reload()
    expect_entry(ready_frame(page), 1, 1, "1")


def test_a_frames_storage_is_apart_so_it_offers_its_own_tab_and_an_export(site, new_context, tmp_path):
    page, frame = open_in_frame(new_context(), site, f"{MATRIXTOE}&embed=1")
    make_a_move(frame)
    frame.get_by_role("button", name="Settings").click()
    with page.expect_download() as download:
        frame.get_by_role("button", name="Export").click()
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in its own tab").click()
    tab = opened.value
    wait_until_ready(tab)
    expect_entry(tab, 1, 1, "empty")
    assert "nonsingular:" in download.value.path().read_text(encoding="utf-8")


def test_a_frame_takes_no_focus_and_keeps_only_the_keys_that_its_board_uses(site, new_context):
    page, frame = open_in_frame(new_context(), site, f"{MATRIXTOE}&embed=1", around=LONG_PAGE)
    expect(page.get_by_label("Answer")).to_be_focused()
    cell(frame, 1, 1).focus()
    for key in ("ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect_entry(frame, 2, 1, "1")
    assert page.evaluate("scrollY") == 0
    page.keyboard.press("PageDown")
    wait_until(page, "scrollY > 0")


@pytest.mark.long
def test_the_labyrinths_keys_do_not_scroll_the_course_page(site, new_context):
    page, frame = open_in_frame(new_context(), site, f"{LABYRINTH}&embed=1", around=LONG_PAGE)
    expect(page.get_by_label("Answer")).to_be_focused()
    frame.get_by_role("gridcell", name="pawn").focus()
    for key in ("ArrowDown", "ArrowDown", "Space", "ArrowDown"):
        page.keyboard.press(key)
    page.wait_for_timeout(300)
    assert page.evaluate("scrollY") == 0


def test_a_frame_asks_canvas_for_its_height_and_fits_800_by_600_where_nobody_listens(site, new_context):
    page, frame = open_in_frame(new_context(), site, f"{MATRIXTOE}&embed=1", around=LISTENER)
    request = wait_until(page, "heard.find(({subject}) => subject === 'lti.frameResize')")
    assert request["height"] >= 600
    for query in ("game=matrixtoe&size=8&entries=any", "game=labyrinth", "game=labyrinth&mode=party"):
        follow(frame, query)
        expect(frame.get_by_role("status")).to_be_attached()
        size = frame.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert size == [800, 600], query
