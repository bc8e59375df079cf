"""After a game: the moves that threw a win away, each shown on the board as it stood."""

from nonsingular.matrixtoe import Move
from nonsingular.matrixtoe.advice.mistakes import Mistake, Review, review
from nonsingular.slices import Sliced
from pygame_web.app.matrixtoe.game import Game
from pygame_web.app.matrixtoe.views import Mark, board_view, stepped, winning_mark
from pygame_web.app.matrixtoe.wording import move_words, player
from pygame_web.app.screen import View
from pygame_web.app.words import counted


class GameReview:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._review: Review | None = None
        self._shown = 0

    def search(self) -> Sliced[None]:
        self._review = yield from review(self._game.state)
        self._shown = max(0, len(self._review.mistakes) - 1)

    def step(self, to: str) -> None:
        if self._review and self._review.mistakes:
            self._shown = stepped(self._shown, len(self._review.mistakes) - 1, to)

    @property
    def _mistake(self) -> Mistake | None:
        return self._review.mistakes[self._shown] if self._review and self._review.mistakes else None

    @property
    def retry_position(self) -> int | None:
        """The number of moves before the mistake on show. The computer would only repeat its own."""
        mistake = self._mistake
        return mistake.position if mistake and not self._game.is_computer(mistake.side) else None

    def view(self) -> View:
        state, mistake = self._game.state, self._mistake
        board = board_view(state.board)
        if mistake:
            before, played = state.rewound(mistake.position), Move.parse(mistake.move).cell
            marks = {played: Mark("loss", "the move that was played")}
            marks |= {Move.parse(move).cell: winning_mark(before, move) for move in mistake.better}
            board = board_view(before.board, played, marks=marks)
        return {
            "board": board,
            "review": {
                "words": self._words(),
                "shown": self._shown,
                "mistakes": len(self._review.mistakes) if self._review else 0,
                "canRetry": self.retry_position is not None,
            },
        }

    def _words(self) -> str:
        found, mistake, game = self._review, self._mistake, self._game
        if found is None:
            return "Going over the game…"
        if mistake is None:
            if found.complete and (winner := found.winners[0]):
                return f"No win was thrown away: {player(game, winner)} had one from the start, and kept it."
            unproved = counted(found.winners.count(None), "position")
            return f"No mistake is proved. The solver could not settle {unproved} of this game."
        effect = "threw the win away for good" if mistake == found.decisive else "threw a win away"
        words = f"Move {mistake.position + 1} {effect}. {move_words(game, mistake.position)}"
        if not mistake.better:
            return f"{words} A win was there, but the solver cannot name its cell."
        if Move.parse(mistake.move).cell in (Move.parse(move).cell for move in mistake.better):
            return f"{words} The cell was right, but it needed another number."
        return f"{words} A ticked cell would have won."
