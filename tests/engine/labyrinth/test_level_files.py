import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonsingular import BadSyntax, GameError
from nonsingular.chance import Chance
from nonsingular.labyrinth import BadLevel, Level
from nonsingular.labyrinth.levelcode import decode_level, encode_level
from tests.engine.labyrinth.levels import REFERENCE, corridor
from tests.engine.refusals import refusal

LEVEL = corridor((12, 5), (1, 6))
DATA = LEVEL.to_data()
FIXED = DATA["matrices"][:2]


def with_row(number, row):
    return {"board": [*DATA["board"][: number - 1], row, *DATA["board"][number:]]}


def test_reference_levels_survive_a_file_and_a_code():
    for case in REFERENCE:
        level = Level.from_json(json.dumps(case["level"]))
        assert level.to_data() == case["level"]
        assert decode_level(encode_level(level)) == level


@pytest.mark.parametrize(
    "data",
    [
        {f" {key.upper()}": value for key, value in DATA.items()},
        {key: value for key, value in DATA.items() if key != "format"},
        DATA | {"comment": "mine", "format": "1", "start": [12.0, " 1"]},
        DATA | {"board": [" ".join(row) for row in DATA["board"]]},
        DATA | {"board": [[int(digit) for digit in row] for row in DATA["board"]]},
    ],
)
def test_what_has_one_meaning_reads_like_a_clean_file(data):
    assert Level.from_json("\ufeff" + json.dumps(data, indent=1).replace("\n", "\r\n")) == LEVEL


def test_comments_a_last_comma_and_a_code_fence_are_passed_over():
    body = json.dumps(DATA | {"from": 'https://example.org/",]'})[1:-1]
    assert Level.from_json(f"```json\n// Week 3\n{{{body}, // the end\n}}\n```\n") == LEVEL


@pytest.mark.parametrize(
    ("changes", "code", "data"),
    [
        (
            with_row(5, "101000101010"),
            "singular_square",
            {"square": (3, 3), "matrix": [[0, 0], [0, 1]]},
        ),
        (with_row(5, "10101010101"), "row_length", {"row": 5, "count": 11}),
        (with_row(5, "1010x0101010"), "bad_entry", {"field": (5, 5)}),
        (with_row(5, 101010101010), "bad_row", {"row": 5}),
        ({"board": DATA["board"][1:]}, "row_count", {"count": 11}),
        ({"board": None}, "bad_board", {}),
        ({"format": 2}, "newer_format", {"format": 2}),
        ({"format": True}, "bad_format", {}),
        ({"matrices": FIXED}, "matrix_count", {}),
        ({"matrices": DATA["matrices"][::-1]}, "fixed_matrices", {}),
        (
            {"matrices": [*FIXED, [[2, 1], [1, 2]], [[1, 1], [0, 1]]]},
            "singular_matrix",
            {"name": "C", "matrix": [[2, 1], [1, 2]]},
        ),
        ({"matrices": [*FIXED, [[1, 1], [0, 1]], [[1, 3], [0, 1]]]}, "bad_matrix", {"name": "D"}),
        ({"matrices": [*FIXED, [[1, 0], [0, 2]], [[2, 0], [0, 1]]]}, "subgroup", {"order": 8}),
        ({"spare": [[0, 0], [0, 0]]}, "singular_spare", {"matrix": [[0, 0], [0, 0]]}),
        ({"spare": [1, 0, 0, 1]}, "bad_spare", {}),
        ({"start": [0, 0]}, "start_off_board", {"field": (0, 0)}),
        ({"start": [11, 1]}, "start_not_white", {"field": (11, 1)}),
        ({"start": [1.5, 1]}, "bad_start", {}),
        ({"items": []}, "item_count", {"count": 0, "most": 18}),
        ({"items": 6}, "bad_items", {}),
        ({"items": [[12, 1]]}, "item_on_start", {"item": 1, "field": (12, 1)}),
        ({"items": [[1, 1], [1, 1]]}, "items_share_field", {"item": 2, "other": 1, "field": (1, 1)}),
        ({"items": [[1, 1], [5, 5]]}, "item_not_white", {"item": 2, "field": (5, 5)}),
        ({"items": [[13, 1]]}, "item_off_board", {"item": 1, "field": (13, 1)}),
        ({"items": [[1, 1], "a"]}, "bad_item", {"item": 2}),
        ({"START": [1, 1]}, "repeated_key", {"key": "start"}),
    ],
)
def test_a_wrong_level_is_refused_with_its_cause(changes, code, data):
    assert refusal(GameError, Level.from_json, json.dumps(DATA | changes)) == (code, data)


@pytest.mark.parametrize(
    ("text", "code", "data"),
    [
        (" ", "file_empty", {}),
        ('{\n"board": }', "not_json", {"line": 2, "column": 10}),
        ("{}", "not_a_level", {}),
        ('{"board": 1}', "missing_key", {"key": "matrices"}),
        ("[" * 100_000, "not_a_level", {}),
        ("9" * 100_000, "not_a_level", {}),
        ('{"format": NaN}', "bad_format", {}),
        (" " * 1_000_001, "file_too_long", {}),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_is_no_level_is_refused(text, code, data):
    assert refusal(BadSyntax, Level.from_json, text) == (code, data)


def test_a_level_has_from_1_to_18_items():
    fields = [[row, column] for row in (1, 12) for column in range(2, 13)]
    for count in (1, 18):
        assert len(Level.from_data(DATA | {"items": fields[:count]}).items) == count
    too_many = DATA | {"items": fields[:19]}
    assert refusal(BadLevel, Level.from_data, too_many) == ("item_count", {"count": 19, "most": 18})


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 13) | st.floats() | st.text(max_size=13),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=8,
)


def spliced(text):
    places = st.integers(0, len(text))
    inserts = st.text('012[]{},"-.aZ', max_size=2) | st.text(max_size=2)
    return st.builds(
        lambda at, gone, new: text[:at] + new + text[at + gone :], places, st.integers(0, 2), inserts
    )


@given(
    st.text()
    | spliced(json.dumps(DATA))
    | st.builds(lambda key, value: json.dumps(DATA | {key: value}), st.sampled_from(list(DATA)), VALUES)
)
def test_any_file_gives_a_playable_level_or_is_refused(text):
    with suppress(BadSyntax, BadLevel):
        assert Level.from_json(text).faults() == []


@given(st.text() | spliced(encode_level(LEVEL)[:-2]).map(lambda body: body + Chance(body).token(2)))
def test_any_code_gives_a_playable_level_or_is_refused(code):
    with suppress(BadSyntax, BadLevel):
        assert decode_level(code).faults() == []


def test_a_code_that_is_cut_short_is_not_taken_for_a_smaller_level():
    code = encode_level(Level.from_data(REFERENCE[0]["level"]))
    for length in range(len(code)):
        assert refusal(BadSyntax, decode_level, code[:length]) == ("damaged_code", {})
