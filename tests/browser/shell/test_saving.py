"""Storage that is full or blocked, and storage that another tab writes."""

import json

import pytest
from playwright.sync_api import expect

from pygame_web.app.shell.storage.store import Copy
from tests.app.driver import Page
from tests.browser.hosting.games import MATRIXTOE, expect_entry, follow, make_a_move
from tests.browser.play_labyrinth import button
from tests.browser.play_matrixtoe import place, play_matrixtoe
from tests.browser.shell.screens import SIZES, covered_by, holding
from tests.browser.waiting import wait_until, wait_until_idle

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError") },
})"""
FILL = """for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`filler ${key++}`, "x".repeat(size)) } catch { size >>= 1 }
}
for (let more = "x"; ; more += "x") try { localStorage.setItem("", more) } catch { break }"""
EMPTY = "for (const key of Object.keys(localStorage)) if (key.startsWith('filler')) delete localStorage[key]"
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
ATTEMPTS = "Object.entries(localStorage).filter(([key]) => key.includes(':attempt:')).join()"
TIMED = "game=labyrinth&seed=tabs"


def sign(page):
    return page.locator(".not-saving")


def import_a_game(page):
    elsewhere = Page("game=matrixtoe&first=one")
    elsewhere.send("place", cell=0)
    elsewhere.send("export_data")
    text = elsewhere.emitted("download")[-1]["text"]
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


@pytest.mark.parametrize("storage", [BLOCKED, FILL], ids=["blocked", "full"])
def test_without_storage_play_goes_on_under_a_lasting_sign_that_offers_export(visit, axe, storage):
    page = visit(MATRIXTOE, init_script=storage, viewport=SIZES[2])
    make_a_move(page)
    assert covered_by(sign(page)) == []
    follow(page, "page=mathematics")
    expect(sign(page)).to_be_in_viewport(ratio=1)
    axe(page)
    with page.expect_download() as download:
        button(sign(page), "Export").click()
    assert "nonsingular:attempt:" in download.value.path().read_text(encoding="utf-8")
    page.go_back()
    expect_entry(page, 1, 1, "1")
    assert "determinant" in play_matrixtoe(page)


def test_an_import_says_that_it_failed_for_as_long_as_it_has_and_is_saved_once_there_is_room(visit):
    page = visit("page=data")
    page.evaluate(FILL)
    for _ in range(2):
        import_a_game(page)
        expect(page.locator("#announcer")).to_contain_text("That was not saved")
        page.evaluate("announcer.replaceChildren()")
    page.evaluate(EMPTY)
    follow(page, MATRIXTOE)
    expect(sign(page)).to_have_count(0)
    follow(page, "page=home")
    page.reload()
    expect(page.locator("#continue").get_by_role("link")).to_have_count(1)


def test_keeping_a_level_says_whether_it_was_saved(visit):
    page = visit()
    for name, prepare, words in (("One", EMPTY, "Kept under Levels"), ("Two", FILL, "That was not saved")):
        follow(page, "page=editor")
        page.evaluate(prepare)
        # A second click in the same place can come soon enough to be dropped as a double press.
        button(page, "Keep").press("Enter")
        page.get_by_role("dialog").get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".toast:visible")).to_contain_text(words)


def test_a_value_stays_in_storage_until_its_copy_is_there(visit):
    key, damaged = "nonsingular:setting:sound", "{" + "oops" * 50
    page = visit(MATRIXTOE, init_script=f"localStorage['{key}'] = '{damaged}'; {FILL}")
    button(page, "Settings").click()
    page.get_by_label("Sound").check()
    wait_until_idle(page)
    assert page.evaluate("(key) => localStorage[key]", key) == damaged
    page.evaluate(EMPTY)
    page.keyboard.press("Escape")
    make_a_move(page)
    stored = page.evaluate("({...localStorage})")
    assert json.loads(stored[key])["value"] == "on"
    assert any(damaged in text for name, text in stored.items() if name.startswith("nonsingular:aside:"))


def test_using_a_copy_that_does_not_fit_removes_neither_from_storage(visit):
    key = "nonsingular:setting:name"
    texts = [json.dumps({"format": 1, "value": name}) for name in ("A", "B" * 60)]
    stored = dict([(key, texts[0]), Copy(key, "replaced", texts[1]).stored()])
    page = visit("page=data", init_script=holding(stored))
    page.evaluate(FILL)
    button(page, "Use this copy").click()
    expect(page.locator(".toast")).to_contain_text("That was not saved")
    assert page.evaluate("({...localStorage})").items() >= stored.items()


@pytest.mark.long
def test_a_paused_tab_resumes_from_the_time_that_another_tab_played_to(visit, new_context):
    def seconds_left(page):
        minutes, seconds = page.get_by_role("timer").last.text_content().split(":")
        return 60 * int(minutes) + int(seconds)

    context = new_context()
    context.clock.install()
    first = visit(TIMED, context=context)
    button(first, "Start").click()
    button(first, "Pause").click()
    expect(first.get_by_role("grid")).to_be_hidden()
    paused_at = seconds_left(first)
    second = visit(TIMED, context=context)
    button(second, "Resume").first.click()
    expect(second.get_by_role("grid")).to_be_visible()
    context.clock.fast_forward(41_000)
    wait_until(second, "Object.values(localStorage).some((text) => JSON.parse(text).elapsed >= 41000)")
    second.close()
    button(first, "Resume").first.click()
    expect(first.get_by_role("grid")).to_be_visible()
    assert paused_at - 70 < seconds_left(first) <= paused_at - 40


@pytest.mark.parametrize("event", ["pageshow", "visibilitychange"])
def test_a_tab_that_missed_its_storage_events_catches_up_when_it_is_shown(visit, event):
    frozen = visit(MATRIXTOE, init_script=DEAF)
    make_a_move(frozen)
    other = visit(MATRIXTOE, context=frozen.context)
    place(other, 2, 2)
    wait_until(frozen, f"{ATTEMPTS} === {json.dumps(other.evaluate(ATTEMPTS))}")
    expect_entry(frozen, 2, 2, "empty")
    frozen.evaluate("(type) => document.dispatchEvent(new Event(type, {bubbles: true}))", event)
    expect_entry(frozen, 2, 2, "0")


def test_a_late_storage_event_does_not_bring_back_an_old_value(visit):
    page = visit(MATRIXTOE)
    make_a_move(page)
    [(key, old)] = [each for each in page.evaluate("Object.entries(localStorage)") if "attempt" in each[0]]
    place(page, 2, 2)
    late = """([key, newValue]) =>
        dispatchEvent(new StorageEvent("storage", {key, newValue, storageArea: localStorage}))"""
    page.evaluate(late, [key, old])
    wait_until_idle(page)
    expect_entry(page, 2, 2, "0")
