"""The computer's moves. Nothing is kept between them, so undo and reload need no care."""

from typing import Literal

from nonsingular.chance import Chance
from nonsingular.errors import BadSyntax, IllegalMove
from nonsingular.matrixtoe.edition1 import large_boards
from nonsingular.matrixtoe.edition1.heuristics import cell_scores
from nonsingular.matrixtoe.edition1.searches.endgame import endgame_search
from nonsingular.matrixtoe.edition1.searches.minors import best_moves
from nonsingular.matrixtoe.facts import small_boards
from nonsingular.matrixtoe.masks import bit_of
from nonsingular.matrixtoe.moves import MAX_MOVE_LENGTH, Cell, Move
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

Level = Literal["easy", "medium", "perfect"]
LEVELS = ("easy", "medium", "perfect")

_CASUAL_NUMBERS = (1, 1, 2, 2, 3, 4, 5, -1, -2)
_MEDIUM_ATTENTION_PERCENT = 65


def computer_move(state: State, level: str, seed: str) -> Sliced[str]:
    """It depends on the seed and the game so far alone, so neither undo nor a forged result can change it."""
    move = yield from choose_move(state, level, Chance("/".join((seed, *state.moves))))
    # A made-up link can hold numbers so long that the best answer does not fit in a move. She then writes 1.
    return move if len(move) <= MAX_MOVE_LENGTH else move.partition("_")[0]


def choose_move(state: State, level: str, chance: Chance) -> Sliced[str]:
    """Easy plays at random. Medium mostly looks one move ahead. Perfect uses all the edition's proofs."""
    if level not in LEVELS:
        raise BadSyntax("bad_setting", setting="opponent", value=level, choices=LEVELS)
    if state.turn is None:
        raise IllegalMove("game_over")
    if level == "perfect":
        cell = chance.choice((yield from _best_cells(state)))
        return (yield from best_moves(state, [cell]))[cell]
    attentive = level == "medium" and chance.below(100) < _MEDIUM_ATTENTION_PERCENT
    cells = state.empty_cells()
    cell = chance.choice((yield from _most_promising(state, cells)) if attentive else cells)
    if state.rules.entries == "ones" or state.turn == "zero":
        return str(Move(cell))
    if attentive and state.turns_left("one") == 1:
        return (yield from best_moves(state, [cell]))[cell]
    number = chance.choice(_CASUAL_NUMBERS)
    return str(Move(cell, None if number == 1 else number))


def _best_cells(state: State) -> Sliced[list[Cell]]:
    if not state.filled:
        return state.empty_cells()
    small = state.rules.size <= small_boards.LARGEST
    if not small and (cells := (yield from large_boards.strategy_cells(state))):
        return (yield from _most_promising(state, cells))
    winners = yield from (small_boards.cell_winners(state) if small else large_boards.cell_winners(state))
    if winning := [cell for cell, side in winners.items() if side == state.turn]:
        # A small board has few winning cells, so all of them are kept, for variety.
        return winning if small else (yield from _most_promising(state, winning))
    if unproved := [cell for cell, side in winners.items() if side is None]:
        return (yield from _most_promising(state, unproved))
    return (yield from _most_promising(state, (yield from _trickiest_cells(state))))


def _most_promising(state: State, cells: list[Cell]) -> Sliced[list[Cell]]:
    scores = yield from cell_scores(state)
    best = max(scores[cell] for cell in cells)
    return [cell for cell in cells if scores[cell] == best]


def _trickiest_cells(state: State) -> Sliced[list[Cell]]:
    """In a lost position, the cells that leave the most ways to go wrong."""
    cells, size = state.empty_cells(), state.rules.size
    search = yield from (
        small_boards.exact_search(state, depth=2)
        if size <= small_boards.LARGEST
        else endgame_search(state, large_boards.LIMITS)
    )
    if search is None:
        return cells
    losing_replies = dict.fromkeys(cells, 0)
    for cell in cells:
        for reply in cells:
            if reply != cell:
                after = yield from search.winner_after([bit_of(cell, size), bit_of(reply, size)])
                if after is None:
                    return cells
                losing_replies[cell] += after == state.turn
    return [cell for cell in cells if losing_replies[cell] == max(losing_replies.values())]
