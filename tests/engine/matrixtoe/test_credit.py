import pytest

from nonsingular.chance import Chance
from nonsingular.matrixtoe import Rules, State, read_board
from nonsingular.matrixtoe.edition1.credit import percent
from nonsingular.slices import finish


def mark(state, opponent, side):
    return finish(percent(state, opponent, side))


def test_an_unfinished_game_earns_its_share_of_50_once_the_person_has_moved():
    game = State.start(Rules(2, opening=2)).play_all(["11", "12", "21"])
    states = [game.rewound(count) for count in range(4)]
    assert [mark(state, "easy", "zero") for state in states] == [0, 0, 0, 37]
    assert [mark(state, "easy", "one") for state in states] == [0, 12, 25, 37]
    assert [mark(state, "human", "zero") for state in states] == [0, 12, 25, 37]


def test_the_entries_of_a_set_up_board_are_nobodys_moves():
    game = State.start(Rules(), read_board("1 . ./. 0 ./. . .")).play("12")
    assert [mark(game, "easy", "zero"), mark(game, "easy", "one")] == [0, 50 // 7]


@pytest.mark.parametrize("opponent", ["easy", "medium", "perfect"])
def test_a_win_earns_100_and_a_loss_that_could_have_been_a_win_80(opponent):
    identity = State.start(Rules(2)).play_all(["11", "12", "22", "21"])
    assert [mark(identity, opponent, "one"), mark(identity, opponent, "zero")] == [100, 80]
    assert mark(identity, "human", "zero") == 100


@pytest.mark.parametrize(("size", "opening", "loser"), [(2, 1, "one"), (4, 2, "zero"), (5, 1, "one")])
def test_a_loss_that_theory_forces_is_excused_only_against_the_perfect_opponent(size, opening, loser):
    start = State.start(Rules(size, opening=opening))
    state = _played_to_a_loss(start, loser)
    assert [mark(state, opponent, loser) for opponent in ("medium", "perfect")] == [80, 100]


def test_a_4x4_loss_is_judged_exactly_even_where_no_strategy_proves_the_win():
    assert mark(_played_to_a_loss(State.start(Rules(4, opening=2)), "one"), "perfect", "one") == 80


def _played_to_a_loss(start, loser):
    chance = Chance("loss")
    while (state := start.play_all(chance.shuffled(start.legal_moves()))).outcome().winner == loser:
        pass
    return state
