"""What the release stored opens whole, however it arrives."""

import json
from functools import cache

import pytest

from pygame_web.app.shell import read_link
from tests.app.driver import Browser, Page, upload
from tests.app.released.showing import RELEASED, released, shown

STORED, SHOWS = released("storage")["stored"], released("storage")["shows"]
EXPORT = upload((RELEASED / "export.json").read_bytes())


def aside(storage):
    return {key for key in storage if key.startswith("nonsingular:aside:")}


def full_browser():
    browser = Browser(dict(STORED), "2030-01-31")
    browser.full = True
    return browser


@cache
def after_the_front_page():
    return Page(storage=dict(STORED)).storage


@cache
def after_an_import():
    page = Page("page=data")
    page.send("import_data", file=EXPORT)
    return page.storage


def reloaded(query):
    page = Page(query, dict(STORED))
    page.reload()
    return page


ARRIVALS = {
    "stored": lambda query: Page(query, dict(STORED)),
    "reloaded": reloaded,
    "after the front page": lambda query: Page(query, dict(after_the_front_page())),
    "imported": lambda query: Page(query, dict(after_an_import())),
    "storage full": lambda query: Page(query, browser=full_browser()),
}


@pytest.mark.parametrize("arrival", ARRIVALS)
@pytest.mark.parametrize("case", SHOWS, ids=lambda case: case["about"])
def test_it_shows_what_it_did(case, arrival):
    page, expect = ARRIVALS[arrival](case["query"]), dict(case["expect"])
    if "moves=" in case["query"]:
        # A link with moves shows those moves, and what was played after them is on the front page.
        key = page.application.screen.link.key
        page.open("")
        lines = page.send("more", status="under-way")["underWay"]["games"]
        [query] = [line["query"] for line in lines if read_link(line["query"])[0].key == key]
        page.open(query, clicked=True)
    if "stage" in expect and (expect["stage"] != "playing" or "computer's turn" in case["about"]):
        # The release disabled Undo here, whatever its view said.
        del expect["canUndo"]
    assert shown(page, expect) == expect
    assert [code for code in page.notes if code.startswith("stored_")] == []
    assert aside(page.storage) == aside(STORED)


@pytest.mark.parametrize("query", [case["query"] for case in SHOWS])
def test_a_migration_that_cannot_be_stored_changes_nothing(query):
    assert Page(query, browser=full_browser()).storage == STORED


def test_every_game_is_on_the_front_page_and_its_line_leads_to_it():
    page = Page(storage=dict(STORED))
    page.send("more", status="under-way")
    lists = page.send("more", status="over")
    lines = lists["underWay"]["games"] + lists["finished"]["games"]
    stored = {json.loads(text)["id"] for key, text in STORED.items() if key.split(":")[1].endswith("-game")}
    opened = set()
    for line in lines:
        page.open(line["query"], clicked=True)
        opened.add(page.application.screen.session.save.id)
    assert opened == stored


def test_importing_the_export_twice_changes_nothing():
    page = Page("page=data", dict(after_an_import()))
    page.send("import_data", file=EXPORT)
    assert (page.problem, page.storage) == ("", after_an_import())


@pytest.mark.parametrize("query", ["", "page=levels"], ids=["migrated", "not migrated"])
def test_importing_the_export_into_the_browser_that_made_it_changes_nothing(query):
    page = Page(query, dict(STORED))
    page.send("import_data", file=EXPORT)
    page.open("")
    assert page.storage == after_the_front_page()


def test_an_old_export_does_not_undo_later_play():
    page = Page("game=matrixtoe", dict(STORED))
    entries = page.send("place", cell=0)["board"]["entries"]
    page.send("import_data", file=EXPORT)
    assert page.reload()["board"]["entries"] == entries


def test_a_date_that_does_not_exist_opens_only_if_a_game_is_stored_under_it():
    query = "game=labyrinth&date=2030-02-31&mode=daily"
    key = "nonsingular:labyrinth-game:game=labyrinth&date=2030-01-31&mode=daily"
    stored = {key.replace("01-31", "02-31"): STORED[key].replace("2030-01-31", "2030-02-31")}
    assert Page(query).notes == ["no_such_date"]
    page = Page(query, stored)
    assert (page.notes, page.view["multiplications"]) == ([], 4)
