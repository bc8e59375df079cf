from itertools import product

import pytest

from nonsingular import GameError
from nonsingular.chance import Chance
from nonsingular.matrixtoe import Move, Rules, State, read_board, solve
from nonsingular.matrixtoe.advice.analysis import winner
from nonsingular.matrixtoe.edition1.large_boards import LIMITS, strategy_cells
from nonsingular.matrixtoe.edition1.opponents import choose_move
from nonsingular.matrixtoe.edition1.searches.claims import ClaimSearch
from nonsingular.matrixtoe.edition1.searches.covering import covering_cells
from nonsingular.matrixtoe.edition1.searches.minors import goal_reached
from nonsingular.matrixtoe.edition1.searches.pairing import pairing_cells, pairing_wins
from nonsingular.matrixtoe.edition1.searches.polynomial import expansion
from nonsingular.matrixtoe.masks import bit_of, bits
from nonsingular.matrixtoe.rules import other
from nonsingular.slices import finish
from tests.engine.refusals import refusal

VARIANTS = list(product(("one", "zero"), ("ones", "any"), ("standard", "reversed"), (1, 2)))


def computer(level):
    return lambda state, chance: finish(choose_move(state, level, chance))


def shadow(state, chance):
    """Crowds the last move's row and column, where a strategy's next cells lie."""
    last = Move.parse(state.moves[-1]).cell if state.moves else (1, 1)
    near = [cell for cell in state.empty_cells() if cell.row == last[0] or cell.column == last[1]]
    return Move(chance.choice(near or state.empty_cells()))


def sweeper(state, chance):
    """Uses up the cells from one side, so as to leave the strategist without a waiting move."""
    return Move(max(state.empty_cells(), key=lambda cell: cell[::-1]))


def squeezer(state, chance):
    """Of a few moves, the one that leaves the strategist the fewest proved replies. None left is a fault."""

    def replies(move):
        after = state.play(move)
        return len(finish(strategy_cells(after))) if after.turn == other(state.turn) else 99

    counts = {move: replies(move) for move in chance.shuffled(state.legal_moves())[:8]}
    assert all(counts.values()), state
    return min(counts, key=counts.get)


def play(state, players, chance):
    while state.turn:
        state = state.play(players[state.turn](state, chance))
    return state


def large_board_winner(rules):
    return "zero" if (rules.entries, rules.goal) == ("ones", "standard") else "one"


def check_wins(rules, rivals, seed):
    start = State.start(rules)
    side = solve(start).winner
    if rules.size > 4:
        assert side == large_board_winner(rules)
    for number, rival in enumerate(rivals):
        end = play(start, {side: computer("perfect"), other(side): rival}, Chance(f"{seed}{number}{rules}"))
        assert end.outcome().winner == side, (rules, end.moves)


RIVALS = [computer("easy"), computer("medium"), shadow, sweeper, computer("perfect")]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_perfect_opponent_wins_every_game_that_it_wins_in_theory(variant):
    for size in (2, 3, 4, 5):
        check_wins(Rules(size, *variant), RIVALS if size < 5 else RIVALS[:4], "quick")
    turn = VARIANTS.index(variant)
    check_wins(Rules(6 + turn % 3, *variant), [RIVALS[turn % 5]], "quick")


@pytest.mark.long
@pytest.mark.parametrize("size", range(4, 9))
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_proved_strategies_beat_random_and_adversarial_play_at_every_size(size, variant):
    check_wins(Rules(size, *variant), RIVALS[:3] * 3 + RIVALS[3:], "long")


@pytest.mark.parametrize("size", [5, *(pytest.param(size, marks=pytest.mark.long) for size in (6, 7, 8))])
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_rival_who_looks_for_gaps_in_the_strategy_finds_none(size, variant):
    check_wins(Rules(size, *variant), [squeezer], "gaps")


@pytest.mark.long
@pytest.mark.parametrize(("first", "opening"), [("one", 1), ("zero", 1), ("zero", 2)])
def test_the_covering_strategy_survives_every_first_three_zeros_on_5x5(first, opening):
    def explore(state, zeros):
        assert finish(covering_cells(state, LIMITS)), state
        if state.turn == "one":
            explore(state.play(computer("perfect")(state, Chance("explore"))), zeros)
        elif zeros:
            # On an empty board all cells are alike.
            for move in state.legal_moves()[: None if state.filled else 1]:
                explore(state.play(move), zeros - 1)

    explore(State.start(Rules(5, first, "any", "standard", opening)), 2 + (first == "zero"))


@pytest.mark.parametrize(("first", "goal"), list(product(("one", "zero"), ("standard", "reversed"))))
def test_a_pairing_claims_only_wins_that_the_exact_search_confirms(first, goal):
    chance, claims = Chance("pairs"), 0
    for opening in (1, 2) * 6:
        state = State.start(Rules(4, first, "ones", goal, opening)).play("11")
        while state.turn:
            analysis, cells = solve(state), state.empty_cells()
            if pairing_wins(state):
                claims += 1
                assert analysis.winner == state.rules.wants_singular, state
                if state.turn == analysis.winner:
                    cells = [cell for cell in cells if bit_of(cell, 4) & pairing_cells(state)]
                    assert set(cells) <= set(analysis.winning_cells), state
            state = state.play(Move(chance.choice(cells)))
    assert claims > 50


@pytest.mark.parametrize("games", [4, pytest.param(100, marks=pytest.mark.long)])
def test_a_covering_claims_only_wins_that_a_search_of_all_the_terms_confirms(games):
    chance, claims = Chance("covers"), 0
    for _ in range(games):
        state = State.start(Rules(5, "zero", "any")).play("11")
        while state.turn and not goal_reached(state):
            # With fewer entries, the search of all 120 terms takes too long.
            if state.filled > 7 and (cells := finish(covering_cells(state, LIMITS))):
                search = ClaimSearch(state, finish(expansion(state.board)))
                assert {finish(search.winner_after([cell])) for cell in bits(cells)} == {"one"}, state
                claims += 1
            state = state.play(computer("easy")(state, chance))
    assert claims > games


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_what_is_called_proved_on_a_large_board_is_won_from_there(variant):
    chance = Chance(str(variant))
    state, claims = State.start(Rules(5, *variant)), 0
    while state.turn:
        if state.filled % 7 == 5 and (side := finish(winner(state))):
            claims += 1
            players = {side: computer("perfect"), other(side): computer("medium")}
            assert play(state, players, chance).outcome().winner == side, state
        state = state.play(computer("easy")(state, chance))
    assert claims


def test_a_cell_that_is_not_proved_is_called_neither_winning_nor_losing():
    analysis = solve(State.start(Rules(5, opening=2)).play_all(["11", "22"]))
    assert (analysis.winner, analysis.winning_cells) == ("zero", None)
    assert {value.wins for value in analysis.cells.values()} == {True, None}


def test_on_the_losing_side_it_leaves_the_most_ways_to_go_wrong():
    state = State.start(Rules(3)).play_all(["11", "22"])
    slips = {
        move: sum(not value.wins for value in solve(state.play(move)).cells.values())
        for move in state.legal_moves()
    }
    assert min(slips.values()) < max(slips.values())
    assert {slips[computer("perfect")(state, Chance(seed))] for seed in "abcdef"} == {max(slips.values())}


def test_on_the_losing_side_of_a_large_board_it_blocks_a_zero_row():
    board = read_board("0 0 0 0 0 ./1 1 . . . ./. . 1 . . ./. . . 1 1 ./. . . . . ./. . . . . .")
    assert computer("perfect")(State.start(Rules(6), board), Chance("")) == "16"


@pytest.mark.parametrize("goal", ["standard", "reversed"])
def test_on_the_losing_side_of_a_large_board_it_punishes_careless_play(goal):
    rules = Rules(5, goal=goal)
    players = {rules.wants_singular: computer("easy"), other(rules.wants_singular): computer("perfect")}
    assert (
        sum(not play(State.start(rules), players, Chance(seed)).outcome().singular for seed in "abcdef") >= 5
    )


@pytest.mark.parametrize("side", ["one", "zero"])
@pytest.mark.parametrize(("entries", "goal"), list(product(("ones", "any"), ("standard", "reversed"))))
def test_even_random_play_sometimes_beats_medium_and_beats_easy_more_often(side, entries, goal):
    start, chance = State.start(Rules(3, side, entries, goal)), Chance("beginner")
    easy, medium = (
        sum(
            play(start, {side: computer("easy"), other(side): computer(level)}, chance).outcome().winner
            == side
            for _ in range(100)
        )
        for level in ("easy", "medium")
    )
    assert easy > medium >= 3


@pytest.mark.parametrize("level", ["easy", "medium", "perfect"])
def test_games_vary_with_the_seed_and_only_with_it(level):
    players = dict.fromkeys(("one", "zero"), computer(level))
    games = [play(State.start(Rules()), players, Chance(seed)).moves for seed in "abcdefa"]
    assert games[0] == games[-1]
    assert len(set(games)) == 6


def test_a_long_search_comes_in_many_slices():
    start = State.start(Rules(8))
    state = start.play_all(Chance("slices").shuffled(start.legal_moves())[:52])
    assert sum(1 for _ in choose_move(state, "perfect", Chance(""))) > 10


@pytest.mark.parametrize(("level", "code"), [("expert", "bad_setting"), ("easy", "game_over")])
def test_a_move_needs_a_known_level_and_an_empty_cell(level, code):
    full = State.start(Rules(2), read_board("1 0/0 1"))
    assert refusal(GameError, computer(level), full, Chance(""))[0] == code
