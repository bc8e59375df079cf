"""Computer players. Neither of them pushes."""

from collections.abc import Sequence
from typing import Literal

from nonsingular.chance import Chance
from nonsingular.labyrinth.board import Board, Field, square_of
from nonsingular.labyrinth.edition1.pathfinding import find_route
from nonsingular.labyrinth.matrix import SIDES
from nonsingular.labyrinth.moves import EndTurn, Move, Multiply, Walk
from nonsingular.labyrinth.state import State
from nonsingular.slices import Sliced

Strength = Literal["easy", "strong"]

_PLANS = 4
_GUESSES = 12


def turn_plan(state: State, strength: Strength, seed: str) -> Sliced[list[Move]]:
    """What the computer plays from here to the end of its turn, in the game with this seed.

    Asked again in the middle of a turn, it may give other moves than the rest of its first plan.
    """
    return computer_turn(state, strength, Chance(f"computer/{seed}/{state.turn}"))


def computer_turn(state: State, strength: Strength, chance: Chance) -> Sliced[list[Move]]:
    """The rest of the turn, which closes with `EndTurn` unless the game ends first."""
    if state.outcome():
        return []
    plans = []
    if strength == "easy":
        plans.append((yield from _guessed_plan(state, chance)))
    else:
        for _ in range(_PLANS):
            plans += yield from _searched_plans(state, chance)
    turns = [_played_out(state, multiplications) for multiplications in dict.fromkeys(map(tuple, plans))]
    # Of turns that collect equally many, `max` keeps the first. Shorter plans come before their extensions,
    # so no path is opened only for the next player to use.
    moves, _ = max(turns, key=lambda turn: len(turn[1].collectors))
    return moves


def _searched_plans(state: State, chance: Chance) -> Sliced[list[list[Multiply]]]:
    """The multiplications for one item, for two, and so on, until this turn has none left."""
    board, pawn, multiplications = state.board, state.pawn, list[Multiply]()
    plans = []
    for item in state.items[len(state.collectors) :]:
        route = yield from find_route(board, state.matrices, pawn, item, exact=True, chance=chance)
        if route is None:
            break
        multiplications = [*multiplications, *route.multiplications]
        plans.append(multiplications[: state.multiplications_left])
        if len(multiplications) > state.multiplications_left:
            break
        board, pawn = route.board, item
    return plans or [[]]


def _guessed_plan(state: State, chance: Chance) -> Sliced[list[Multiply]]:
    """As a beginner does: try a few products at the edge of the open area, and keep one that leads nearer."""
    item, moves = state.items[len(state.collectors)], []
    while state.multiplications_left and not state.board.joins(state.pawn, item):
        squares = state.bordering_squares()
        if not state.board.is_white(item) and _distance_left(state.board, state.pawn, item) <= 2:
            squares = [square_of(item)]
        squares = sorted(squares, key=lambda square: _distance((2 * square[0], 2 * square[1]), item))[:3]
        guesses = [
            Multiply(chance.below(len(state.matrices)), chance.choice(SIDES), chance.choice(squares))
            for _ in range(_GUESSES)
        ]
        moves.append(
            min(guesses, key=lambda guess: _distance_left(state.play(guess).board, state.pawn, item))
        )
        state = state.play(moves[-1])
        yield
    return moves


def _played_out(state: State, multiplications: Sequence[Multiply]) -> tuple[list[Move], State]:
    """Multiply, collect all that can be reached, and walk towards the next item."""
    moves: list[Move] = list(multiplications)
    for move in moves:
        state = state.play(move)
    while (item := state.next_item) is not None:
        nearest = min(state.reachable(), key=lambda field: _distance(field, item), default=state.pawn)
        if not state.board.joins(state.pawn, item) and _distance(nearest, item) >= _distance(
            state.pawn, item
        ):
            return [*moves, EndTurn()], state
        moves.append(Walk(nearest))
        state = state.play(moves[-1])
    return moves, state


def _distance_left(board: Board, pawn: Field, item: Field) -> int:
    return min((_distance(field, item) for field in board.reachable(pawn)), default=_distance(pawn, item) + 1)


def _distance(first: Field, second: Field) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])
