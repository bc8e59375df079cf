from collections import Counter

import pytest

from nonsingular import GameError
from nonsingular.chance import Chance
from nonsingular.labyrinth import State
from nonsingular.labyrinth.edition1.computer import computer_turn
from nonsingular.labyrinth.edition1.party import ITEM_COUNTS, draw_starter, party_level
from nonsingular.slices import finish
from tests.engine.labyrinth.levels import after
from tests.engine.refusals import refusal


def played(seed, strengths, items=12, multiplications=2):
    players, chance = len(strengths), Chance(seed)
    level = finish(party_level(seed, players, items)).checked()
    state = State.start(
        level, players=players, starter=draw_starter(seed, players), multiplications=multiplications
    )
    while not state.outcome():
        turn = state.turn
        state = after(state, *finish(computer_turn(state, strengths[state.player], chance)))
        assert state.outcome() or state.turn == turn + 1
    return state


def series(games, strengths, items=12):
    """Percentages of wins by corner and by order of play, a tie being shared; and the items in a turn."""
    players = len(strengths)
    by_corner, by_order = [0.0] * players, [0.0] * players
    collected = turns = 0
    for seed in map(str, range(games)):
        state = played(seed, strengths, items)
        winners = state.outcome().winners
        for seat in winners:
            by_corner[seat] += 100 / games / len(winners)
            by_order[(seat - draw_starter(seed, players)) % players] += 100 / games / len(winners)
        collected, turns = collected + len(state.collectors), turns + state.turn
    print(
        f"{strengths}, {items} items:", *(f"{share:.1f}" for share in by_order + by_corner), collected / turns
    )
    return by_corner, by_order, collected / turns


@pytest.mark.long
@pytest.mark.parametrize("items", ITEM_COUNTS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_over_1000_games_each_seat_wins_within_five_points_of_its_share(players, items):
    by_corner, by_order, items_a_turn = series(1000, ["strong"] * players, items)
    assert by_corner + by_order == pytest.approx([100 / players] * 2 * players, abs=5)
    assert 1.3 < items_a_turn < 2.5


def test_a_turn_collects_about_two_items_and_every_seat_wins_sometimes():
    _, by_order, items_a_turn = series(24, ["strong"] * 4, 18)
    assert min(by_order) > 0
    assert 1.3 < items_a_turn < 2.5


@pytest.mark.parametrize("games", [16, pytest.param(300, marks=pytest.mark.long)])
def test_the_strong_player_usually_beats_the_easy_one(games):
    (_, strong), _, _ = series(games, ["easy", "strong"])
    assert strong > 65


@pytest.mark.parametrize("multiplications", [2, 3, 4])
def test_easy_players_finish_a_game_with_legal_moves(multiplications):
    state = played("easy", ["easy"] * 3, 15, multiplications)
    assert len(state.collectors) == 15


def test_the_starter_is_drawn_by_lot():
    counts = Counter(draw_starter(str(seed), 4) for seed in range(1000))
    assert [counts[seat] for seat in range(4)] == pytest.approx([250] * 4, abs=45)


def test_a_party_of_another_size_is_refused():
    players = {"name": "players", "value": 1, "least": 2, "most": 4}
    assert refusal(GameError, finish, party_level("seed", 1, 12)) == ("bad_setting", players)
    assert refusal(GameError, finish, party_level("seed", 2, 13)) == ("bad_party_items", {"value": 13})
