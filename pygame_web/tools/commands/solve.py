"""Say who wins a Mat-Rix-Toe position with best play, and with which cells."""

import json
import re
from argparse import ArgumentParser, Namespace

from nonsingular import GameError
from nonsingular.matrixtoe import Analysis, Cell, Move, Rules, State, read_board, solve
from nonsingular.matrixtoe.rules import CHOICES, SIZES
from pygame_web.app.matrixtoe.errors import explain
from pygame_web.app.matrixtoe.manifest import PLACERS
from pygame_web.tools.errors import UsageError


def add_arguments(parser: ArgumentParser) -> None:
    # argparse would take a board such as -1,0;0,. for an option, and has no public way to say otherwise.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    parser.add_argument("--size", type=int, choices=SIZES, metavar="N", help="an empty N×N board (default 3)")
    parser.add_argument("--board", help='a position, such as "1 . ./. 0 ./. . ."')
    for setting, purpose in (
        ("first", "the placer who started the game"),
        ("entries", "what the 1-placer may write"),
        ("goal", "reversed: the 1-placer wants a singular matrix"),
        ("opening", "how many entries the starter places at first"),
    ):
        default = Rules._field_defaults[setting]
        parser.add_argument(
            f"--{setting}",
            type=int if setting == "opening" else str.lower,
            choices=CHOICES[setting],
            default=default,
            help=f"{purpose} (default {default})",
        )
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")


def run(arguments: Namespace) -> int:
    try:
        board = None if arguments.board is None else read_board(arguments.board)
        size = arguments.size or (len(board) if board else Rules().size)
        rules = Rules(size, arguments.first, arguments.entries, arguments.goal, arguments.opening)
        state = State.start(rules, board)
    except GameError as error:
        raise UsageError(explain(error)) from None
    analysis = solve(state)
    print(json.dumps(_as_json(state, analysis)) if arguments.json else _in_words(state, analysis))
    return 0


def _number(state: State, analysis: Analysis, cell: Cell) -> str:
    """What to write in a cell. It is text, since it may be a fraction or too large for a JSON reader."""
    return str(state.play(Move.parse(analysis.cells[cell].move)).entry(cell))


def _as_json(state: State, analysis: Analysis) -> dict[str, object]:
    return {
        "winner": analysis.winner,
        "winning_cells": analysis.winning_cells,
        "turn": state.turn,
        "cells": [
            {"cell": cell, "wins": value.wins, "number": _number(state, analysis, cell)}
            for cell, value in analysis.cells.items()
        ],
    }


def _in_words(state: State, analysis: Analysis) -> str:
    lines = [str(state), ""]
    if outcome := state.outcome():
        kind = "singular" if outcome.singular else "nonsingular"
        lines.append(f"The determinant is {outcome.determinant}: {kind}. The {PLACERS[outcome.winner]} wins.")
    if state.turn is None:
        return "\n".join(lines)
    lines.append(f"The {PLACERS[state.turn]} is to move.")
    if analysis.winner:
        lines.append(f"With best play the {PLACERS[analysis.winner]} wins.")
    else:
        lines.append("Who wins with best play is not proved.")
    chooses = state.chooses_number
    winning = [
        f"({cell.row}, {cell.column})" + (f" with {_number(state, analysis, cell)}" if chooses else "")
        for cell, value in analysis.cells.items()
        if value.wins
    ]
    if winning:
        lines.append(f"Winning cells (row, column): {', '.join(winning)}")
    if unproved := sum(value.wins is None for value in analysis.cells.values()):
        lines.append(f"Not proved: {unproved} of the {len(analysis.cells)} empty cells.")
    return "\n".join(lines)
