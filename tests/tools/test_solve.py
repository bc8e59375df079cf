import json

import pytest

from pygame_web.tools.cli import main


def answer(capsys, *arguments):
    assert main(["solve", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_names_the_winner_and_the_winning_cells(capsys):
    found = answer(capsys, "--board", "1 . ./. . ./. . .")
    assert (found["winner"], found["winning_cells"]) == ("zero", [[2, 2], [2, 3], [3, 2], [3, 3]])


def test_the_one_placer_starts_a_3x3_game_unless_told_otherwise(capsys):
    found = answer(capsys)
    assert (found["turn"], len(found["cells"])) == ("one", 9)
    assert answer(capsys, "--size", "2", "--first", "zero", "--opening", "2")["turn"] == "zero"


def test_what_is_not_proved_is_null(capsys):
    found = answer(capsys, "--board", "11.../...../...../...../.....", "--opening", "2")
    assert (found["winner"], found["winning_cells"]) == ("zero", None)


def test_a_full_board_has_a_winner_and_no_cells(capsys):
    found = answer(capsys, "--board", "[1 0; 0 1]")
    assert (found["winner"], found["winning_cells"], found["turn"]) == ("one", [], None)


def test_the_plain_answer_gives_the_number_to_write(capsys):
    main(["solve", "--entries", "any", "--goal", "reversed", "--board", "-2 0 0/0 5 3/0 7 ."])
    assert "Winning cells (row, column): (3, 3) with 21/5" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--size", "9"], "--size"),
        (["--goal", "draw"], "--goal"),
        (["--board", ""], "blank"),
        (["--board", "1 1/1 1"], "No game reaches this board"),
        (["--board", "1 ./. .", "--size", "3"], "3 rows of 3"),
        (["--board", "1 a\n. ."], "row 1, column 2"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, cause):
    assert main(["solve", *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_a_board_may_begin_with_a_minus_sign(capsys):
    found = answer(capsys, "--board", "-1,0;.,.", "--entries", "any")
    assert found["winning_cells"] == [[2, 2]]
