import json

import pytest

from pygame_web.app.matrixtoe.finished import FINISHED
from pygame_web.app.matrixtoe.format1 import SAVE
from tests.app.matrixtoe.playing import IDENTITY, ZERO_ROW, entries, finish, game, new_game, play, rows, wins

SMALL = "first=one&size=2"


def test_each_finished_game_has_its_own_key_and_counts_for_its_winner():
    page = game(SMALL)
    for cells in (IDENTITY, ZERO_ROW, ZERO_ROW):
        play(page, cells)
        page.send("rematch")
    assert wins(page) == [1, 2]
    assert sum(key.startswith(FINISHED.prefix) for key in page.storage) == 3


def test_undo_redo_and_a_reload_never_count_a_game_twice():
    page = game(SMALL)
    play(page, IDENTITY)
    page.send("undo")
    page.reload()
    page.send("redo")
    page.reload()
    assert wins(page) == [1, 0]
    page.send("undo")
    page.send("undo")
    play(page, "21 22")
    assert wins(page) == [0, 1]


@pytest.mark.parametrize(
    "other", ["size=3", "first=zero", "entries=any", "goal=reversed", "opening=2", "opponent=easy"]
)
def test_other_rules_and_other_opponents_have_their_own_tally(other):
    page = game(SMALL)
    play(page, IDENTITY)
    name, value = other.split("=")
    new_game(page, **{name: value})
    assert wins(page) == [0, 0]


def test_with_a_coin_the_tally_covers_both_starters():
    page = game(SMALL)
    play(page, IDENTITY)
    new_game(page, first="zero")
    play(page, "11 21 12 22")
    new_game(page, first="coin")
    assert wins(page) == [1, 1]


def test_the_table_tells_rule_sets_and_opponents_apart_and_leaves_out_given_positions():
    page = game(SMALL)
    assert page.send("tallies", open=True)["tallies"] == []
    for query in ("", "&opponent=perfect", "&board=1_/__", "&moves=11"):
        page.open(f"game=matrixtoe&{SMALL}{query}")
        finish(page)
    assert wins(page) == [None, None]
    assert [tuple(row.values()) for row in page.send("tallies", open=True)["tallies"]] == [
        ("2×2, 1-placer first", "Two people", {"one": 0, "zero": 1}),
        ("2×2, 1-placer first", "You as the 1-placer, opponent: Perfect", {"one": 0, "zero": 1}),
    ]
    assert page.send("tallies", open=False)["tallies"] is None


def test_two_people_have_one_tally_whatever_side_their_link_names():
    page = game(f"{SMALL}&side=zero")
    play(page, IDENTITY)
    page.open(f"game=matrixtoe&{SMALL}")
    assert wins(page) == [1, 0]


def test_two_tabs_follow_each_other_and_lose_no_game():
    first = game(SMALL)
    second = first.second_tab()
    play(first, "11 12")
    assert rows(second) == "1 0 / . ."
    play(first, "22 21")
    second.send("rematch")
    play(second, ZERO_ROW)
    assert wins(first) == wins(second) == [1, 1]


def test_each_id_keeps_its_own_game():
    page = game(f"{SMALL}&id=A")
    play(page, "11")
    assert not any(entries(game(f"{SMALL}&id=B", storage=page.storage)))
    assert any(entries(game(f"{SMALL}&id=A&embed=1", storage=page.storage)))


def released_save(moves, **changes):
    """A game as format 1 stores it."""
    state = {"rules": {"size": 2, "first": "one"}, "board": "", "moves": moves}
    players = {"opponent": "human", "side": "one"}
    rest = {"id": "old", "seed": "A", "origin": "new", "attempt": 1, "hints": 0, "undone": ""}
    return json.dumps({"format": 1, "saved": 1, "state": state, **players, **rest, **changes})


def test_a_save_of_format_1_opens_with_its_undone_moves():
    page = game(SMALL, storage={f"{SAVE.prefix}game=matrixtoe&{SMALL}": released_save("11", undone="12.22")})
    assert (rows(page), page.notes) == ("1 . / . .", [])
    page.send("redo")
    page.send("redo")
    assert rows(page) == "1 0 / . 1"


@pytest.mark.parametrize(
    "damage",
    [
        {"state": None},
        {"undone": "11"},
        {"opponent": "oracle"},
        {"attempt": 0},
        {"state": {"rules": {"size": 9}, "board": "", "moves": ""}},
    ],
)
def test_a_damaged_save_is_set_aside_and_a_new_game_starts(damage):
    page = game(SMALL, storage={f"{SAVE.prefix}game=matrixtoe&{SMALL}": released_save("11", **damage)})
    assert not any(entries(page))
    assert page.notes == ["stored_damaged"]


def test_an_unfinished_game_among_the_finished_is_set_aside_and_the_rest_still_count():
    shelf = f"{FINISHED.prefix}2-ones-standard-1:"
    page = game(
        SMALL, storage={f"{shelf}odd": released_save("11"), f"{shelf}old": released_save("11.21.12.22")}
    )
    play(page, IDENTITY)
    assert wins(page) == [1, 1]
    assert page.notes == ["stored_damaged"]
