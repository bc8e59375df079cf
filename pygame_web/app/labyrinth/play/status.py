"""The line that says what has just happened, and what to do next."""

from nonsingular.labyrinth.moves import MATRIX_NAMES, EndTurn, Multiply
from nonsingular.labyrinth.state import State
from pygame_web.app.core import Attempt
from pygame_web.app.labyrinth.game import Position, seat_names
from pygame_web.app.labyrinth.notation import BoardMove, item_in_reach, place
from pygame_web.app.labyrinth.play.readings import consequence, read_product
from pygame_web.app.labyrinth.play.selection import Selection
from pygame_web.app.shell.wording import N_, _, ngettext, sentences, translate

_BUTTONS = {"left": N_("Multiply Left"), "right": N_("Multiply Right")}


def previewing(previewed: BoardMove, selection: Selection, expert: bool) -> tuple[str, str]:
    move = previewed.move
    button = translate(_BUTTONS[move.side]) if isinstance(move, Multiply) else _("Push")
    if not selection.square:
        confirm = _("Choose it, then press {button}.", button=button)
    elif selection.pointed_direction:
        confirm = _("Press this direction button to do it.")
    elif expert:
        confirm = _("Work it out, then press {button}.", button=button)
    elif isinstance(move, Multiply) and move.side == "left" and move != selection.hinted:
        confirm = _("Press Multiply Left, or try Multiply Right.")
    else:
        confirm = _("Press {button} to do it.", button=button)
    if expert:
        return sentences(previewed.words(), confirm), ""
    return sentences(previewed.words(), consequence(previewed), confirm), read_product(previewed)


def news(latest: BoardMove) -> tuple[str, str]:
    """What everyone is told of the latest move, and what a screen reader adds."""
    state = latest.after
    if isinstance(latest.move, EndTurn):
        detail = _("Turn {number}.", number=state.turn)
    elif isinstance(latest.move, Multiply):
        left = ngettext(
            "{count} multiplication left.", "{count} multiplications left.", state.multiplications_left
        )
        detail = sentences(latest.words(), read_product(latest), left)
    else:
        pawn = _("The pawn is at row {row}, column {column}.", **place(state.pawn))
        detail = sentences("" if state.walked else latest.words(), pawn)
    return latest.collected(), detail


def whose_turn(attempt: Attempt[Position], latest: BoardMove | None) -> str:
    """For several players: at the start of a turn, and all through a computer's."""
    state = attempt.position.state
    name = seat_names(attempt)[state.player]
    if latest and latest.before.turn == state.turn:
        return _("{name}: {move}", name=name, move=latest.words()) if attempt.computers_turn else ""
    return _("{name} starts, by lot.", name=name) if state.turn == 1 else _("{name}’s turn.", name=name)


def prompt(state: State, selection: Selection, expert: bool) -> str:
    number = len(state.collectors) + 1
    if selection.typed_row:
        return _("Row {row} of squares. Now type the column.", row=selection.typed_row)
    if selection.tool == "push":
        if not selection.target:
            return _("Choose a square in the row or column to push.")
        if expert:
            return _("Press a direction button, or Shift and an arrow key, to choose the way to push.")
        return _("Press a direction button, or Shift and an arrow key, to see the squares slide.")
    if selection.tool == "move":
        if item_in_reach(state):
            return _(
                "A path leads to item {number}. Choose its field, or step with the arrows.", number=number
            )
        if state.multiplications_left:
            return _("Choose a tinted field, or step with the arrows. After that you cannot multiply.")
        return _(
            "No path leads to item {number} yet. Walk on, or press End turn to multiply again.", number=number
        )
    if not state.multiplications_left:
        return _("This turn has no more multiplications. Press Move or End turn.")
    if selection.matrix is not None:
        return _("Matrix {name} is chosen. Now choose a square.", name=MATRIX_NAMES[selection.matrix])
    if selection.square:
        may_walk = selection.cursor in state.reachable()
        advice = _("Now choose a matrix, or press Move to walk.") if may_walk else _("Now choose a matrix.")
        return sentences(_("Square {row},{column} is chosen.", **place(selection.square)), advice)
    if selection.arrowed:
        return _("Enter chooses the square. To step with the arrows, press Move (M) first.")
    if item_in_reach(state):
        return _(
            "A path leads to item {number}. Press Move to walk, or multiply further first.", number=number
        )
    return _("Open a white path to item {number}: choose a matrix and a square.", number=number)
