"""Each strategy of the investigation, followed to the letter against every reply and judged by the solver."""

from functools import cache
from itertools import product

import pytest

from nonsingular.chance import Chance
from nonsingular.matrixtoe import Cell, Move, Rules, State, solve
from nonsingular.matrixtoe.terms import lines, terms
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS
from pygame_web.app.matrixtoe.investigation.strategies import STRATEGIES


def best(cells, score):
    top = max(map(score, cells))
    return [cell for cell in cells if score(cell) == top]


def in_row_and_column(state, cell, number):
    return [*state.board[cell.row - 1], *(row[cell.column - 1] for row in state.board)].count(number)


def is_fourth_corner(state, cell):
    return any(
        state.entry((row, column)) and state.entry((row, cell.column)) and state.entry((cell.row, column))
        for row, column in product((1, 2, 3), repeat=2)
    )


def diagonals(state, empty):
    free = [term.cells for term in terms(state) if term.alive]
    chosen = [cells for cells in free if any(map(state.entry, cells))] or free
    return [cell for cell in empty if any(cell in cells for cells in chosen)] or empty


def scoring(state, empty):
    live = [term.cells for term in terms(state) if term.alive]
    points = {cells: 2 ** sum(bool(state.entry(cell)) for cell in cells) for cells in live}
    return best(empty, lambda cell: sum(points[cells] for cells in live if cell in cells))


def side_by_side(state, empty):
    if any(1 in row for row in state.board):
        return [cell for cell in empty if in_row_and_column(state, cell, 1)]
    return [cell for cell in empty if not in_row_and_column(state, cell, 0)]


def huddle(state, empty):
    return best(empty, lambda cell: in_row_and_column(state, cell, 1))


def spoil_the_rectangle(state, empty):
    return [cell for cell in empty if is_fourth_corner(state, cell)] or huddle(state, empty)


def spread_out(state, empty):
    rest = [cell for cell in empty if not is_fourth_corner(state, cell)]
    return best(rest, lambda cell: -in_row_and_column(state, cell, 1))


def pairing(state, empty):
    partners = {cell: state.entry((cell.row, (2, 1, 4, 3)[cell.column - 1])) for cell in empty}
    return [cell for cell in empty if partners[cell] == 1] or [
        cell for cell in empty if partners[cell] is None
    ]


STEPS = {
    "diagonals": diagonals,
    "scoring": scoring,
    "diagonals, any number": diagonals,
    "scoring, any number": scoring,
    "side by side": side_by_side,
    "spoil the rectangle": spoil_the_rectangle,
    "huddle": huddle,
    "three of four": lambda state, empty: empty,
    "spread out": spread_out,
    "crowd the zeros": lambda state, empty: best(empty, lambda cell: in_row_and_column(state, cell, 0)),
    "pairing": pairing,
}
GAMES = [(name, rules) for name, strategy in STRATEGIES.items() for rules in strategy.games]


def check(name, rules, narrowed=lambda cells: cells):
    """Returns the final positions."""
    side = solve(State.start(rules)).winner
    endings = []

    @cache
    def explore(board):
        state = State(rules, board)
        cells = state.empty_cells()
        if not cells:
            assert state.outcome().winner == side, state
            endings.append(state)
        elif state.turn == side:
            cells = STEPS[name](state, cells)
            assert cells, state
            assert set(cells) <= set(solve(state).winning_cells), state
        numbers = (0, 2) if rules.entries == "any" and state.turn == "one" else (None,)
        for cell, number in product(narrowed(cells), numbers):
            explore(state.play(Move(cell, number)).board)

    # All first moves are alike, by symmetry.
    explore(State.start(rules).play("11").board)
    assert endings
    return endings


@pytest.mark.parametrize(("name", "rules"), [game for game in GAMES if game[1].size < 4], ids=str)
def test_every_cell_that_a_strategy_allows_wins_after_every_reply(name, rules):
    endings = check(name, rules)
    # Each explanation says how many terms survive: one for a nonsingular matrix, and otherwise none.
    assert all(sum(term.alive for term in terms(end)) == (not end.outcome().singular) for end in endings)


@pytest.mark.parametrize("rules", STRATEGIES["pairing"].games, ids=str)
@pytest.mark.parametrize("every_reply", [False, pytest.param(True, marks=pytest.mark.long)])
def test_pairing_wins_4x4_with_columns_that_add_up_to_ones(rules, every_reply):
    chance = Chance("replies")
    endings = check("pairing", rules, lambda cells: cells if every_reply else chance.shuffled(cells)[:2])
    assert all(a + b == c + d == 1 for end in endings for a, b, c, d in end.board)


def test_every_game_of_every_question_has_one_strategy():
    asked = {rules for question in QUESTIONS.values() for rules in question.rules}
    assert sorted(rules for _, rules in GAMES) == sorted(asked)


def test_the_comparison_with_tic_tac_toe_counts_lines_and_terms_rightly():
    state = State.start(Rules())
    of_lines, of_terms = ([set(each.cells) for each in found(state)] for found in (lines, terms))
    assert (len(of_lines), len(of_terms), sum(line in of_terms for line in of_lines)) == (8, 6, 2)
    assert [sum(cell in line for line in of_lines) for cell in (Cell(2, 2), Cell(1, 1), Cell(1, 2))] == [
        4,
        3,
        2,
    ]
    assert {sum(cell in term for term in of_terms) for cell in state.empty_cells()} == {2}
