"""Time and points. Handed-in results are scored again with these figures, so they must not change."""

from collections.abc import Iterable
from typing import NamedTuple

ITEM_POINTS = 100
THRIFT_POINTS, THRIFT_STEP = 600, 50
TURN_POINTS, TURN_STEP = 200, 25
TIME_POINTS = 200
HINT_COST = 25

LEVELS_FOR_FULL_MARKS = 5
MINUTES_A_LEVEL = 5

_FIRST_SECONDS, _LEAST_SECONDS = 600, 1


def seconds_for(number: int) -> int:
    """The time for a level of the ladder: ten minutes, then a sixth less each level."""
    seconds = _FIRST_SECONDS
    for _ in range(1, number):
        seconds = max(_LEAST_SECONDS, seconds * 5 // 6)
    return seconds


class Score(NamedTuple):
    """A level's points, part by part. `hints` is what they cost, and `percent` is for course systems."""

    items: int
    thrift: int
    turns: int
    time: int
    hints: int
    total: int
    percent: int


def level_score(
    *,
    collected: int,
    items: int,
    multiplications: int,
    turns: int,
    par: int,
    par_turns: int,
    time_left: int = 0,
    time_limit: int = 0,
    hints: int = 0,
) -> Score:
    """Times are in any one unit, and a limit of 0 means no clock. Each step of a hint counts as one."""
    thrift = turn_points = time_points = 0
    if collected == items:
        thrift = max(0, THRIFT_POINTS - THRIFT_STEP * (multiplications - par))
        turn_points = max(0, TURN_POINTS - TURN_STEP * (turns - par_turns))
        if time_limit > 0:
            time_points = TIME_POINTS * min(max(time_left, 0), time_limit) // time_limit
    item_points, cost = ITEM_POINTS * collected, HINT_COST * hints
    earned = item_points + thrift + turn_points - cost
    # A mark leaves time out, so that a student who needs the clock off can still get 100.
    percent = min(100, 100 * max(0, earned) // (ITEM_POINTS * items + THRIFT_POINTS + TURN_POINTS))
    return Score(item_points, thrift, turn_points, time_points, cost, max(0, earned + time_points), percent)


def party_percent(points: int, items: int) -> int:
    """A player's share of the points in a party game, where each item is worth its number."""
    return 100 * points // sum(range(1, items + 1))


def levels_for_full_marks(minutes: int | None = None) -> int:
    if minutes is None:
        return LEVELS_FOR_FULL_MARKS
    return max(1, min(LEVELS_FOR_FULL_MARKS, minutes // MINUTES_A_LEVEL))


def run_percent(percents: Iterable[int], minutes: int | None = None) -> int:
    """0 to 100 for a timed run, or a class period of so many minutes, from one percent for each level."""
    expected = levels_for_full_marks(minutes)
    return sum(sorted(percents, reverse=True)[:expected]) // expected
