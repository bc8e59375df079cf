"""Moves and matrices, in words and as equations."""

from typing import NamedTuple

from nonsingular.labyrinth import State
from nonsingular.labyrinth.edition1.series import Position
from nonsingular.labyrinth.moves import MATRIX_NAMES, EndTurn, Move, Multiply, Push, parse_move
from pygame_web.app.core import Played
from pygame_web.app.shell import N_, _, listed, ngettext, sentences, translate
from pygame_web.app.views import EquationView

_PUSHES = {
    "left": N_("Push row {line} left."),
    "right": N_("Push row {line} right."),
    "up": N_("Push column {line} up."),
    "down": N_("Push column {line} down."),
}


class BoardMove(NamedTuple):
    before: State
    move: Move
    after: State

    def collected(self) -> str:
        """Which items the move collected, if any."""
        taken = range(len(self.before.collectors) + 1, len(self.after.collectors) + 1)
        if not taken:
            return ""
        items = listed(taken)
        return ngettext("Collected item {items}!", "Collected items {items}!", len(taken), items=items)

    def words(self) -> str:
        if isinstance(self.move, Multiply):
            return _("{product} at square {row},{column}.", **product_facts(self.move))
        if isinstance(self.move, Push):
            return translate(_PUSHES[self.move.direction], line=self.move.line)
        walk = _("Walk to row {row}, column {column}.", **place(self.after.pawns[self.before.player]))
        return sentences(_("End of the turn.") if isinstance(self.move, EndTurn) else walk, self.collected())

    def equation(self, solved: bool = True) -> EquationView | None:
        """Unsolved, the product's entries are withheld."""
        if not isinstance(move := self.move, Multiply):
            return None
        matrix, square = self.before.matrices[move.matrix], self.before.board.square(move.square)
        factors = [(MATRIX_NAMES[move.matrix], matrix.rows()), ("S", square.rows())]
        product = self.after.board.square(move.square).rows() if solved else None
        return {"factors": factors if move.side == "left" else factors[::-1], "product": product}


def board_move(played: Played[Position]) -> BoardMove | None:
    if played.move in ("next", "retry"):
        return None
    return BoardMove(played.before.state, parse_move(played.move), played.after.state)


def place(pair: tuple[int, int]) -> dict[str, int]:
    return {"row": pair[0], "column": pair[1]}


def effort(multiplications: int, turns: int) -> tuple[str, str]:
    made = ngettext("{count} multiplication", "{count} multiplications", multiplications)
    return made, ngettext("{count} turn", "{count} turns", turns)


def button_for(side: str) -> str:
    return _("Multiply Left") if side == "left" else _("Multiply Right")


def item_in_reach(state: State) -> bool:
    return state.next_item is not None and state.board.joins(state.pawn, state.next_item)


def product_facts(move: Multiply) -> dict[str, object]:
    """For a sentence that names the `{product}` at square `{row},{column}`."""
    name = MATRIX_NAMES[move.matrix]
    return {"product": f"{name}·S" if move.side == "left" else f"S·{name}", **place(move.square)}
