from itertools import pairwise

import pytest

from nonsingular import GameError
from nonsingular.chance import Chance
from nonsingular.labyrinth import Multiply, State, puzzle
from nonsingular.labyrinth.edition1.deal import new_squares, random_level
from nonsingular.labyrinth.edition1.ladder import daily_level, par_for
from nonsingular.labyrinth.edition1.party import party_level
from nonsingular.labyrinth.edition1.planner import find_par, plan, replayed
from nonsingular.labyrinth.edition1.score import level_score, run_percent, seconds_for
from nonsingular.labyrinth.levelcode import encode_level
from nonsingular.slices import finish
from tests.engine.labyrinth.levels import after
from tests.engine.refusals import refusal


def replay(level, solution):
    state = after(State.start(level, pushes=0), *map(str, solution.moves))
    assert state.outcome().reason == "collected"
    assert (state.multiplications, state.turn) == (solution.multiplications, solution.turns)


def check_level(seed, number):
    level, solution = puzzle(seed, number)
    assert set(level.checked().board.squares) <= set(new_squares())
    assert len(level.items) == 6
    replay(level, solution)
    assert solution.multiplications == par_for(number)
    assert finish(find_par(level)) == solution
    plain = replayed(level, finish(plan(level, level.matrices[:2])).best())
    replay(level, plain)
    assert all(move.matrix < 2 for move in plain.moves if isinstance(move, Multiply))
    margin = plain.multiplications - solution.multiplications
    assert margin >= 3 if number >= 3 else margin <= 2
    return level


def test_a_seeds_levels_share_their_matrices_and_are_solved_by_replay():
    assert len({check_level("sample", number).matrices for number in (1, 2, 3, 4)}) == 1


@pytest.mark.long
def test_1000_seeded_levels_are_solved_by_replay():
    assert len({check_level(f"seed {count}", 1 + count % 8) for count in range(1000)}) == 1000


def test_any_playable_level_gets_a_par_that_replays():
    for seed in range(15):
        level = random_level(Chance(str(seed)))
        replay(level, finish(find_par(level)))


def test_a_seed_means_the_same_levels_for_ever():
    made = [puzzle("week 3", 1), puzzle("week 3", 3), puzzle("Ünï 数", 7), finish(daily_level("2030-01-31"))]
    assert [(encode_level(level), solution.turns) for level, solution in made] == [
        ("1FEjZPXVFiKXWBMmVZMkWTWXkjEWVjTkjKsBsXKjnbkbkdmedemknieh", 3),
        ("1VWYViYSSXsmXjPWKHHXUHKSPsTWkTfLjWFBZMKjnbmnhhhmndijhe9b", 4),
        ("1kBYsSMSifXmYmEiVEWsWiKWmjLsVkYLSSjFEXuTnbmnebbgbcjnbekq", 5),
        ("1XTXWLHLTHsiPkYjUTTkkYHELfFPffXfSjXskZSYnbdfbmkkhccgibwx", 3),
    ]
    assert encode_level(finish(party_level("week 3", 3, 15))) == (
        "1MFTfEZZEXWjSLWKZkHFsPjUHMEUBSSMjELjYsKjnbnjgnmmfffihfighcbkjeejdhjjmgnhqe"
    )


def test_levels_count_from_1():
    assert refusal(GameError, puzzle, "seed", 0) == ("no_such_level", {"number": 0})


def test_par_rises_from_6_to_12_as_time_falls_to_nothing():
    assert [par_for(number) for number in (1, 2, 7, 50)] == [6, 7, 12, 12]
    times = [seconds_for(number) for number in range(1, 30)]
    assert (times[0], times[-1]) == (600, 1)
    assert all(later < earlier for earlier, later in pairwise(times) if earlier > 1)


def score(**changes):
    played = {"collected": 6, "items": 6, "multiplications": 8, "turns": 3, "par": 8, "par_turns": 3}
    return level_score(**played | {"time_left": 150, "time_limit": 600} | changes)


def test_the_score_follows_the_documented_formula():
    assert score() == (600, 600, 200, 50, 0, 1450, 100)
    assert score(multiplications=10, turns=4, hints=2) == (600, 500, 175, 50, 50, 1275, 87)
    assert score(multiplications=7) == (600, 650, 200, 50, 0, 1500, 100)
    assert score(collected=2) == (200, 0, 0, 0, 0, 200, 14)
    assert score(collected=0, hints=3).total == 0


def test_thinking_to_the_last_second_beats_clicking_about_at_once():
    assert score(time_left=0).total > score(multiplications=13, time_left=600).total


def test_time_counts_as_a_share_and_no_clock_costs_no_percent():
    assert score(time_left=300, time_limit=1200) == score()
    assert score(time_left=0, time_limit=0) == score()._replace(time=0, total=1400)


def test_a_score_has_no_clock_and_no_hints_unless_they_are_given():
    played = {"collected": 6, "items": 6, "multiplications": 8, "turns": 3, "par": 8, "par_turns": 3}
    assert level_score(**played) == level_score(**played, time_limit=10) == (600, 600, 200, 0, 0, 1400, 100)
    assert level_score(**played, time_left=10).time == 0


def test_a_runs_percent_is_the_mean_of_its_best_levels():
    assert run_percent([]) == 0
    assert run_percent([100, 50]) == 30
    assert run_percent([10, 100, 100, 100, 100, 100]) == 100
    assert run_percent([100, 50], minutes=10) == 75
    assert run_percent([40, 80], minutes=1) == 80
