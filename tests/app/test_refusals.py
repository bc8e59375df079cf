"""The rarer refusals, as a user meets them, so that the replay through the shipped archive has them."""

import json
from pathlib import Path

import pytest

from pygame_web.app.core.codes import Submission, write_code
from tests.app.course.handing_in import checked, column
from tests.app.driver import Page, upload
from tests.app.labyrinth.playing import CORRIDOR
from tests.app.matrixtoe.playing import IDENTITY, play

LEVEL = json.loads((Path(__file__).parents[1] / "samples" / "level-file-1.json").read_text(encoding="utf-8"))
ROWS, (INVERT, SWAP, *RANDOM) = LEVEL["board"], LEVEL["matrices"]


def level_with(**changes):
    return json.dumps({key: value for key, value in (LEVEL | changes).items() if value is not None})


WRONG_LEVELS = {
    "not_a_level": "[1]",
    "bad_format": level_with(format="one"),
    "newer_format": level_with(format=2),
    "missing_key": level_with(spare=None),
    "repeated_key": level_with(START=[1, 1]),
    "bad_board": level_with(board=7),
    "row_count": level_with(board=ROWS[1:]),
    "bad_row": level_with(board=[{}, *ROWS[1:]]),
    "row_length": level_with(board=["22", *ROWS[1:]]),
    "bad_entry": level_with(board=["7" + ROWS[0][1:], *ROWS[1:]]),
    "matrix_count": level_with(matrices=RANDOM),
    "bad_spare": level_with(spare=[1]),
    "bad_start": level_with(start=[1]),
    "bad_items": level_with(items=3),
    "singular_spare": level_with(spare=[[2, 1], [1, 2]]),
    "fixed_matrices": level_with(matrices=[SWAP, INVERT, *RANDOM]),
    "subgroup": level_with(matrices=[INVERT, SWAP] * 2),
    "start_off_board": level_with(start=[13, 1]),
    "item_off_board": level_with(items=[[13, 1]]),
}


@pytest.mark.parametrize("cause", WRONG_LEVELS)
def test_a_wrong_level_file_names_its_cause_and_changes_nothing(cause):
    page = Page("page=levels")
    page.send("import", files=[upload(WRONG_LEVELS[cause].encode())])
    assert page.problem == cause
    assert page.storage == {}


def test_too_many_level_files_at_once_are_refused():
    page = Page("page=levels")
    page.send("import", files=[upload(b"{}")] * 1001)
    assert page.problem == "too_many_files"


WRONG_BOARDS = {
    "leading_zero": "1 000; . .",
    "too_long": ". " * 2500,
    "scaled_board": "1.0e+03 *\n1 0\n0 1",
    "unmatched_bracket": "[1 0; . .",
    "outside_brackets": "[[1, 0] 5 [0, 1]]",
}


@pytest.mark.parametrize("cause", WRONG_BOARDS)
def test_a_wrong_board_names_its_cause(cause):
    page = Page("page=setup")
    page.send("paste", text=WRONG_BOARDS[cause])
    assert page.problem == cause


def test_a_number_with_a_gap_keeps_the_turn():
    page = Page("game=matrixtoe&first=one&entries=any")
    assert page.send("place", cell=0, number="1 1/2")["board"]["entries"][0] == ""
    assert page.problem == "split_number"


def test_a_linked_board_with_a_number_that_its_rules_forbid_gets_a_note():
    assert Page("game=matrixtoe&board=5 _;_ _").notes == ["only_ones"]


def test_a_question_takes_only_so_many_pins():
    page = Page("game=matrixtoe&size=2&first=one")
    for _ in range(25):
        play(page, IDENTITY)
        page.send("rematch")
    page.open("page=investigation&question=1")
    for _ in range(5):
        page.send("more")
    for name in [game["name"] for game in page.view["games"]]:
        page.send("pin", name=name)
    assert page.problem == "too_many_pins"
    page.send("pin", name="deleted in another tab")
    assert page.problem == "not_listed"


def toe_record(query, moves):
    return f"game=matrixtoe&{query}", {"seed": "x", "actions": moves, "attempt": 1, "seconds": 0}


def maze_record(actions, query=""):
    return f"game=labyrinth&{query}", {"seed": "x", "actions": actions, "attempt": 1, "seconds": 0}


FORGERIES = {
    "ready_made": toe_record("moves=11", "22"),
    "not_the_computers_move": toe_record("first=one&opponent=perfect", "11;12"),
    "bad_move": toe_record("", "stop"),
    "bad_time": maze_record("-5:end"),
    "not_solved": maze_record("next"),
    "level_time_is_up": maze_record("700:end", f"minutes=20&level={CORRIDOR}"),
    "bad_allowance": maze_record("time 9"),
}


@pytest.mark.parametrize("cause", FORGERIES)
def test_a_forged_record_is_not_counted_and_says_why(cause):
    page = checked(write_code(Submission("Student A", "", *FORGERIES[cause])))
    assert column(page, "flagCodes") == [[cause]]
    assert column(page, "score") == [None]


def test_one_code_cannot_choose_the_level_that_another_is_checked_on():
    query = f"mode=practice&level={CORRIDOR}"
    honest = write_code(Submission("Student B", "", *maze_record("A*4,3;go 8,10", query)))
    activity, record = maze_record("end", "mode=practice")
    odd = write_code(Submission("Student A", "", activity, record | {"seed": CORRIDOR}))
    assert column(checked(odd, honest), "percent")[1] == column(checked(honest), "percent")[0] == 100
