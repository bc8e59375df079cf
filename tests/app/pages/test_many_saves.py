"""However much is stored, a screen shows before it is all read, and nothing is read twice."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygame_web.app.core import saves
from pygame_web.app.labyrinth.scores import SCORE
from pygame_web.app.matrixtoe.finished import FINISHED
from pygame_web.app.shell import PREFIX, Store
from tests.app.labyrinth.playing import collect_first_item, open_game
from tests.app.matrixtoe.playing import IDENTITY, ZERO_ROW, game, play, wins

SMALL = "first=one&size=2"
NAMES = st.text("ab:é😀", max_size=3)


@settings(max_examples=40)
@given(st.lists(NAMES), st.lists(st.tuples(NAMES, st.sampled_from([None, "", "text"]))), NAMES)
def test_the_keys_that_start_so_are_found_after_any_changes(stored, changes, start):
    store = Store({PREFIX + name: "" for name in stored}, lambda effect: None, lambda: 0)
    for name, text in changes:
        store.follow(PREFIX + name, text)
    assert store.keys(PREFIX + start) == sorted(key for key in store.texts if key.startswith(PREFIX + start))


@pytest.fixture
def page():
    """On the front page, with 100 games won by the 1-placer."""
    page = game(SMALL)
    play(page, IDENTITY)
    page.send("rematch")
    [(key, text)] = [each for each in page.storage.items() if each[0].startswith(FINISHED.prefix)]
    page.storage |= {f"{key}{copy}": text for copy in range(99)}
    page.open("")
    page.reload()
    return page


def calls_of(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or original(*arguments))
    return calls


def test_the_board_takes_moves_while_the_wins_are_counted_and_shows_no_partial_count(page, monkeypatch):
    read = calls_of(monkeypatch, FINISHED, "open")
    page.send("open", settle=False, query=f"game=matrixtoe&{SMALL}")
    assert read == []
    for cell in (0, 2, 1, 3):
        page.send("place", settle=False, cell=cell)
    assert (page.view["winner"], wins(page)) == ("zero", [None, None])
    page.send("rematch")
    assert wins(page) == [100, 1]


def test_the_end_of_a_game_is_counted_at_once_without_judging_the_earlier_games_again(page, monkeypatch):
    page.open(f"game=matrixtoe&{SMALL}")
    play(page, ZERO_ROW[:-3])
    fetched = calls_of(monkeypatch, Store, "get")
    page.send("place", settle=False, cell=3)
    assert wins(page) == [100, 1]
    assert sum(kind is FINISHED for _store, kind, _name in fetched) < 5


def test_a_game_that_another_tab_deletes_or_damages_leaves_the_count(page):
    page.open(f"game=matrixtoe&{SMALL}")
    deleted, damaged, *_rest = (key for key in page.storage if key.startswith(FINISHED.prefix))
    page.send("storage", changes={deleted: None, damaged: "{"})
    assert (wins(page), page.notes) == ([98, 0], ["stored_damaged"])


def test_the_daily_level_does_not_look_through_every_earlier_day(monkeypatch):
    page = open_game("mode=daily")
    [(key, text)] = [each for each in page.storage.items() if each[0].startswith(saves.ATTEMPT.prefix)]
    for date in (f"2029-12-{day:02}" for day in range(1, 32)):
        page.storage[key.replace("2030-01-31", date)] = text.replace("2030-01-31", date)
    asked = calls_of(monkeypatch, saves, "names_under")
    page.reload()
    assert {link["date"] for _store, link in asked} == {"2030-01-31"}


def test_a_finished_game_shows_its_card_before_every_score_is_read_and_then_its_rank(monkeypatch):
    page = open_game("seed=a")
    collect_first_item(page)
    page.send("stop")
    [text] = [text for key, text in page.storage.items() if key.startswith(SCORE.prefix)]
    page.storage |= {f"{SCORE.prefix}{copy}": text.replace(":100,", ":200,") for copy in range(99)}
    page.open("")
    page.reload()
    read = calls_of(monkeypatch, SCORE, "open")
    view = page.send("open", settle=False, query="game=labyrinth&seed=a")
    assert view["card"] and len(read) <= 1
    assert [row["rank"] for row in page.send("work")["standing"]["rows"]] == [*range(1, 11), 100]
