"""One game as the app keeps it: the position, who plays it, and what was taken back."""

from typing import NamedTuple, cast

from nonsingular.chance import Chance
from nonsingular.matrixtoe import Rules, Side, State
from nonsingular.matrixtoe.moves import MAX_MOVE_LENGTH
from nonsingular.slices import Sliced
from pygame_web.app.links import Link
from pygame_web.app.matrixtoe.parameters import (
    LONGEST_BOARD,
    OPPONENTS,
    board_text,
    split_moves,
    state_link,
    text_board,
)
from pygame_web.app.refusal import Refusal
from pygame_web.app.store import Record, text_of, whole

ORIGINS = ("new", "position", "link", "retry")
# A link's moves, and those played after them.
_LONGEST_STORED_MOVES = 2900


class Game(NamedTuple):
    """`side` is the person's, against the computer. Only games of origin `new` count in a tally."""

    id: str
    state: State
    seed: str
    opponent: str = "human"
    side: Side = "one"
    origin: str = "new"
    attempt: int = 1
    hints: int = 0
    undone: tuple[str, ...] = ()

    @property
    def winner(self) -> Side | None:
        outcome = self.state.outcome()
        return outcome.winner if outcome else None

    def is_computer(self, side: Side | None) -> bool:
        return self.opponent != "human" and side not in (None, self.side)

    @property
    def computers_turn(self) -> bool:
        return self.is_computer(self.state.turn)

    def placer(self, index: int) -> Side:
        """Who made the move with this index."""
        return self.state.rules.placer(self.state.filled - len(self.state.moves) + index)

    @property
    def last_own_move(self) -> int | None:
        """The index of the latest move that a person made."""
        indices = reversed(range(len(self.state.moves)))
        return next((index for index in indices if not self.is_computer(self.placer(index))), None)

    def play(self, move: str) -> "Game":
        return self._replace(state=self.state.play(move), undone=())

    def undo(self) -> "Game":
        """Take back a person's move, with the computer's answer to it."""
        index = self.last_own_move
        if index is None:
            raise Refusal("There is no move to take back.")
        return self._replace(
            state=self.state.rewound(index),
            undone=self.state.moves[index:] + self.undone,
            hints=self.hints + (self.opponent != "human"),
        )

    def redo(self) -> "Game":
        if not self.undone:
            raise Refusal("There is no move to put back.")
        game = self._replace(state=self.state.play(self.undone[0]), undone=self.undone[1:])
        return game.redo() if game.undone and game.computers_turn else game

    def computer_move(self) -> Sliced[str]:
        """It depends on the seed and the moves alone, so neither undo nor a forged result can change it."""
        from nonsingular.matrixtoe.edition1.opponents import Level, choose_move

        level = cast(Level, self.opponent)
        move = yield from choose_move(self.state, level, Chance("/".join((self.seed, *self.state.moves))))
        # Only the outsize numbers of a made-up link can call for one too long to write.
        return move if len(move) <= MAX_MOVE_LENGTH else move.partition("_")[0]

    @property
    def link(self) -> Link:
        """Reproduces the game so far, and the computer's answers from here on."""
        if self.opponent == "human":
            return state_link(self.state)
        return state_link(self.state, opponent=self.opponent, side=self.side, seed=self.seed)

    def stored(self) -> Record:
        return self._asdict() | {
            "state": {
                "rules": self.state.rules._asdict(),
                "board": board_text(self.state.rewound(0).board),
                "moves": ".".join(self.state.moves),
            },
            "undone": ".".join(self.undone),
        }


def read_game(record: Record) -> Game:
    stored = record["state"]
    board = text_board(stored["board"]) if text_of(stored["board"], LONGEST_BOARD) else None
    moves = text_of(stored["moves"], _LONGEST_STORED_MOVES)
    state = State.start(Rules(**stored["rules"]), board).play_all(split_moves(moves))
    undone = split_moves(text_of(record["undone"], _LONGEST_STORED_MOVES - len(moves)))
    state.play_all(undone)
    for name, choices in (("opponent", OPPONENTS), ("side", ("one", "zero")), ("origin", ORIGINS)):
        if record[name] not in choices:
            raise ValueError(f"unknown {name}")
    return Game(
        text_of(record["id"], 40),
        state,
        text_of(record["seed"], 100),
        record["opponent"],
        record["side"],
        record["origin"],
        whole(record["attempt"], least=1),
        whole(record["hints"]),
        tuple(undone),
    )
