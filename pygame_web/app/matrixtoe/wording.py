"""The sentences that several screens share."""

from nonsingular.linear import Number
from nonsingular.matrixtoe import Move, Outcome, Rules, Side, State
from pygame_web.app.matrixtoe.manifest import PLACERS
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.shell.wording import N_, _, ngettext, sentences, translate

TWO_PEOPLE = Players()
OPPONENT_LABELS = {
    "human": N_("two people"),
    "easy": N_("easy computer"),
    "medium": N_("medium computer"),
    "perfect": N_("perfect computer"),
}
ORIGINS = {"new": "", "position": N_("set-up position"), "link": N_("from a link"), "retry": N_("second try")}


def numeral(number: Number) -> str:
    return str(number).replace("-", "−")


def placer(side: Side) -> str:
    return translate(PLACERS[side])


def about(players: Players, side: Side, you: str, computer: str, named: str, /, **values: object) -> str:
    """One of three sentences, by who plays that side. Any of them may name the `{placer}`."""
    message = named if players.opponent == "human" else computer if players.is_computer(side) else you
    return translate(message, placer=placer(side), **values)


def mover(state: State, index: int) -> Side:
    """Who made the move with this index."""
    return state.rules.placer(state.filled - len(state.moves) + index)


def rules_label(rules: Rules) -> str:
    variants = (
        _("any number") * (rules.entries == "any"),
        _("goals reversed") * (rules.goal == "reversed"),
        _("double opening") * (rules.opening == 2),
    )
    return ", ".join((f"{rules.size}×{rules.size}", *filter(None, variants)))


def caption(rules: Rules, players: Players, origin: str = "new") -> str:
    labels = rules_label(rules), translate(OPPONENT_LABELS[players.opponent]), translate(ORIGINS[origin])
    return " · ".join(filter(None, labels))


def move_words(players: Players, state: State, index: int = -1) -> str:
    cell = Move.parse(state.moves[index]).cell
    return about(
        players,
        mover(state, index % len(state.moves)),
        N_("You wrote {entry} at row {row}, column {column}."),
        N_("The computer wrote {entry} at row {row}, column {column}."),
        N_("The {placer} wrote {entry} at row {row}, column {column}."),
        entry=numeral(state.entry(cell) or 0),
        **cell._asdict(),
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


def turn_words(players: Players, state: State, side: Side) -> str:
    prompts = _WRITE_NUMBER if side == "one" and state.rules.entries == "any" else _WRITE_DIGIT
    you, named = prompts[state.filled + 1 if state.filled < state.rules.opening == 2 else 0]
    return about(players, side, you, N_("The computer is thinking…"), named, digit=int(side == "one"))


def goal_words(players: Players, rules: Rules) -> str:
    singular = (
        N_("If det = 0, you win."),
        N_("If det = 0, the computer wins."),
        N_("If det = 0, the {placer} wins."),
    )
    otherwise = (
        N_("Otherwise you win."),
        N_("Otherwise the computer wins."),
        N_("Otherwise the {placer} wins."),
    )
    return sentences(
        _("Take turns until the matrix is full."),
        about(players, rules.winner(singular=True), *singular).replace(" = ", "\xa0=\xa0"),
        about(players, rules.winner(singular=False), *otherwise),
    )


def winner_words(players: Players, winner: Side) -> str:
    you, computer = N_("You win as the {placer}."), N_("The computer wins as the {placer}.")
    return about(players, winner, you, computer, N_("The {placer} wins."))


def outcome_words(outcome: Outcome) -> str:
    if outcome.singular:
        return _("The determinant is 0, so the matrix is singular.")
    return _("The determinant is {value}, so the matrix is nonsingular.", value=numeral(outcome.determinant))


def board_words(state: State) -> str:
    rows = (
        ", ".join(_("empty") if entry is None else numeral(entry) for entry in row) for row in state.board
    )
    return sentences(*(_("Row {row}: {entries}.", row=row, entries=each) for row, each in enumerate(rows, 1)))


def state_words(players: Players, state: State) -> str:
    rules = state.rules
    parts = [
        _(
            "{rules}. The {placer} wants a singular matrix.",
            rules=rules_label(rules),
            placer=placer(rules.wants_singular),
        )
    ]
    if players.opponent != "human":
        parts.append(_("You are the {placer}.", placer=placer(players.side)))
    if state.moves:
        parts.append(move_words(players, state))
    if outcome := state.outcome():
        parts += [outcome_words(outcome), winner_words(players, outcome.winner)]
    elif state.turn:
        left = ngettext("{count} empty cell left.", "{count} empty cells left.", len(state.empty_cells()))
        parts += [left, turn_words(players, state, state.turn)]
    return sentences(*parts)
