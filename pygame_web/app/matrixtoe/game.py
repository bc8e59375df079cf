"""Mat-Rix-Toe as the core plays it."""

from collections.abc import Mapping
from typing import NamedTuple

from nonsingular.matrixtoe import State
from nonsingular.matrixtoe.edition1.credit import percent
from nonsingular.slices import Sliced
from pygame_web.app.core import PERSON, Conditions, Game, Grade, Moment, Played
from pygame_web.app.matrixtoe import wording
from pygame_web.app.matrixtoe.positions import Players, flips_coin, split_moves, starting_state
from pygame_web.app.shell import Json, Link
from pygame_web.app.shell.wording import N_, _, ngettext, translate

_COIN_MS = 800
_BEAT = {
    "easy": N_("Beat the easy computer as the {placer}"),
    "medium": N_("Beat the medium computer as the {placer}"),
    "perfect": N_("Beat the perfect computer as the {placer}"),
}
_LOST = {
    "easy": N_("Lost to the easy computer as the {placer}"),
    "medium": N_("Lost to the medium computer as the {placer}"),
    "perfect": N_("Lost to the perfect computer as the {placer}"),
}


class Position(NamedTuple):
    state: State
    paid: bool = False
    """Whether this position's analysis, or at the end the review, has been counted as a hint."""


class ToeGame(Game[Position]):
    def __init__(self, link: Link, seed: str, memo: Json) -> None:
        self.seed, self._link, self.players = link["seed"] or seed, link, Players.of(link)
        self._start, players = starting_state(link, self.seed), self.players
        self.conditions = Conditions(
            seats=tuple(
                players.opponent if players.is_computer(side) else PERSON for side in ("one", "zero")
            ),
            hints=link["hints"] == "on",
            undo_is_hint=players.opponent != PERSON,
            given=tuple(split_moves(link["moves"])),
            # A link that brings its own moves, or a full board, is nobody's work.
            gradable=not link["moves"] and self._start.turn is not None,
        )

    def start(self) -> Position:
        return Position(self._start)

    def apply(self, position: Position, move: str, moment: Moment) -> Position:
        return Position(position.state.play(move))

    def seat(self, position: Position) -> int | None:
        return {"one": 0, "zero": 1, None: None}[position.state.turn]

    def computer_plan(self, position: Position) -> Sliced[list[str]]:
        from nonsingular.matrixtoe.edition1.opponents import computer_move

        return [(yield from computer_move(position.state, self.players.opponent, self.seed))]

    def computer_pause(self, position: Position) -> int:
        coin_is_falling = flips_coin(self._link) and not position.state.moves
        return _COIN_MS if coin_is_falling else super().computer_pause(position)

    def hint(self, position: Position) -> Position:
        return position._replace(paid=True)

    def is_defeat(self, position: Position) -> bool:
        outcome = position.state.outcome()
        return outcome is not None and self.players.is_computer(outcome.winner)

    def caption(self, played: Played[Position]) -> str:
        # The reader of a replay is not the student, so nobody is "you" there.
        return wording.move_words(wording.TWO_PEOPLE, played.after.state)

    def heading(self, choices: Mapping[str, str]) -> str:
        return translate(wording.ORIGINS["link"]) if self._link["moves"] else ""

    def grade(self, position: Position) -> Sliced[Grade]:
        earned = yield from percent(position.state, *self.players)
        return Grade(summary(self.players, position.state), earned, earned)


def summary(players: Players, state: State) -> str:
    (opponent, side), outcome, rules = players, state.outcome(), wording.rules_label(state.rules)
    if outcome is None:
        result = ngettext("Unfinished after {count} move", "Unfinished after {count} moves", len(state.moves))
        rules = rules if opponent == PERSON else f"{rules}, {translate(wording.OPPONENT_LABELS[opponent])}"
    elif opponent == PERSON:
        result = _("Two people: the {placer} won", placer=wording.placer(outcome.winner))
    else:
        result = translate(
            (_BEAT if outcome.winner == side else _LOST)[opponent], placer=wording.placer(side)
        )
    set_up = state.filled > len(state.moves)
    return translate(
        N_("{result} ({rules}, from a set-up position)") if set_up else N_("{result} ({rules})"),
        result=result,
        rules=rules,
    )
