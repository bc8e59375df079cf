"""The solver against a plain minimax that shares no code with it, and against the reference answers."""

import json
from fractions import Fraction
from functools import cache
from itertools import product
from math import isqrt
from pathlib import Path

import numpy as np
import pytest

from nonsingular import IllegalMove
from nonsingular.chance import Chance
from nonsingular.matrixtoe import Cell, Move, Rules, State, read_board, solve
from nonsingular.matrixtoe.advice.verdicts import early_verdict
from nonsingular.matrixtoe.facts import opening_table, openings
from nonsingular.slices import finish
from pygame_web.tools import opening_table as table_maker

REFERENCE = Path(__file__).parents[2] / "reference"
VARIANTS = list(product(("one", "zero"), ("ones", "any"), ("standard", "reversed"), (1, 2)))
# So far apart that no product of them can cancel another, or a product of the tests' small numbers.
UNRELATED = [1000 ** (2**index) for index in range(9)]


def det(entries):
    if len(entries) == 4:
        a, b, c, d = (x or 0 for x in entries)
        return a * d - b * c
    if len(entries) > 9:
        return laplace(tuple(x or 0 for x in entries))
    a, b, c, d, e, f, g, h, i = (x or 0 for x in entries)
    return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)


@cache
def laplace(entries):
    size = isqrt(len(entries))
    return (
        sum(
            (-1) ** column
            * entry
            * laplace(tuple(x for at, x in enumerate(entries[size:]) if at % size != column))
            for column, entry in enumerate(entries[:size])
            if entry
        )
        if entries
        else 1
    )


def written(entries, index, number):
    return (*entries[:index], number, *entries[index + 1 :])


def mover(rules, entries):
    second = "zero" if rules.first == "one" else "one"
    order = [rules.first] * rules.opening + [second, rules.first] * len(entries)
    return order[len(entries) - entries.count(None)]


def numbers_to_try(rules, entries, index):
    if mover(rules, entries) == "zero":
        return [0]
    if rules.entries == "ones":
        return [1]
    slope = det(written(entries, index, 1)) - det(entries)
    return [
        0,
        UNRELATED[index if len(entries) <= 9 else entries.count(None)],
        *([Fraction(-det(entries), slope)] if slope else []),
    ]


def cell_wins(rules, entries, index):
    numbers = numbers_to_try(rules, entries, index)
    return any(minimax(rules, written(entries, index, x)) == mover(rules, entries) for x in numbers)


@cache
def minimax(rules, entries):
    if None not in entries:
        return "one" if (det(entries) != 0) == (rules.goal == "standard") else "zero"
    side = mover(rules, entries)
    if any(cell_wins(rules, entries, index) for index, entry in enumerate(entries) if entry is None):
        return side
    return "zero" if side == "one" else "one"


def results_of_all_endings(rules, entries):
    if None not in entries:
        return {minimax(rules, entries)}
    return {minimax(rules, ending) for ending in endings(rules, entries)}


@cache
def endings(rules, entries):
    """One full board for each result that some moves, good or bad, can reach."""
    if None not in entries:
        return [entries]
    found = {}
    for index in (index for index, entry in enumerate(entries) if entry is None):
        for number in numbers_to_try(rules, entries, index):
            found |= {det(end) == 0: end for end in endings(rules, written(entries, index, number))}
            if len(found) == 2:
                return list(found.values())
    return list(found.values())


def check_against_minimax(rules, positions):
    checked = 0
    for entries in positions:
        try:
            state = State.start(
                rules, [entries[at : at + rules.size] for at in range(0, len(entries), rules.size)]
            )
        except IllegalMove:
            continue
        analysis = solve(state)
        assert analysis.winner == minimax(rules, entries), state
        for cell, value in analysis.cells.items():
            assert value.wins == cell_wins(rules, entries, (cell.row - 1) * rules.size + cell.column - 1), (
                state
            )
            if value.wins:
                assert minimax(rules, sum(state.play(value.move).board, ())) == state.turn, state
        if state.turn:
            verdict, results = finish(early_verdict(state)), results_of_all_endings(rules, entries)
            assert results == ({verdict.winner} if verdict else {"one", "zero"}), state
        checked += 1
    minimax.cache_clear()
    endings.cache_clear()
    laplace.cache_clear()
    return checked


def sampled(count):
    chance = Chance("positions")
    options = (None, None, None, None, 0, 0, 0, 1, 1, 1, -1, 2, Fraction(1, 2))
    return [tuple(chance.choice(options) for _ in range(9)) for _ in range(count)]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_values_numbers_and_verdicts_agree_with_minimax_on_all_of_2x2_and_a_sample_of_3x3(variant):
    assert check_against_minimax(Rules(2, *variant), product((None, 0, 1, -1, 2), repeat=4)) > 25
    assert check_against_minimax(Rules(3, *variant), sampled(900 if "ones" in variant else 120)) > 10


@pytest.mark.long
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_values_numbers_and_verdicts_agree_with_minimax_on_every_3x3_position(variant):
    assert (
        check_against_minimax(Rules(3, *variant), [*product((None, 0, 1), repeat=9), *sampled(2000)]) > 4000
    )


@pytest.mark.parametrize(("name", "count"), [("starts", 36), ("positions", 152)])
def test_every_reference_case_has_its_winner_and_winning_cells(name, count):
    cases = json.loads((REFERENCE / f"matrixtoe_{name}.json").read_text())
    assert len(cases) == count
    for case in cases:
        analysis = solve(State.start(Rules(*(case[key] for key in Rules._fields)), read_board(case["board"])))
        assert analysis.winner == case["winner"], case
        assert [list(cell) for cell in analysis.winning_cells] == case["winning_cells"], case


def test_the_centre_answers_the_corner_as_in_putnam_2002_a4():
    analysis = solve(State.start(Rules(3, "one")).play("11"))
    assert analysis.winner == "zero"
    assert Cell(2, 2) in analysis.winning_cells


def test_a_number_that_would_cancel_a_term_is_not_recommended():
    state = State.start(Rules(3, entries="any"), read_board("1 1 0/1 . 0/0 . ."))
    assert state.play(solve(state).cells[Cell(2, 2)].move).entry(Cell(2, 2)) == 2


def test_with_the_reversed_goal_the_winning_number_cancels_the_determinant():
    state = State.start(Rules(2, "one", "any", "reversed", 2), read_board("2 3/0 ."))
    assert solve(state).cells[Cell(2, 2)] == (True, "22_0")
    state = State.start(Rules(3, "one", "any", "reversed"), read_board("2 0 0/0 5 3/0 7 ."))
    assert solve(state).cells[Cell(3, 3)] == (True, "33_21_5")


def test_the_cancelling_number_can_be_played_however_long_the_typed_numbers_were():
    chance = Chance("long numbers")
    state = State.start(Rules(8, "zero", "any", "reversed"))
    for cell in chance.shuffled(state.empty_cells())[:-1]:
        number = Fraction(1 + chance.below(9), 10**10 + chance.below(10**10))
        state = state.play(Move(cell, number if state.turn == "one" else None))
    [value] = solve(state).cells.values()
    assert len(value.move) > 100
    assert state.play(value.move).outcome().singular


@pytest.mark.parametrize("variant", [each for each in VARIANTS if each[1:3] != ("any", "reversed")], ids=str)
def test_the_opening_table_agrees_with_the_search(variant, monkeypatch):
    chance, start = Chance(str(variant)), State.start(Rules(4, *variant))
    states = [start.play_all(chance.shuffled(start.legal_moves())[:filled]) for filled in (4, 5, 5)]
    looked_up = [solve(state) for state in states]
    monkeypatch.setattr(openings, "MAX_FILLED", 0)
    assert [solve(state) for state in states] == looked_up


def test_the_opening_table_is_small_and_numpy_makes_it_again():
    shipped = Path(opening_table.__file__).read_text(encoding="utf-8")
    assert len(shipped) < 8000
    assert table_maker.source() == shipped


def test_the_tables_final_boards_are_counted_as_in_oeis_a046747_and_a088672():
    flags = table_maker.final_flags()
    assert [np.count_nonzero(flags & bit == 0) for bit in (1, 16)] == [42976, 27713]


@pytest.mark.parametrize(
    ("size", "games"), [(5, 1), *(pytest.param(n, 12, marks=pytest.mark.long) for n in (4, 5, 6))]
)
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_last_cells_of_a_large_board_agree_with_the_minimax(variant, size, games):
    rules, chance = Rules(size, *variant), Chance(f"{variant}{size}")

    def late_position():
        state = State.start(rules)
        for cell in chance.shuffled(state.empty_cells())[4 + (rules.entries == "ones") :]:
            chooses = (state.turn, rules.entries) == ("one", "any")
            state = state.play(Move(cell, chance.choice([1, 1, -1, 2, 0]) if chooses else None))
        return sum(state.board, ())

    assert check_against_minimax(rules, [late_position() for _ in range(games)]) == games
