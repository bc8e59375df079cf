"""What must hold in every game, checked along seeded random playouts."""

import copy
from functools import partial
from itertools import product

import pytest

from nonsingular import GameError, labyrinth, matrixtoe
from nonsingular.chance import Chance
from nonsingular.labyrinth.edition1.deal import random_level
from nonsingular.labyrinth.edition1.party import party_level
from nonsingular.slices import finish

LONGEST_PLAYOUT = 80


class MatRixToe:
    candidates = ("", "end", *(f"{row}{column}" for row, column in product(range(10), repeat=2)))

    @staticmethod
    def start(size, chance):
        settings = (("one", "zero"), ("ones", "any"), ("standard", "reversed"), (1, 2))
        return matrixtoe.State.start(matrixtoe.Rules(size, *map(chance.choice, settings)))

    @staticmethod
    def check_step(before, after):
        assert after.filled == before.filled + 1
        assert after.rewound(len(before.moves)) == before
        assert matrixtoe.State.start(after.rules, matrixtoe.read_board(str(after))).board == after.board


class Labyrinth:
    candidates = (
        *("", "2,2", "end", "A*0,1", "D*6,6", "7,1*B", "push up 1", "push left 7"),
        *(f"go {row},{column}" for row, column in product((0, 1, 2, 11, 12), repeat=2)),
    )

    @staticmethod
    def start(players, chance):
        level = random_level(chance) if players == 1 else finish(party_level(chance.token(), players))
        return labyrinth.State.start(level, players=players, pushes=chance.below(10))

    @staticmethod
    def check_step(before, after):
        assert all(square.determinant() for square in (*after.board.squares, after.spare))
        assert labyrinth.Board.from_rows(after.board.rows()) == after.board
        assert len(set(after.items)) == len(before.items)
        assert after.collectors[: len(before.collectors)] == before.collectors
        assert all(after.board.is_white(field) for field in after.walked[1:])
        for (row, column), (next_row, next_column) in zip(after.walked, after.walked[1:], strict=False):
            assert abs(row - next_row) + abs(column - next_column) == 1


SETUPS = [(MatRixToe, size) for size in range(2, 9)] + [(Labyrinth, players) for players in range(1, 5)]


def random_move(state, chance):
    """First a kind of move, or the hundreds of multiplications would crowd out the rest."""
    moves = state.legal_moves()
    kind = chance.choice(list(dict.fromkeys(map(type, moves))))
    return chance.choice([move for move in moves if type(move) is kind])


def is_accepted(state, text):
    try:
        state.play(text)
    except GameError:
        return False
    return True


def playout(game, size, seed):
    chance = Chance(f"{size}/{seed}")
    state = start = game.start(size, chance)
    untouched, texts = copy.deepcopy(start), []
    # The comparison below says nothing unless the candidates include legal moves and illegal ones.
    assert set() < set(map(str, start.legal_moves())) & set(game.candidates) < set(game.candidates)
    while len(texts) < LONGEST_PLAYOUT and not state.outcome():
        legal = set(map(str, state.legal_moves()))
        assert set(filter(partial(is_accepted, state), game.candidates)) == legal & set(game.candidates)
        move = random_move(state, chance)
        before, state = state, state.play(move)
        assert before.play(str(move)) == state != before
        game.check_step(before, state)
        texts.append(str(move))
    assert bool(state.outcome()) == (state.legal_moves() == [])
    assert start == untouched
    for text in texts:
        start = start.play(text)
    assert (start, hash(start)) == (state, hash(state))


@pytest.mark.parametrize("seeds", [2, pytest.param(60, marks=pytest.mark.long)])
@pytest.mark.parametrize(("game", "size"), SETUPS)
def test_just_the_legal_moves_are_accepted_and_their_text_replays_the_game(game, size, seeds):
    for seed in range(seeds):
        playout(game, size, seed)
