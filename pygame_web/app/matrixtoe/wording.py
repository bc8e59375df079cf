"""The sentences that several screens share."""

from nonsingular.linear import Number
from nonsingular.matrixtoe import Outcome, Rules, Side, State
from nonsingular.matrixtoe.state import Board
from pygame_web.app.core import PERSON
from pygame_web.app.exercises.sums import signed
from pygame_web.app.matrixtoe.manifest import PLACERS
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.shell import N_, _, ngettext, sentences, translate
from pygame_web.app.views import Writes

TWO_PEOPLE = Players()
DIGITS: dict[Side, Writes] = {"one": "1", "zero": "0"}
_OPPONENTS = {
    PERSON: N_("two people"),
    "easy": N_("easy computer"),
    "medium": N_("medium computer"),
    "perfect": N_("perfect computer"),
}
ORIGINS = {"new": "", "position": N_("set-up position"), "link": N_("from a link"), "retry": N_("second try")}
_WROTE = (
    N_("You wrote {entry} at row {row}, column {column}."),
    N_("The computer wrote {entry} at row {row}, column {column}."),
    N_("The {placer} wrote {entry} at row {row}, column {column}."),
)
# For one entry, the first of two and the second of two: what is said to "you", and to a placer.
_WRITE_DIGIT = (
    (N_("Your turn: write a {digit}."), N_("{placer}’s turn: write a {digit}.")),
    (N_("Your turn: write a {digit}, twice."), N_("{placer}’s turn: write a {digit}, twice.")),
    (N_("Your turn: write a {digit}, once more."), N_("{placer}’s turn: write a {digit}, once more.")),
)
_WRITE_NUMBER = (
    (N_("Your turn: write any number."), N_("{placer}’s turn: write any number.")),
    (N_("Your turn: write any number, twice."), N_("{placer}’s turn: write any number, twice.")),
    (N_("Your turn: write any number, once more."), N_("{placer}’s turn: write any number, once more.")),
)


def numeral(number: Number | None) -> str:
    """Blank for an empty cell."""
    return "" if number is None else signed(number)


def placer(side: Side) -> str:
    return translate(PLACERS[side])


def about(players: Players, side: Side, you: str, computer: str, named: str, /, **values: object) -> str:
    """One of three sentences, by who plays that side. Any of them may name the `{placer}`."""
    if players.opponent == PERSON:
        return translate(named, placer=placer(side), **values)
    return translate(you if side == players.side else computer, placer=placer(side), **values)


def rules_label(rules: Rules, *more: str) -> str:
    labels = {
        f"{rules.size}×{rules.size}": True,
        _("any number"): rules.entries == "any",
        _("goals reversed"): rules.goal == "reversed",
        _("double opening"): rules.opening == 2,
    }
    return ", ".join([label for label, applies in labels.items() if applies] + list(more))


def caption(rules: Rules, players: Players, origin: str = "new") -> str:
    labels = rules_label(rules), translate(_OPPONENTS[players.opponent]), translate(ORIGINS[origin])
    return " · ".join(filter(None, labels))


def summary(players: Players, state: State) -> str:
    """How the game stands, for a list of games or results."""
    outcome, moves = state.outcome(), len(state.moves)
    names = {"opponent": translate(_OPPONENTS[players.opponent]), "placer": placer(players.side)}
    if outcome is None and players.opponent == PERSON:
        result = ngettext("Unfinished after {count} move", "Unfinished after {count} moves", moves)
    elif outcome is None:
        result = ngettext(
            "Unfinished after {count} move against the {opponent}",
            "Unfinished after {count} moves against the {opponent}",
            moves,
            **names,
        )
    elif players.opponent == PERSON:
        result = _("Two people: the {placer} won", placer=placer(outcome.winner))
    elif outcome.winner == players.side:
        result = _("Beat the {opponent} as the {placer}", **names)
    else:
        result = _("Lost to the {opponent} as the {placer}", **names)
    start = [_("from a set-up position")] if state.filled > moves else []
    return f"{result} ({rules_label(state.rules, *start)})"


def move_words(players: Players, state: State, index: int = -1) -> str:
    cell = state.played_cells()[index]
    return about(players, state.mover(index), *_WROTE, entry=numeral(state.entry(cell)), **cell._asdict())


def turn_words(players: Players, state: State) -> str:
    prompts = _WRITE_NUMBER if state.chooses_number else _WRITE_DIGIT
    you, named = prompts[state.filled + 1 if state.filled < state.rules.opening == 2 else 0]
    side = state.rules.placer(state.filled)
    return about(players, side, you, N_("The computer is thinking…"), named, digit=DIGITS[side])


def goal_words(players: Players, rules: Rules) -> str:
    you, computer = N_("If det = 0, you win."), N_("If det = 0, the computer wins.")
    zero = about(players, rules.winner(singular=True), you, computer, N_("If det = 0, the {placer} wins."))
    you, computer = N_("Otherwise you win."), N_("Otherwise the computer wins.")
    other = about(players, rules.winner(singular=False), you, computer, N_("Otherwise the {placer} wins."))
    return sentences(_("Take turns until the matrix is full."), zero.replace(" = ", "\xa0=\xa0"), other)


def winner_words(players: Players, winner: Side) -> str:
    you, computer = N_("You win as the {placer}."), N_("The computer wins as the {placer}.")
    return about(players, winner, you, computer, N_("The {placer} wins."))


def outcome_words(outcome: Outcome) -> str:
    if outcome.singular:
        return _("The determinant is 0, so the matrix is singular.")
    return _("The determinant is {value}, so the matrix is nonsingular.", value=numeral(outcome.determinant))


def board_words(board: Board) -> str:
    rows = [", ".join(numeral(entry) or _("empty") for entry in row) for row in board]
    return sentences(*(_("Row {row}: {entries}.", row=row, entries=each) for row, each in enumerate(rows, 1)))


def state_words(players: Players, state: State) -> str:
    goal = _("The {placer} wants a singular matrix.", placer=placer(state.rules.wants_singular))
    parts = [f"{rules_label(state.rules)}.", goal]
    if players.opponent != PERSON:
        parts.append(_("You are the {placer}.", placer=placer(players.side)))
    if state.moves:
        parts.append(move_words(players, state))
    if outcome := state.outcome():
        return sentences(*parts, outcome_words(outcome), winner_words(players, outcome.winner))
    left = ngettext("{count} empty cell left.", "{count} empty cells left.", len(state.empty_cells()))
    return sentences(*parts, left, turn_words(players, state))
