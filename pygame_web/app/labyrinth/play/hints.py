"""A hint in three steps: the square, the product, then the path. What is paid for holds until the item is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nonsingular.labyrinth import State, parse_move
from nonsingular.slices import Sliced
from pygame_web.app.core import Session
from pygame_web.app.labyrinth.game import Position
from pygame_web.app.labyrinth.notation import place, product_name
from pygame_web.app.labyrinth.picture import mark
from pygame_web.app.labyrinth.play.controls import Controls
from pygame_web.app.labyrinth.play.selection import Selection
from pygame_web.app.shell import Context
from pygame_web.app.shell.wording import N_, _, listed, ngettext, sentences, translate
from pygame_web.app.views import Scene

if TYPE_CHECKING:
    from nonsingular.labyrinth.hints import Hint

_SQUARE, _PRODUCT, _PATH = 1, 2, 3
_LONGEST_FOLLOWED = 8
_PRODUCTS = {
    "left": N_("Hint: make {product} at square {row},{column}, with Multiply Left."),
    "right": N_("Hint: make {product} at square {row},{column}, with Multiply Right."),
}


class HintGuide:
    def __init__(
        self, context: Context, session: Session[Position], selection: Selection, controls: Controls
    ) -> None:
        self._context, self._session, self._selection, self._controls = context, session, selection, controls
        self._found: dict[State, Hint] = {}
        self._hint: Hint | None = None

    @property
    def _steps(self) -> int:
        position = self._session.position
        return position.hints.count(len(position.state.collectors))

    @property
    def is_whole(self) -> bool:
        return self._steps >= _PATH or (self._hint is not None and not self._hint.multiplications)

    def on_hint(self) -> None:
        self._controls.require_turn()
        self._controls.on_deselect()
        # A second press while the hint is being sought could pay for a step that it does not have.
        if not self.is_whole and (self._hint or not self._steps):
            self._session.take("hint")

    def follow(self) -> None:
        self._hint = self._selection.hinted = None
        self._context.cancel("hint")
        if self._steps and not self._session.attempt.resting:
            self._context.start("hint", self._find(), at_once=True)

    def _find(self) -> Sliced[None]:
        """Routes can tie, so it keeps to the one that the latest moves have followed, also after a reload."""
        from nonsingular.labyrinth.hints import find_hint

        def stretch(position: Position) -> tuple[int, int, int]:
            return position.number, position.tries, len(position.state.collectors)

        now, history = self._session.position, self._session.attempt.history[-_LONGEST_FOLLOWED:]
        moves = [played for played in history if stretch(played.before) == stretch(now)]
        states = [*(played.before.state for played in moves), now.state]
        self._found = {state: self._found[state] for state in states if state in self._found}
        for index, state in enumerate(states):
            if state not in self._found:
                self._found[state] = yield from find_hint(state)
            hint: Hint | None = self._found[state]
            for played, after in zip(moves[index:], states[index + 1 :], strict=True):
                hint = hint and hint.after(parse_move(played.move), after)
            if hint:
                self._hint = hint
                self._selection.hinted = (
                    next(iter(hint.multiplications), None) if self._steps > _SQUARE else None
                )
                return

    def words(self) -> str:
        if (hint := self._hint) is None:
            return ""
        goal = place(hint.path[-1])
        if not hint.multiplications:
            return _("Hint: the path is open. Press Move and walk to row {row}, column {column}.", **goal)
        first, count = hint.multiplications[0], len(hint.multiplications)
        if self._steps == _SQUARE:
            cost = ngettext(
                "The way to the item takes {count} multiplication.",
                "The way to the item takes {count} multiplications.",
                count,
            )
            words = sentences(_("Hint: change square {row},{column}.", **place(first.square)), cost)
        elif self._steps == _PRODUCT:
            words = translate(_PRODUCTS[first.side], product=product_name(first), **place(first.square))
        else:
            products = (
                _("{product} at {row},{column}", product=product_name(move), **place(move.square))
                for move in hint.multiplications
            )
            words = _(
                "Hint: make {products}, and walk to row {row}, column {column}.",
                products=listed(products),
                **goal,
            )
        return sentences(_("End the turn first.") * hint.end_turn_first, words)

    def draw(self, scene: Scene) -> None:
        if hint := self._hint:
            moves = hint.multiplications if self.is_whole else hint.multiplications[:1]
            scene["marks"][:0] = [mark("hint", move.square) for move in moves]
            scene["route"] = hint.path if self.is_whole else ()
