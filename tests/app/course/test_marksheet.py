import csv
import io
import sys

import pytest

from nonsingular.slices import finish
from pygame_web.app.core.codes import find_codes, read_code, write_code
from pygame_web.app.course.checking import Checker
from pygame_web.app.course.marksheet import as_text, make_table, to_csv
from tests.app.course.handing_in import ACTIVITY, checked, code_of, column, hand_in
from tests.app.driver import Page, upload
from tests.app.labyrinth.playing import corridor, solve
from tests.app.matrixtoe.playing import IDENTITY, play


def csv_of(page):
    page.send("csv")
    text = page.emitted("download")[-1]["text"]
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


def test_a_result_carries_name_id_activity_attempt_hints_and_allowance():
    student = corridor("time=1.5&embed=1")
    student.send("resume")
    student.send("hint")
    solve(student)
    [row] = csv_of(checked(hand_in(student, " Student  A ", "s123")))
    assert row["Activity"].startswith("game=labyrinth&level=")
    assert int(row["Score"]) == student.view["score"] > 0
    wanted = {"Name": "Student A", "ID": "s123", "Attempt": "1", "Hints": "1", "Time allowance": "×1.5"}
    assert {name: row[name] for name in wanted} == wanted


@pytest.mark.parametrize(
    "given",
    [
        f"https://example.org/x/?{ACTIVITY}&embed=1&theme=dark",
        f'<iframe src="https://example.org/?{ACTIVITY.replace("&", "&amp;")}" height="600"></iframe>',
        f"<https://example.org/?{ACTIVITY}>",
    ],
)
def test_results_under_other_settings_are_flagged(given):
    page = checked(code_of("Student A"), code_of("Student B", activity=f"{ACTIVITY}&goal=reversed"))
    page.send("activity", text=given)
    assert column(page, "flags") == ["", "Other settings: goal is reversed, not standard."]


def test_a_daily_level_is_flagged_only_against_another_date():
    page = checked(hand_in(Page("game=labyrinth&mode=daily", date="2030-01-31"), "Student A"))
    page.send("activity", text="game=labyrinth&mode=daily")
    assert column(page, "flags") == [""]
    page.send("activity", text="game=labyrinth&mode=daily&date=2030-02-01")
    assert column(page, "flags") == ["Other settings: date is 2030-01-31, not 2030-02-01."]


def test_a_wrong_activity_link_is_explained():
    page = checked(code_of("Student A"))
    assert page.send("activity", text="https://example.org/")["activityProblem"]
    assert column(page, "flags") == [""]
    assert not page.send("activity", text="game=labyrinth")["activityProblem"]
    assert column(page, "flags") == ["Other settings: game is matrixtoe, not labyrinth."]


def test_a_code_handed_in_twice_or_under_a_second_name_is_marked():
    code = code_of("Student A")
    renamed = write_code(read_code(find_codes(code)[0])._replace(name="Student B"))
    flags = column(checked(code, code.lower(), renamed), "flags")
    assert flags == ["", "Handed in twice: same as no. 1.", "Same moves as no. 1."]


def test_two_students_who_find_a_levels_one_solution_are_not_flagged():
    codes = []
    for name, thinking in ("Student A", 5000), ("Student B", 9000):
        student = corridor()
        student.wait(thinking)
        solve(student)
        codes.append(hand_in(student, name))
    page = checked(*codes)
    assert (column(page, "finished"), column(page, "flagCodes")) == ([True, True], [[], []])


def test_the_same_game_against_an_opponent_is_flagged_however_long_it_took():
    slow = Page(f"{ACTIVITY}&seed=s")
    slow.wait(9000)
    play(slow, IDENTITY)
    page = checked(code_of("Student A", activity=f"{ACTIVITY}&seed=s"), hand_in(slow, "Student B"))
    assert column(page, "flagCodes") == [[], ["same_moves"]]


def test_a_game_that_ran_out_of_time_since_it_was_handed_in_is_not_the_same_result():
    student = corridor("mode=timed")
    early = hand_in(student, "Student A")
    student.wait(700_000)
    page = checked(early, hand_in(student, "Student A"))
    assert (column(page, "finished"), column(page, "flagCodes")) == ([False, True], [[], []])


@pytest.mark.parametrize(
    ("keep", "numbers"), [("all", [1, 2, 3, 4, 5]), ("best", [1, 3, 4, 5]), ("first", [2, 3, 4, 5])]
)
def test_each_students_best_or_first_is_kept(keep, numbers):
    student = Page(ACTIVITY)
    play(student, "11")
    first = hand_in(student, "Student A")
    student.send("rematch")
    play(student, IDENTITY)
    second = hand_in(student, "student a", "17")
    page = checked(second, first, code_of("Student B", "none"), code_of("Student C", "none"), first[:-20])
    page.send("keep", keep=keep)
    assert sorted(column(page, "number")) == numbers


def test_files_are_read_in_any_encoding_and_a_wrong_one_is_listed():
    page = Page("page=results")
    files = [upload(code_of("Student A").encode("utf-16")), upload(b"PK\3\4\0\0x", "all.zip")]
    page.send("files", files=[*files, {"name": "film", "size": 10**9, "base64": None}])
    assert page.view["status"] == "1 replayed, 0 flagged, 2 not counted."
    assert "“all.zip”: The file is not a text file." in column(page, "flags")
    assert sorted(column(page, "flagCodes")) == [[], ["file_too_large"], ["not_text"]]


def test_clearing_the_table_can_be_undone_even_after_a_double_press():
    page = checked(code_of("Student A"), code_of("Student B"))
    rows = page.view["rows"]
    assert not page.view["canUndoClear"]
    view = page.double_press("clear")
    assert (view["rows"], view["canUndoClear"]) == ([], True)
    view = page.double_press("undo_clear")
    assert (view["rows"], view["canUndoClear"]) == (rows, False)


def test_undoing_a_clear_never_drops_results_that_came_since():
    page = checked(code_of("Student A"))
    page.send("clear")
    assert not page.send("paste", text=code_of("Student B"))["canUndoClear"]
    page.send("undo_clear")
    assert column(page, "name") == ["Student B"]


def test_codes_that_were_cleared_before_their_turn_are_checked_once_they_are_back():
    page = Page("page=results")
    page.send("paste", text=code_of("Student A") + code_of("Student B"), settle=False)
    page.send("clear")
    page.send("undo_clear")
    assert column(page, "percent") == [100, 100]


def test_the_csv_keeps_the_released_columns_in_their_order():
    page = checked(code_of("Student A", "s1"), code_of("Student B")[:-20])
    counted, uncounted = (list(row.items()) for row in csv_of(page))
    assert counted == [
        *[("No.", "1"), ("Name", "Student A"), ("ID", "s1"), ("Result", column(page, "summary")[0])],
        *[("Finished", "yes"), ("Score", "100"), ("Percent", "100"), ("Attempt", "1"), ("Hints", "0")],
        *[("Time allowance", "standard"), ("Flags", ""), ("Activity", ACTIVITY)],
    ]
    assert [heading for heading, cell in uncounted if cell] == ["No.", "Name", "Result", "Flags"]


def test_a_game_can_be_stepped_through_and_the_table_is_still_there():
    page = checked(code_of("Student A"))
    page.send("step_through", number=1)
    assert (page.frame["screen"], page.frame["title"]) == ("matrixtoe-replay", "No. 1: Student A")
    page.open(page.frame["back"])
    assert column(page, "name") == ["Student A"]
    assert page.storage == {}


def test_a_long_table_comes_in_pages_and_its_csv_whole():
    page = checked(*[code_of("Student A")] * 51)
    assert [row["number"] for row in page.send("page", page=1)["rows"]] == [51]
    assert len(csv_of(page)) == 51


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-2", "@SUM(A1)", "＝1", "007", "1-2", "1E5", "TRUE", "May 3"]
)
def test_what_a_spreadsheet_would_run_or_convert_is_marked_as_text(name):
    [row] = csv_of(checked(code_of(name, name)))
    assert row["Name"] == row["ID"] == f"'{name}"


def test_ordinary_names_and_ids_are_left_alone():
    assert [as_text(cell) for cell in ("O'Student, A", "12345", "May")] == ["O'Student, A", "12345", "May"]
    assert as_text("x;=1+1") == "x;'=1+1"


def test_ten_times_the_results_take_ten_times_the_steps():
    original = read_code(find_codes(code_of("Student A"))[0])

    def calls_for(count):
        text = "\n".join(
            write_code(original._replace(name=f"Student {n}", record=original.record | {"seed": str(n)}))
            for n in range(count)
        )
        calls = 0

        def count_call(*_):
            nonlocal calls
            calls += 1

        checker = Checker()
        sys.setprofile(count_call)
        try:
            checker.add(text, "class")
            finish(checker.check())
            lines = to_csv(make_table(checker.results, keep="best")).count("\n")
        finally:
            sys.setprofile(None)
        assert lines == count + 1
        return calls

    assert calls_for(2000) < 10.5 * calls_for(200)
