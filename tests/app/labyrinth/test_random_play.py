"""Events in any order, as a slow worker and a quick player can deliver them."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonsingular.chance import Chance
from nonsingular.slices import finish
from pygame_web.app.labyrinth.format1 import SAVE
from pygame_web.app.shell.storage.kinds import Unreadable
from tests.app.labyrinth.playing import (
    CORRIDOR,
    attempt_of,
    grade_of,
    open_game,
    position_of,
)

WAYS = ("up", "down", "left", "right")
FIELDS = ([8, 3], [8, 4], [8, 5], [8, 10], [1, 12])
EVENTS = [
    *(
        (name, {})
        for name in ("push", "move", "fetch", "end_turn", "undo", "deselect", "hint", "press", "tick")
    ),
    *((name, {}) for name in ("hidden", "pause", "resume", "resume", "resume")),
    *((name, {"direction": way}) for name in ("arrow", "direction", "point_direction") for way in WAYS),
    *((name, {"field": field}) for name in ("press", "cursor") for field in FIELDS),
    *((name, {"matrix": matrix}) for name in ("matrix", "point_matrix") for matrix in range(4)),
    *(("multiply", {"side": side}) for side in ("left", "right") * 3),
    *(("digit", {"digit": digit}) for digit in (3, 4)),
    *(("read", {"what": what}) for what in ("pawn", "item", "square", "matrices", "preview", "border")),
    *(("allowance", {"value": value}) for value in ("1", "2", "off")),
    *(("typed", {"text": text}) for text in ("A*4,3", "go item")),
    *(("log", {"whole": whole}) for whole in (True, False)),
    ("point_square", {"square": [4, 3]}),
    ("point_square", {"square": None}),
    ("point_direction", {"direction": None}),
    ("point_side", {"side": "right"}),
]
ONE_PLAYER = [
    *((name, {}) for name in ("next", "retry")),
    *(("solution", {"open": open}) for open in (True, False)),
    ("step", {"to": "forward"}),
]
GAMES = [
    f"level={CORRIDOR}&minutes=30",
    f"level={CORRIDOR}&preview=off",
    "mode=tutorial",
    "mode=party&seat2=easy",
]


@pytest.mark.parametrize("length", [300, pytest.param(10_000, marks=pytest.mark.long)])
@pytest.mark.parametrize("query", GAMES)
def test_after_any_events_a_reload_and_a_replay_find_the_game_that_was_on_screen(query, length):
    page, chance = open_game(query), Chance(query)
    events = EVENTS if "party" in query else EVENTS + ONE_PLAYER
    for count in range(1, length + 1):
        name, data = chance.choice(events)
        page.send(name, settle=bool(chance.below(2)), **data)
        page.wait(chance.below(9000))
        if count % 100 == 0:
            page.send("hidden")
            position, grade = position_of(page), finish(attempt_of(page).grade())
            page.reload()
            assert (position_of(page), grade_of(page)) == (position, grade)
            if page.view["over"]:
                page.send("new_game")
    assert not page.notes


SAMPLE = json.loads((Path(__file__).parents[2] / "samples" / "labyrinth-game-1.json").read_text("utf-8"))
JSON = st.recursive(st.none() | st.integers() | st.floats() | st.text(max_size=9), st.lists, max_leaves=6)


@given(st.sampled_from(sorted(SAMPLE)), JSON)
def test_a_save_with_any_value_changed_opens_or_is_unreadable(key, value):
    try:
        save = SAVE.open(json.dumps(SAMPLE | {key: value}))
    except Unreadable as error:
        assert error.reason in ("damaged", "newer")
    else:
        assert finish(save.attempt.grade()).score >= 0
