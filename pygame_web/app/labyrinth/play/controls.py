"""Presses and keys, turned into choices and moves."""

from nonsingular.labyrinth.board import square_of
from nonsingular.labyrinth.moves import EndTurn, Move, Multiply, Push, Step, Walk
from nonsingular.labyrinth.state import State
from pygame_web.app.core import Session
from pygame_web.app.labyrinth.game import Position, require_playing
from pygame_web.app.labyrinth.notation import place, product_name
from pygame_web.app.labyrinth.play.selection import Selection
from pygame_web.app.shell import Refusal
from pygame_web.app.shell.wording import _
from pygame_web.app.views import Direction, Place, ProductSide


class Controls:
    def __init__(self, session: Session[Position], selection: Selection, expert: bool) -> None:
        self._session, self._selection, self.expert = session, selection, expert
        self.news = ""
        """What a press did that the board does not show."""

    @property
    def state(self) -> State:
        return self._session.position.state

    @property
    def live(self) -> bool:
        attempt = self._session.attempt
        return not (attempt.resting or attempt.computers_turn or self._session.paused)

    def require_turn(self, move: Move | None = None) -> None:
        """The engine knows why a kind of move is not possible now, so it is asked with one of that kind."""
        self._session.require_turn()
        require_playing(self._session.position)
        if move:
            self.state.play(move)

    def make(self, move: Move) -> None:
        self._session.play(str(move))

    def on_arrow(self, direction: Direction) -> None:
        if self._selection.tool == "move" and self.live:
            self.make(Step(direction))
        else:
            self._selection.move_cursor(direction)

    def on_press(self, field: Place | None = None) -> None:
        """A click or tap on a field, or Enter on the cursor's."""
        self.require_turn()
        selection = self._selection
        pressed = (field[0], field[1]) if field else selection.cursor
        if selection.tool == "move":
            self.make(Walk(pressed))
        else:
            selection.cursor = pressed
            selection.choose_square(square_of(pressed))

    def on_digit(self, digit: int) -> None:
        self.require_turn()
        if self._selection.tool == "move":
            self._selection.use("multiply", self.state)
        self._selection.type_digit(digit)

    def on_matrix(self, matrix: int) -> None:
        self._take_up_multiplying()
        self._selection.matrix, self._selection.pointed_matrix = matrix, None

    def on_multiply(self, side: ProductSide) -> None:
        """Only a product that is on show is made; a press for the other side shows that one first."""
        self._take_up_multiplying()
        seen, self._selection.pointed_side = self._selection.side == side or self.expert, side
        if (move := self._selection.candidate()) is None:
            raise Refusal("nothing_chosen", _("Choose one of the four matrices and a square first."))
        if seen:
            self.make(move)

    def on_push(self) -> None:
        self.require_turn(Push("up", 1))
        selection = self._selection
        if selection.tool != "push":
            selection.use("push", self.state)
        elif move := selection.candidate():
            self.make(move)
        elif selection.square:
            raise Refusal("no_direction", _("Press the direction button for the way to push."))
        else:
            selection.use("multiply", self.state)

    def on_move(self) -> None:
        self.require_turn()
        selection = self._selection
        # A preview looks like the real thing, so its going needs a word.
        dropped, self.news = selection.square and selection.candidate(), ""
        if isinstance(dropped, Multiply):
            facts = {"product": product_name(dropped), **place(dropped.square)}
            self.news = _("{product} at square {row},{column} was not made.", **facts)
        elif dropped:
            self.news = _("The push was not made.")
        # With nothing left to multiply there is nothing to go back to.
        selection.use(
            "multiply" if selection.tool == "move" and self.state.multiplications_left else "move", self.state
        )

    def on_direction(self, direction: Direction) -> None:
        self.require_turn()
        selection = self._selection
        if selection.tool != "push":
            self.make(Step(direction))
            return
        seen = (selection.pointed_direction or selection.direction) == direction
        selection.direction, selection.pointed_direction = direction, None
        if (move := selection.candidate()) is None:
            raise Refusal("nothing_chosen", _("Choose a square in the row or column that you want to push."))
        if seen:
            self.make(move)

    def on_fetch(self) -> None:
        self.make(Walk(self.state.next_item or self.state.pawn))

    def on_end_turn(self) -> None:
        self.make(EndTurn())

    def on_undo(self) -> None:
        if self._selection.has_choice:
            self.on_deselect()
        else:
            self.take_back()

    def on_deselect(self) -> None:
        self._selection.reset(self.state)

    def take_back(self) -> None:
        before, returns = self._session.position, self._session.left_behind
        if not returns:
            self.require_turn()
        self._session.on_undo()
        spent = self.expert and before.state.phase != "move" and before.tries == self._session.position.tries
        self.news = "" if returns else _("Taken back, but it still counts.") if spent else _("Taken back.")

    def _take_up_multiplying(self) -> None:
        self.require_turn(Multiply(0, "left", (1, 1)))
        if self._selection.tool != "multiply":
            self._selection.use("multiply", self.state)
