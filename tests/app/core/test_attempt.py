"""The record and its actions, without a screen."""

import pytest

from nonsingular.slices import finish
from pygame_web.app.core import Attempt
from pygame_web.app.core import attempt as attempts
from pygame_web.app.core.record import Record, read_record
from pygame_web.app.shell import Refusal, read_link
from tests.app.core.playing import COMPUTER, TIMED, TWO_PEOPLE
from tests.app.core.toy import Counters


def replayed(query, actions, seconds=0, **more):
    attempt = Attempt(Counters(read_link(query)[0], "seed", {}), Record("seed", 1, actions, seconds, **more))
    finish(attempt.replay())
    return attempt


@pytest.mark.parametrize(
    ("query", "actions", "left", "hints"),
    [
        (TWO_PEOPLE, "1;2;undo", 9, 0),
        (TWO_PEOPLE, "1;2;undo;undo;redo", 9, 0),
        (TWO_PEOPLE, "1;2;undo;undo;redo;redo", 7, 0),
        (TWO_PEOPLE, "3;3;3;1;undo", 1, 0),
        (TWO_PEOPLE, "hint;1;hint", 9, 2),
        (COMPUTER, "1;undo", 10, 1),
        (COMPUTER, "1;1;2;2;undo", 8, 1),
        (COMPUTER, "1;1;2;2;undo;undo;redo;redo", 4, 2),
    ],
)
def test_undo_returns_to_before_a_persons_move_and_help_is_counted(query, actions, left, hints):
    attempt = replayed(query, actions)
    assert (attempt.position.left, attempt.hints, attempt.record().actions) == (left, hints, actions)


@pytest.mark.parametrize(
    ("query", "actions", "refused", "code"),
    [
        (TWO_PEOPLE, "", "4", "bad_take"),
        (TWO_PEOPLE, "", "undo", "nothing_to_undo"),
        (TWO_PEOPLE, "1", "redo", "nothing_to_redo"),
        (TWO_PEOPLE, "1;undo;2", "redo", "nothing_to_redo"),
        (f"{TWO_PEOPLE}&hints=off", "", "hint", "no_hints"),
        (TWO_PEOPLE, "1;stop", "1", "game_over"),
        (TWO_PEOPLE, "1;stop", "undo", "game_over"),
        (TWO_PEOPLE, "3;3;3;1", "stop", "game_over"),
        (TWO_PEOPLE, "3;3;3;1", "time 2", "game_over"),
        (TIMED, "", "time 3", "bad_allowance"),
        (TIMED, "time 2;60:1", "time 1", "time_gone"),
    ],
)
def test_a_refused_action_changes_nothing(query, actions, refused, code):
    attempt = replayed(query, actions)
    before = attempt.record(), attempt.position, attempt.allowance, attempt.hints
    with pytest.raises(Refusal) as refusal:
        attempt.take(refused)
    assert refusal.value.code == code
    assert (attempt.record(), attempt.position, attempt.allowance, attempt.hints) == before


@pytest.mark.parametrize(("allowance", "deadline"), [("1", 60), ("1.5", 90), ("2", 120)])
def test_time_is_up_at_the_deadline_and_no_sooner(allowance, deadline):
    query = f"{TIMED}&time={allowance}"
    assert not replayed(query, f"{deadline - 1}:1").over
    assert replayed(query, "1", seconds=deadline).ending == "time"
    with pytest.raises(Refusal) as refusal:
        replayed(query, f"{deadline - 9}:1;9:1")
    assert refusal.value.code == "time_is_up"


def test_time_does_not_run_out_without_a_limit_or_after_the_end():
    assert not replayed(f"{TIMED}&time=off", "1", seconds=10**6).over
    won = replayed(TIMED, "3;3;3;5:1", seconds=100)
    assert (won.ending, won.record().seconds) == ("", 5)


@pytest.mark.parametrize(
    ("query", "actions", "longest"),
    [
        (TIMED, "time 2;time 1;5:1", "1"),
        (TIMED, "time 2;5:time 1", "2"),
        (TIMED, "time off;5:time 2;5:1", "off"),
        (TIMED, "5:time 1.5", "1.5"),
        (TWO_PEOPLE, "time 2;5:1", "1"),
    ],
)
def test_a_result_shows_the_longest_allowance_that_was_used(query, actions, longest):
    assert replayed(query, actions).longest_allowance == longest


@pytest.mark.parametrize(
    ("actions", "begun"), [("", False), ("pause;resume;time 2", False), ("1", True), ("hint", True)]
)
def test_a_game_has_begun_once_there_is_something_to_miss(actions, begun):
    assert replayed(TIMED, actions).begun is begun


def test_an_ended_game_is_finished_and_cannot_be_undone():
    going, stopped = replayed(TWO_PEOPLE, "1"), replayed(COMPUTER, "1;stop")
    assert (finish(going.grade()).finished, going.can_undo) == (False, True)
    assert (finish(stopped.grade()).finished, stopped.can_undo, stopped.computers_turn) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize(("limit", "size"), [("MOST_ACTIONS", 4), ("LONGEST_ACTIONS", len("1;undo;1;undo"))])
def test_a_game_ends_when_its_record_is_full(monkeypatch, limit, size):
    monkeypatch.setattr(attempts, limit, size)
    assert replayed(TWO_PEOPLE, "1;undo;1").ending == ""
    assert replayed(TWO_PEOPLE, "1;undo;1;undo").ending == "long"


def test_a_game_won_by_the_last_action_that_fits_is_won(monkeypatch):
    monkeypatch.setattr(attempts, "MOST_ACTIONS", 4)
    assert replayed(TWO_PEOPLE, "3;3;3;1").ending == ""


def test_a_record_survives_its_own_spelling():
    record = replayed(
        TIMED, "2:1;2;10:pause;resume", 40, choices={"back": "page=data"}, earlier_hints=2
    ).record()
    assert record == Record("seed", 1, "2:1;2;10:pause;resume", 40, {"back": "page=data"}, 2)
    assert read_record(record._asdict()) == record
    assert list(record.timed_actions()) == [(2, "1"), (2, "2"), (12, "pause"), (12, "resume")]


@pytest.mark.parametrize("actions", ["-5:1", "x:1", "1;1234567890:1", "²:1"])
def test_a_time_that_is_no_number_of_seconds_is_refused(actions):
    with pytest.raises(Refusal) as refusal:
        replayed(TWO_PEOPLE, actions)
    assert refusal.value.code == "bad_time"


def test_the_limit_is_the_links_minutes():
    link = read_link(TIMED)[0]
    game = Counters(link, "seed", {})
    game.conditions = game.conditions._replace(minutes=3)
    assert Attempt(game, Record("seed")).deadline == 180


def test_a_second_try_has_begun_and_a_record_without_earlier_hints_has_none():
    assert replayed(TWO_PEOPLE, "", earlier_hints=1).begun
    assert read_record({"seed": "", "attempt": 1, "actions": "", "seconds": 0}) == Record("")


def test_a_long_record_is_replayed_in_slices():
    attempt = Attempt(Counters(read_link(TWO_PEOPLE)[0], "", {}), Record("", 1, ";".join(["hint"] * 250)))
    assert [attempt.count for _ in attempt.replay()] == [100, 200]


def test_old_moves_are_forgotten_only_once_they_cannot_be_undone(monkeypatch):
    monkeypatch.setattr(attempts, "_KEPT_HISTORY", 2)
    assert len(replayed(TWO_PEOPLE, "1;1;1;1").history) == 4
    monkeypatch.setattr(Counters, "taken_back", lambda *_: None)
    assert [played.move for played in replayed(TWO_PEOPLE, "1;1;2;3").history] == ["2", "3"]


@pytest.mark.parametrize(("actions", "left"), [("1;1;undo", 10), ("2;1;1;undo", 8), ("1;2;1;undo", 7)])
def test_moves_that_are_one_gesture_are_undone_together(monkeypatch, actions, left):
    monkeypatch.setattr(Counters, "continues", lambda _, earlier, move: earlier == move)
    assert replayed(TWO_PEOPLE, actions).position.left == left


def test_the_computers_opening_move_cannot_be_taken_back():
    game = Counters(read_link(COMPUTER)[0], "", {})
    game.conditions = game.conditions._replace(seats=("perfect", "human"))
    attempt = Attempt(game, Record("", 1, "2"))
    finish(attempt.replay())
    assert not attempt.can_undo
