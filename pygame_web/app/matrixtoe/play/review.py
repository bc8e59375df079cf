"""After a game: the moves that threw a win away, each shown on the board as it stood."""

from nonsingular.matrixtoe import Move, State
from nonsingular.matrixtoe.advice.analysis import analyse
from nonsingular.matrixtoe.advice.mistakes import Mistake, Review, review
from nonsingular.slices import Sliced
from pygame_web.app.core import Stepper
from pygame_web.app.matrixtoe.boards import board_view, winning_mark
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.matrixtoe.wording import about, move_words, mover
from pygame_web.app.shell.wording import N_, _, ngettext, sentences
from pygame_web.app.views import CellMark, ReviewView, ToeBoard

_KEPT = (
    N_("No win was thrown away: you had one from the start, and kept it."),
    N_("No win was thrown away: the computer had one from the start, and kept it."),
    N_("No win was thrown away: the {placer} had one from the start, and kept it."),
)
_LAST_PROVED = (
    N_("This is the last position that is proved won for you, before move {number}."),
    N_("This is the last position that is proved won for the computer, before move {number}."),
    N_("This is the last position that is proved won for the {placer}, before move {number}."),
)


class GameReview:
    def __init__(self, players: Players, state: State) -> None:
        self._players, self._state = players, state
        self._review: Review | None = None
        self.stepper: Stepper[Mistake] = Stepper([])

    def search(self) -> Sliced[None]:
        state, found = self._state, (yield from review(self._state))
        # On a large board the move that lost may not be provable, but the last proved win still is.
        lost_wins = [
            index
            for index, winner in enumerate(found.winners[:-1])
            if winner == mover(state, index) != found.winners[-1]
        ]
        shown = list(found.mistakes)
        if lost_wins and (last := lost_wins[-1]) > max((each.position for each in shown), default=-1):
            cells = (yield from analyse(state.rewound(last))).cells.values()
            shown.append(
                Mistake(last, mover(state, last), state.moves[last], [move for wins, move in cells if wins])
            )
        self._review, self.stepper = found, Stepper(shown, max(0, len(shown) - 1))

    @property
    def retry_position(self) -> int | None:
        """The number of moves before the mistake on show. The computer would only repeat its own."""
        mistake = self.stepper.item if self.stepper.items else None
        return mistake.position if mistake and not self._players.is_computer(mistake.side) else None

    def view(self) -> tuple[ToeBoard, ReviewView]:
        board, stepper = board_view(self._state.board), self.stepper
        if stepper.items and self._review:
            mistake = stepper.item
            before, played = self._state.rewound(mistake.position), Move.parse(mistake.move).cell
            mark: CellMark = {"sign": "loss", "words": _("the move that was played"), "number": ""}
            if mistake not in self._review.mistakes:
                mark["sign"] = "unknown"
            better = {Move.parse(move).cell: winning_mark(before, move) for move in mistake.better}
            board = board_view(before.board, played, marks={played: mark} | better)
        label = _("Mistake {number} of {total}", number=stepper.index + 1, total=len(stepper.items))
        can_retry = self.retry_position is not None
        return board, {
            "part": "review",
            "stepper": stepper.view(label),
            "words": self._words(),
            "canRetry": can_retry,
        }

    def _words(self) -> str:
        if (found := self._review) is None:
            return _("Going over the game…")
        if not self.stepper.items:
            if found.complete and (winner := found.winners[0]):
                return about(self._players, winner, *_KEPT)
            return ngettext(
                "No mistake is proved. The solver could not settle {count} position of this game.",
                "No mistake is proved. The solver could not settle {count} positions of this game.",
                found.winners.count(None),
            )
        mistake = self.stepper.item
        number, cells = mistake.position + 1, [Move.parse(move).cell for move in mistake.better]
        if mistake not in found.mistakes:
            effect = about(self._players, mistake.side, *_LAST_PROVED, number=number)
        elif mistake == found.decisive:
            effect = _("Move {number} threw the win away for good.", number=number)
        else:
            effect = _("Move {number} threw a win away.", number=number)
        if not cells:
            remedy = _("A win was there, but the solver cannot name its cell.")
        elif Move.parse(mistake.move).cell in cells:
            remedy = _("The cell was right, but it needed another number.")
        else:
            remedy = _("A ticked cell would have won.")
        return sentences(effect, move_words(self._players, self._state, mistake.position), remedy)
