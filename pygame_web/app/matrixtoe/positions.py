"""From a link to the position and the players that it names, and back."""

import re
from typing import NamedTuple

from nonsingular.errors import GameError
from nonsingular.linear import quotient
from nonsingular.matrixtoe import Rules, Side, State, read_board
from nonsingular.matrixtoe.edition1.coin import flip_coin
from nonsingular.matrixtoe.rules import SIZES, other
from nonsingular.matrixtoe.state import Board
from pygame_web.app.matrixtoe.errors import explain
from pygame_web.app.shell import Link, Refusal
from pygame_web.app.shell.wording import _, sentences


class Players(NamedTuple):
    """`side` is the person's, against the computer."""

    opponent: str = "human"
    side: Side = "one"

    @classmethod
    def of(cls, link: Link) -> "Players":
        barred = link["opponent"] == "perfect" and link["hints"] == "off"
        return cls("medium" if barred else link["opponent"], "one" if link["side"] == "one" else "zero")

    def is_computer(self, side: Side | None) -> bool:
        return self.opponent != "human" and side not in (None, self.side)

    def link(self, state: State, seed: str) -> Link:
        """Reproduces the game so far, and the computer's answers from here on."""
        return (
            state_link(state) if self.opponent == "human" else state_link(state, **self._asdict(), seed=seed)
        )


def rules_of(link: Link) -> Rules:
    return Rules(
        int(link["size"]),
        "zero" if link["first"] == "zero" else "one",
        "any" if link["entries"] == "any" else "ones",
        "reversed" if link["goal"] == "reversed" else "standard",
        int(link["opening"]),
    )


def flips_coin(link: Link) -> bool:
    """A given position has begun already, and must be the same for everyone who opens it."""
    return link["first"] == "coin" and not link["board"] and not link["moves"]


def starting_state(link: Link, seed: str = "") -> State:
    if link["board"]:
        return position(link, text_board(link["board"]))
    rules = rules_of(link)
    return State.start(rules._replace(first=flip_coin(seed)) if flips_coin(link) else rules)


def position(link: Link, board: Board) -> State:
    """The board sets the size. Where the link leaves the starter open, it is one who can reach the board."""
    rules = rules_of(link)._replace(size=len(board))
    try:
        return State.start(rules, board)
    except GameError as error:
        swapped = rules._replace(first=other(rules.first))
        if link["first"] == "coin" and swapped in error.data.get("fits", ()):
            return State.start(swapped, board)
        raise


def playable(link: Link) -> tuple[Link, list[Refusal]]:
    """The link less what cannot be played, and a note on each such part."""
    notes = []
    if Players.of(link).opponent != link["opponent"]:
        words = _("Hints are off, and so is the perfect opponent. The computer plays at medium strength.")
        notes.append(Refusal("no_perfect_opponent", words))
    for name, moves in (("board", []), ("moves", split_moves(link["moves"]))):
        try:
            if link[name]:
                starting_state(link).play_all(moves)
        except GameError as error:
            notes.append(ignored(name, error))
            link = link.without(name, "moves")
    return link, notes


def ignored(name: str, error: GameError) -> Refusal:
    return Refusal(error.code, sentences(_("The link’s “{name}” is ignored.", name=name), explain(error)))


def split_moves(text: str) -> list[str]:
    # A link at the end of a sentence picks up its full stop.
    return text.replace(",", " ").replace(".", " ").split()


def board_text(board: Board) -> str:
    """On one line, for `text_board`; empty for an empty board."""
    rows = [["_" if entry is None else str(entry) for entry in row] for row in board]
    entries = {entry for row in rows for entry in row}
    if entries <= {"_", "0", "1"}:
        return "" if entries == {"_"} else "/".join(map("".join, rows))
    return ";".join(map(" ".join, rows))


def text_board(text: str) -> Board:
    """Our own spelling is free of the limit on typed digits, which 0.123456789 would break as a fraction."""
    rows = [row.split(" ") for row in text.split(";")]
    square = len(rows) in SIZES and all(len(row) == len(rows) for row in rows)
    if not square or not all(re.fullmatch("_|-?[0-9]+(/[1-9][0-9]*)?", each) for row in rows for each in row):
        return read_board(text)
    return tuple(
        tuple(None if each == "_" else quotient(*map(int, each.split("/"))) for each in row) for row in rows
    )


def state_link(state: State, **more: str) -> Link:
    """The link that reproduces a game or a position."""
    values = {name: str(value) for name, value in state.rules._asdict().items()}
    values |= {"board": board_text(state.rewound(0).board), "moves": ".".join(state.moves)}
    return Link("matrixtoe", values | more)
