"""What a person types: a number for a cell, or a move such as `2 3`, `23`, `r2c3` or `(2, 3)`."""

import re

from nonsingular import BadSyntax
from nonsingular.linear import Number, determinant
from nonsingular.matrixtoe import Cell, Move, State, read_number
from nonsingular.matrixtoe.reading.numerals import plain, read_digits
from pygame_web.app.matrixtoe.manifest import LONGEST_MOVES
from pygame_web.app.shell import Refusal, shortened
from pygame_web.app.shell.wording import _, sentences

LONGEST_MOVE = 500
_TYPED = r"\(? ?(?:r|row)? ?(\d) ?[,;]? ?(?:c|col|column)? ?(\d)(?: ?\))?(?:(?: ?[:=;,]| |(?<=\))) ?(.+))?"


def chooses_number(state: State) -> bool:
    return state.rules.entries == "any" and state.turn == "one"


def read_entry(text: str, state: State, cell: Cell) -> Number:
    """With reversed goals the only winning number may pass the limit on digits, so that one is let in."""
    try:
        return read_number(text)
    except BadSyntax as error:
        too_long = error.code in ("too_long", "too_many_digits")
        # The game still has to fit a link.
        room = min(LONGEST_MOVE, LONGEST_MOVES - len(".".join(state.moves)))
        if too_long and len(text) <= room and state.rules.goal == "reversed":
            number = read_digits(text, LONGEST_MOVE)
            if determinant(state.matrix) and not determinant(state.play(Move(cell, number)).matrix):
                return number
        raise


def read_move(text: str, state: State) -> Move:
    if len(text) > LONGEST_MOVE:
        raise BadSyntax("too_long", limit=LONGEST_MOVE)
    tidy = " ".join(plain(text).split())
    match = re.fullmatch(_TYPED, tidy, re.IGNORECASE)
    if match and (match[3] or not chooses_number(state)):
        cell = Cell(int(match[1]), int(match[2]))
        return Move(cell, read_entry(match[3], state, cell) if match[3] else None)
    fault = _("“{text}” is not a whole move.", text=shortened(tidy)) if tidy else ""
    with_number = _("Type a row, a column and a number, such as 2 1 −1/2.")
    advice = with_number if chooses_number(state) else _("Type a row and a column, such as 2 1.")
    raise Refusal("not_a_move", sentences(fault, advice))
