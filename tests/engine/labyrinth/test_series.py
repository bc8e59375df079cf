"""The rules of a series, and a hint that is followed."""

import pytest

from nonsingular import IllegalMove
from nonsingular.labyrinth import EndTurn, State
from nonsingular.labyrinth.edition1.lessons import LESSONS
from nonsingular.labyrinth.edition1.series import Position, Series, series_seed
from nonsingular.labyrinth.hints import find_hint, followed_hint
from nonsingular.slices import finish

DEAL = LESSONS[0].deal()
SOLUTION = ("A*4,3", "go 8,10")


def opening(number):
    return Position(number, DEAL, State.start(DEAL.level))


def after(series, *moves, start=None, **moment):
    position = start or opening(1)
    for move in moves:
        position = series.play(position, move, **moment)
    return position


@pytest.mark.parametrize(
    ("rules", "moves", "code"),
    [
        ({}, ["next"], "not_solved"),
        ({}, [*SOLUTION, "end"], "level_solved"),
        ({}, [*SOLUTION, "retry"], "level_solved"),
        ({"levels": 1}, [*SOLUTION, "end"], "game_over"),
        ({"against_clock": True}, ["retry"], "no_retry"),
    ],
)
def test_a_move_out_of_its_stage_is_refused(rules, moves, code):
    with pytest.raises(IllegalMove) as raised:
        after(Series(opening, **rules), *moves)
    assert raised.value.code == code


def test_speed_counts_from_the_start_of_each_level():
    series = Series(opening, against_clock=True)
    second = after(series, *SOLUTION, "next", second=300)
    assert series.time_limit(second) == (300, 500)
    assert [score.time for score in after(series, *SOLUTION, start=second, second=425).solved] == [100, 150]


@pytest.mark.parametrize(("against_clock", "points"), [(False, 900), (True, 1050)])
def test_hints_stay_paid_through_an_undone_retry_and_cost_only_against_the_clock(against_clock, points):
    free = Series(opening)
    earlier = opening(1).with_hint_step()
    position = free.taken_back(after(free, "retry", start=earlier).with_hint_step(), earlier)
    assert (position.tries, position.hint_steps) == (1, 2)
    series = Series(opening, against_clock=against_clock)
    assert series.points(after(series, *SOLUTION, start=position)) == points


def test_neither_an_ended_turn_nor_a_solved_level_is_taken_back():
    series = Series(opening)
    assert series.taken_back(after(series, "A*4,3"), opening(1)) == opening(1)
    assert series.taken_back(after(series, "end"), opening(1)) is None
    assert series.taken_back(after(series, *SOLUTION), opening(1)) is None


def test_only_a_series_of_unchosen_levels_outside_a_period_draws_its_seed():
    assert series_seed("", "drawn", has_period=False, has_level=False) == "drawn"
    assert series_seed("", "drawn", has_period=False, has_level=True) == ""
    assert series_seed("", "drawn", has_period=True, has_level=False) == "class period"
    assert series_seed("given", "drawn", has_period=True, has_level=False) == "given"


def test_a_hint_that_is_followed_is_not_sought_again():
    states, found = [opening(1).state], {}
    hint = finish(find_hint(states[0]))
    moves = [EndTurn(), *hint.multiplications]
    for move in moves:
        states.append(states[-1].play(move))
    assert finish(followed_hint(states, moves, found)) == ((), hint.path, False)
    assert list(found) == states[:1]
