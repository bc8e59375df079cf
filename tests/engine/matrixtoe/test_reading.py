from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonsingular import BadSyntax
from nonsingular.matrixtoe import Rules, State, read_board, read_number
from tests.engine.refusals import refusal

HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)


@pytest.mark.parametrize(
    ("number", "texts"),
    [
        (3, ["3", " 3 ", "+3", "3.", "3.000", "6/2", "３", "٣", "\ufeff3\u00a0"]),
        (-2, ["-2", "−2", "– 2", "2/-1"]),
        (-HALF, ["-1/2", " - 1 / 2 ", "−½", "-.5", "-0,5", "-1⁄2"]),
        (QUARTER, ["0.25", "0,25", "0,250", ",25", "0.5/2"]),
        (10**12 - 1, ["999999999999"]),
    ],
)
def test_numbers_are_read_as_people_type_them(number, texts):
    assert [read_number(text) for text in texts] == [number] * len(texts)


@pytest.mark.parametrize(
    ("text", "code", "data"),
    [
        ("1/0", "zero_denominator", {"text": "1/0"}),
        ("1/0.0", "zero_denominator", {"text": "1/0.0"}),
        ("two", "not_a_number", {"text": "two"}),
        ("1e3", "not_a_number", {"text": "1e3"}),
        ("1/2/3", "not_a_number", {"text": "1/2/3"}),
        ("2²", "not_a_number", {"text": "2²"}),
        ("-", "not_a_number", {"text": "-"}),
        (" ", "no_number", {}),
        ("1,000", "ambiguous_comma", {"text": "1,000", "whole": "1000", "decimal": "1.000"}),
        ("-12,345", "ambiguous_comma", {"text": "-12,345", "whole": "-12345", "decimal": "-12.345"}),
        ("1 1/2", "split_number", {"text": "1 1/2"}),
        ("1½", "split_number", {"text": "1 1/2"}),
        ("1234567890123", "too_many_digits", {"text": "1234567890123", "limit": 12}),
        ("1234567/123456", "too_many_digits", {"text": "1234567/123456", "limit": 12}),
        ("1" * 201, "too_long", {"limit": 200}),
    ],
)
def test_a_number_that_cannot_be_used_gets_its_own_code(text, code, data):
    assert refusal(BadSyntax, read_number, text) == (code, data)


@pytest.mark.parametrize(
    "text",
    [
        "1 . ./. 0 ./. . .",
        " 1 . . / . 0 . / . . . /\n",
        "1 _ _; _ 0 _; _ _ _;",
        "1,?,?/?,0,?/?,?,?",
        "1, ., .,\n., 0, .,\n., ., .",
        "\ufeff1\t.\t.\r\n.\t0\t.\r\n\r\n.\t.\t.\r\n",
        "1\t\t\n\t0\t\n\t\t\n",
        "1,,\n,0,\n,,",
        "1,.,.\n.,0,.\n.,.,.\n,,\n,,\n",
        "```text\n1 . .\n. 0 .\n. . .\n```\n",
        "1;;\n;0;\n;;",
        '"1","",""\n"","0",""\n"","",""',
        "1../.0./...",
        "1../.0./…",
        "[1 . ./. 0 ./. . .]",
        "A = [1 . .;\n . 0 .;\n . . .];",
        "[1, NaN, NaN; NaN, 0, NaN; NaN, NaN, NaN]",
        "[[1, ., .], [., 0, .], [., ., .]]",
        "[[ 1. nan nan]\n [nan  0. nan]\n [nan nan nan]]",
        "np.array([[1, None, None],\n  [None, 0, None],\n  [None, None, None]], dtype=object)",
        "[[1.00000000e+00 nan nan]\n [nan 0.00000000e+00 nan]\n [np.nan nan nan]]",
        "{{1,_,_},{_,0,_},{_,_,_}}",
        "| 1 | . | . |\n| . | 0 | . |\n| . | . | . |",
        "| 1 |   |   |\n|---|---|---|\n|   | 0 |   |\n|   |   |   |",
        ">> A = [1 NaN NaN;\n\tNaN 0 NaN;\n\tNaN NaN NaN]",
        "Out[3]:\narray([['1', '', ''],\n  ['', '0', ''],\n  ['', '', '']], dtype='<U1')",
        "[[1 -- --]\n [-- 0 --]\n [-- -- --]]",
        "⎡1 . .⎤\n⎢. 0 .⎥\n⎣. . .⎦",
        "$\\begin{bmatrix}\n1 & & \\\\\n & 0 & \\\\\n & & \n\\end{bmatrix}$",
    ],
)
def test_a_board_reads_the_same_however_it_was_written(text):
    assert read_board(text) == ((1, None, None), (None, 0, None), (None, None, None))


@pytest.mark.parametrize(
    "text",
    [
        "1/2 .; 0 −1/4",
        "1 / 2 .\n0 -1 / 4",
        "[[1/2, .], [0, -1/4]]",
        "[[Fraction(1, 2), None], [0, Fraction(-1, 4)]]",
        "0.5 ./0 -.25",
        "½ ./0 −¼",
        "0,5 ./0 -0,25",
        "0,5;\n0;-0,25",
        '"0,5",\n0,"-0,25"',
        "[[5.0e-01 nan]\n [0.0e+00 -2.5e-01]]",
    ],
)
def test_a_slash_is_a_fraction_bar_when_something_else_splits_the_rows(text):
    assert read_board(text) == ((HALF, None), (0, -QUARTER))


@pytest.mark.parametrize(
    ("text", "code", "data"),
    [
        (" \n", "no_board", {}),
        ("[]", "no_board", {}),
        ("1 . ./. 0/. . .", "ragged_board", {"row": 2, "length": 2, "expected": 3}),
        ("1/2 ./. .", "ragged_board", {"row": 2, "length": 2, "expected": 1}),
        ("1 . ./. 0 .", "not_square", {"rows": 2, "columns": 3}),
        ("1", "board_size", {"size": 1}),
        ("/".join([". " * 9] * 9), "board_size", {"size": 9}),
        ("1 x/. .", "not_a_number", {"text": "x", "row": 1, "column": 2}),
        ("1/0 .; . .", "zero_denominator", {"text": "1/0", "row": 1, "column": 1}),
        (
            "1,000 .; . .",
            "ambiguous_comma",
            {"text": "1,000", "whole": "1000", "decimal": "1.000", "row": 1, "column": 1},
        ),
        ("1,000,.\n0,.,.\n.,.,.", "leading_zero", {"text": "000", "row": 1, "column": 2}),
        ("1 000 .\n0 . .\n. . .", "leading_zero", {"text": "000", "row": 1, "column": 2}),
        ("1 -/- 0", "not_a_number", {"text": "-", "row": 1, "column": 2}),
        ("1\t0\t\n0\t\t1\n", "not_square", {"rows": 2, "columns": 3}),
        ("1\t0\n\t0\t1\n", "ragged_board", {"row": 2, "length": 3, "expected": 2}),
        ("ans =\n\n 1.0e+03 *\n\n 1.0000 0\n 0 0.0020", "scaled_board", {"text": "1.0e+03"}),
        (
            "1e99 .; . .",
            "too_many_digits",
            {"text": "100000000000000000000000", "limit": 12, "row": 1, "column": 1},
        ),
        ("[[1, .], [., .]", "unmatched_bracket", {}),
        ("[1 .; . .]'", "outside_brackets", {"text": "'"}),
        ("." * 4001, "too_long", {"limit": 4000}),
    ],
)
def test_a_board_that_cannot_be_read_names_the_cause(text, code, data):
    assert refusal(BadSyntax, read_board, text) == (code, data)


@pytest.mark.parametrize("text", ["1\t0\t\n0\t1\t\n\t\t\n", "1,0,\n0,1,\n,,", "|1|0| |\n|0|1| |\n| | | |"])
def test_a_spreadsheets_blank_last_row_and_column_are_empty_cells(text):
    assert read_board(text) == ((1, 0, None), (0, 1, None), (None, None, None))


@given(st.lists(st.none() | st.fractions(-999, 999, max_denominator=999), min_size=9, max_size=9))
def test_a_printed_board_reads_back(entries):
    board = (tuple(entries[:3]), tuple(entries[3:6]), tuple(entries[6:]))
    assert read_board(str(State(Rules(), board))) == board


@given(st.lists(st.sampled_from([None, None, 0, 1]), min_size=9, max_size=9).filter(lambda e: {0, 1} & {*e}))
@pytest.mark.parametrize(
    "line", ["{}\t{}\t{}", "{},{},{}", "{};{};{}", "| {} | {} | {} |", "{} & {} & {} \\\\"]
)
def test_the_blank_cells_of_a_table_keep_their_places(line, entries):
    board = (tuple(entries[:3]), tuple(entries[3:6]), tuple(entries[6:]))
    lines = [line.format(*("" if entry is None else entry for entry in row)) for row in board]
    assert read_board("\n".join(lines)) == board


PIECES = st.sampled_from([*'0011..__?  ,,;;//\n\t[]()-−"=e|&\\½²٣\x00{}', "1,000", "nan", "array"])


@settings(max_examples=400)
@given(st.lists(PIECES, max_size=24).map("".join) | st.text())
@pytest.mark.parametrize("reader", [read_board, read_number])
def test_any_text_gives_a_result_or_is_bad_syntax(reader, text):
    with suppress(BadSyntax):
        assert isinstance(reader(text), tuple | int | Fraction)
