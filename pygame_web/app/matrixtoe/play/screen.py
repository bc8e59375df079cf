"""`?game=matrixtoe`: the board, the players and the ways to start another game."""

from nonsingular.matrixtoe import Move, State
from nonsingular.matrixtoe.masks import cell_of
from nonsingular.slices import Sliced
from pygame_web.app.core import GameScreen, Session
from pygame_web.app.core.saves import start_save
from pygame_web.app.core.session import OPENED
from pygame_web.app.matrixtoe import boards, finished, wording
from pygame_web.app.matrixtoe.game import Position
from pygame_web.app.matrixtoe.manifest import SETTINGS
from pygame_web.app.matrixtoe.play.explanations import Explanations
from pygame_web.app.matrixtoe.positions import Players, board_text, flips_coin, playable, state_link
from pygame_web.app.matrixtoe.typed import chooses_number, read_entry, read_move
from pygame_web.app.shell import Context, Link, Refusal
from pygame_web.app.shell.forms import FormDialog
from pygame_web.app.shell.wording import _, sentences
from pygame_web.app.views import TallyRow, ToeView


class ToeScreen(GameScreen[Position]):
    name = "matrixtoe"
    single_presses = ("rematch", "new_game", "retry")

    def __init__(self, context: Context, link: Link) -> None:
        link, notes = playable(link)
        for note in notes:
            context.note(note)
        super().__init__(context, link)
        self._players = Players.of(link)
        self._explanations = Explanations(context, self.session, self._players)
        self._form = FormDialog(context, SETTINGS, self._settings)
        self._tallies: list[TallyRow] | None = None
        self.changed(OPENED)

    def parts(self) -> tuple[Session[Position], Explanations, FormDialog]:
        return self.session, self._explanations, self._form

    @property
    def _state(self) -> State:
        return self.session.position.state

    @property
    def _origin(self) -> str:
        given = "link" if self.link["moves"] else "position" if self.link["board"] else "new"
        return "retry" if self.session.attempt.choices.get("origin") == "retry" else given

    def _settings(self) -> Link:
        return self.link.but(opponent=self._players.opponent, size=str(self._state.rules.size))

    def changed(self, action: str) -> None:
        attempt, state = self.session.attempt, self._state
        if action == "hint":
            return
        if action not in (OPENED, "undo") and state.turn:
            self.context.cue("move")
        elif action != OPENED and not state.turn:
            facts = self._players, self._origin, attempt.number, attempt.hints, self.link["id"]
            game = finished.KeptGame(self.session.save.id, state, attempt.game.seed, *facts)
            self.context.store.put(finished.FINISHED, finished.name_of(game), game.data())
        if action == OPENED or not state.turn:
            self._count_wins()
        self._explanations.follow()

    def refresh(self, key: str) -> None:
        super().refresh(key)
        if key.startswith(finished.FINISHED.prefix):
            self._count_wins()

    def _count_wins(self) -> None:
        either_starter = self.link["first"] == "coin"
        self._wins = finished.own_tally(self.context.store, self._state.rules, self._players, either_starter)

    def on_place(self, cell: int | None, number: str = "") -> None:
        if cell is None:
            raise Refusal("no_cell", _("Choose an empty cell for the number first."))
        state = self._state
        chosen = cell_of(cell, state.rules.size)
        # The cell's own faults come first: a number is no use in a cell that is taken.
        state.play(Move(chosen))
        self.session.require_turn()
        self._write(Move(chosen, read_entry(number, state, chosen) if chooses_number(state) else None))

    def on_type_move(self, text: str) -> None:
        self._write(read_move(text, self._state))

    def _write(self, move: Move) -> None:
        self.session.require_turn()
        self.session.play(self._state.play(move).moves[-1])

    def on_fill(self) -> None:
        if not self._explanations.coach.verdict:
            raise Refusal("not_decided", _("The result is not known yet, so play on."))
        self.context.timer = None
        self.context.start("computer", self._fill())

    def _fill(self) -> Sliced[None]:
        attempt, state = self.session.attempt, self._state
        while state.turn:
            by_computer = self._players.is_computer(state.turn)
            plan = (
                (yield from attempt.game.computer_plan(Position(state)))
                if by_computer
                else state.legal_moves()
            )
            state = state.play(plan[0])
            yield
        self.session.take(*state.moves[len(self._state.moves) :])

    def on_rematch(self) -> None:
        if self.link["moves"] and not self.embedded:
            self._start(self.link.without("moves", "seed"))
        else:
            self.on_restart()

    def on_restart(self) -> None:
        self.session.start_again(self.kept_choices("overlay"))

    def on_new_game(self) -> None:
        if self.embedded:
            raise Refusal("rules_fixed", _("The rules of this activity are fixed."))
        self._start(self._form.chosen.without("seed", "board", "moves"))

    def _start(self, link: Link) -> None:
        self._form.on_form(open=False)
        if link.key == self.link.key:
            self.on_restart()
        else:
            start_save(self.context, link, self.kept_choices("overlay"))
            self.context.navigate(link.query)

    def on_retry(self) -> None:
        review = self._explanations.review
        if review is None or review.retry_position is None:
            raise Refusal("nothing_to_retry", _("The review shows no move of yours to try again."))
        moves = self._state.moves[: review.retry_position]
        self.session.start_again(
            {**self.kept_choices("overlay"), "origin": "retry"}, moves, self.session.attempt.hints
        )

    def on_tallies(self, open: bool) -> None:
        self._tallies = finished.tally_table(self.context.store) if open else None

    def on_read_board(self) -> None:
        self.context.toast(wording.board_words(self._state))

    def on_read_state(self) -> None:
        self.context.toast(wording.state_words(self._players, self._state))

    def view(self) -> ToeView:
        session, state, players, explanations = self.session, self._state, self._players, self._explanations
        attempt, coach, outcome = session.attempt, explanations.coach, state.outcome()
        shows_coin = flips_coin(self.link) and self._origin == "new" and not attempt.can_undo
        headline, detail = self._status(shows_coin)
        board, ending = explanations.ending.view() if explanations.ending else (None, None)
        # Whoever sets up a position wants to study it, so the computer does not come along.
        set_up = Link("setup", state_link(state).without("moves").values | {"board": board_text(state.board)})
        return {
            "board": board
            or boards.board_view(state.board, boards.last_cell(state), coach.light, coach.marks),
            "caption": wording.caption(state.rules, players, self._origin),
            "headline": headline,
            "detail": detail,
            "position": f"{session.save.id}:{'.'.join(state.moves)}",
            "players": boards.players_view(players, state, self._wins if self._origin == "new" else None),
            "sheet": boards.sheet_view(state),
            "goal": wording.goal_words(players, state.rules),
            "anyNumber": state.rules.entries == "any",
            "winner": outcome.winner if outcome else None,
            "coin": state.rules.first if shows_coin else None,
            "verdict": coach.verdict_words(),
            "analysis": coach.analysis_words(state) if explanations.is_on("analysis") else None,
            "writes": None
            if attempt.over or attempt.computers_turn
            else ("number" if chooses_number(state) else "1" if state.turn == "one" else "0"),
            "canUndo": attempt.can_undo or bool(session.left_behind),
            "canRedo": bool(attempt.undone),
            "canRestart": bool(self.link["moves"]) and attempt.begun,
            "hints": self.hints,
            "hasOverlay": explanations.has_overlay,
            "overlay": explanations.overlay_view(),
            "ending": ending,
            "tallies": self._tallies,
            "share": players.link(state, attempt.game.seed).but(hints=self.link["hints"]).query,
            "form": self._form.view(),
            "setUp": None if self.embedded else set_up.query,
        }

    def _status(self, shows_coin: bool) -> tuple[str, str]:
        state, players = self._state, self._players
        if outcome := state.outcome():
            return wording.winner_words(players, outcome.winner), wording.outcome_words(outcome)
        first = state.rules.first
        return wording.turn_words(players, state, state.turn or first), sentences(
            _("The coin says that the {placer} starts.", placer=wording.placer(first)) if shows_coin else "",
            wording.move_words(players, state) if state.moves else "",
            _("Undo returns to the game you left.") if self.session.left_behind else "",
        )
