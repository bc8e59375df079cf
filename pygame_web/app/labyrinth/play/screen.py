"""`?game=labyrinth`: the parts of a game's screen, put together."""

from nonsingular.labyrinth.edition1.score import HINT_COST
from pygame_web.app.core import GameScreen, Session
from pygame_web.app.core.attempt import is_move
from pygame_web.app.core.session import OPENED, TIME_PASSED
from pygame_web.app.labyrinth import scores
from pygame_web.app.labyrinth.game import Coaching, Position, board_move, seat_names
from pygame_web.app.labyrinth.modes.choice import link_to_open
from pygame_web.app.labyrinth.notation import BoardMove, place
from pygame_web.app.labyrinth.picture import mark, motion, picture, scene
from pygame_web.app.labyrinth.play import status
from pygame_web.app.labyrinth.play.commands import Commands
from pygame_web.app.labyrinth.play.controls import Controls
from pygame_web.app.labyrinth.play.hints import HintGuide
from pygame_web.app.labyrinth.play.levels import LevelActions, game_of
from pygame_web.app.labyrinth.play.log import SHORT_LOG, WHOLE_LOG, log_view
from pygame_web.app.labyrinth.play.players import PartyTable
from pygame_web.app.labyrinth.play.selection import Selection
from pygame_web.app.labyrinth.welcome import is_newcomer, welcome
from pygame_web.app.shell import Context, Link
from pygame_web.app.shell.forms import FormDialog, field_view
from pygame_web.app.shell.links import ALLOWANCE
from pygame_web.app.shell.wording import _, sentences
from pygame_web.app.views import CardView, ClocksView, LabyrinthView, Motion, Scene


class LabyrinthScreen(GameScreen[Position]):
    name = "labyrinth"
    single_presses = ("end_turn", "new_game", "retry")

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link_to_open(context, link))
        session = self.session
        self._selection = Selection(session.position.state)
        self._controls = Controls(session, self._selection, game_of(session).expert)
        self._hints = HintGuide(context, session, self._selection, self._controls)
        self._commands = Commands(context, session, self._selection, self._controls, self._hints)
        self._levels, self._party = LevelActions(context, session), PartyTable(context, session)
        self._motion: Motion | None = None
        self._whole_log = False
        self.changed(OPENED)
        session.on_tick()

    def parts(
        self,
    ) -> tuple[
        Selection, Controls, HintGuide, Commands, LevelActions, PartyTable, FormDialog, Session[Position]
    ]:
        party = self._party
        return (
            self._selection,
            self._controls,
            self._hints,
            self._commands,
            self._levels,
            party,
            party.form,
            self.session,
        )

    def changed(self, action: str) -> None:
        attempt, game = self.session.attempt, game_of(self.session)
        if action in (OPENED, "undo", "redo") or (is_move(action) and action != TIME_PASSED):
            made = self._latest() if action not in (OPENED, "undo") else None
            self._motion = motion(attempt.count, made) if made else None
            self._controls.news = self._commands.reading = ""
            self._selection.reset(attempt.position.state)
            if action in (OPENED, "end", "next", "retry"):
                self._selection.cursor = attempt.position.state.pawn
            if made and not attempt.resting:
                self.context.cue("item" if made.collected() else "move")
        if action in (OPENED, "next") or attempt.over:
            self._levels.follow()
        if attempt.position.solved or game.mode.coach:
            welcome(self.context.store)
        if attempt.over and action != OPENED:
            scores.enter_score(self.context, self.session.save.id, game, attempt.position)
        self._hints.follow()

    def hide(self, leaving: bool) -> None:
        # A level that opened behind the player's back would start its clock.
        self._levels.awaited = False
        super().hide(leaving)

    def on_new_game(self) -> None:
        scores.enter_score(self.context, self.session.save.id, game_of(self.session), self.session.position)
        self.session.start_again(self.kept_choices("name1", "name2", "name3", "name4"))

    def on_name(self, name: str) -> None:
        scores.name_score(self.context, self.session.save.id, name)

    def on_log(self, whole: bool) -> None:
        self._whole_log = whole

    def on_decline_tutorial(self) -> None:
        welcome(self.context.store)

    def _latest(self) -> BoardMove | None:
        """The move that led here, unless something was taken back since."""
        attempt = self.session.attempt
        return board_move(attempt.history[-1]) if attempt.history and not attempt.undone else None

    def view(self) -> LabyrinthView:
        session, selection, live = self.session, self._selection, self._controls.live
        attempt, game, position, state = (
            session.attempt,
            game_of(session),
            session.position,
            session.position.state,
        )
        hidden, mode, party = (
            session.paused or (position.stage == "late" and not attempt.over),
            game.mode,
            self._party.view(),
        )
        move = selection.candidate() if live and state.multiplications_left else None
        previewed = BoardMove(state, move, state.play(move)) if move else None
        coaching, card = mode.coach(attempt) if mode.coach else None, self._card()
        words, detail = (card["heading"], card["text"]) if card else self._status(previewed, coaching)
        to_play = party and not card and _("{name} to play", name=seat_names(attempt)[state.player])
        return {
            "label": to_play or self._levels.label(),
            "status": words,
            "detail": detail,
            "over": attempt.over,
            "live": live,
            "embedded": self.embedded,
            "expert": game.expert,
            "clocks": self._clocks(),
            "score": mode.grade(game, position).score if mode.has_par else None,
            "par": position.deal.par if mode.has_par else None,
            "phase": state.phase,
            "turn": state.turn,
            "multiplications": state.multiplications,
            "multiplicationsLeft": state.multiplications_left,
            "multiplicationsATurn": state.multiplications_a_turn,
            "pushesLeft": state.pushes_left[state.player],
            "collected": len(state.collectors),
            "items": len(state.items),
            "matrices": [matrix.rows() for matrix in state.matrices],
            "spare": None if hidden else state.spare.rows(),
            "selection": selection.view(),
            "scene": None if hidden else self._scene(None if game.expert else previewed, coaching),
            "equation": previewed.equation(solved=not game.expert) if previewed else None,
            "reading": "" if hidden else self._commands.reading,
            # An equation shows a square, so while the board is hidden the log has words alone.
            "log": log_view(attempt, WHOLE_LOG if self._whole_log else SHORT_LOG, with_equations=not hidden),
            "wholeLog": self._whole_log,
            "hint": {"cost": HINT_COST * mode.against_clock, "more": not self._hints.is_whole}
            if game.conditions.hints
            else None,
            "canUndo": selection.has_choice or attempt.can_undo or bool(session.left_behind),
            "canRetry": game.can_retry and not attempt.resting,
            "needsRestart": bool(coaching and coaching.needs_restart and live),
            "offersTutorial": not (self.embedded or party) and is_newcomer(self.context.store),
            "skip": "" if self.embedded else mode.skips_to,
            "keep": self._levels.keep_view(),
            "party": party,
            "card": card,
            "standing": scores.standing(self.context.store, session.save.id) if attempt.over else None,
            "hasSolution": self._levels.has_solution,
            "solution": self._levels.solution_view(),
        }

    def _clocks(self) -> ClocksView | None:
        attempt = self.session.attempt
        if not attempt.conditions.timed:
            return None
        return {
            "levelEnds": attempt.part_ends and 1000 * attempt.part_ends,
            "gameEnds": attempt.game_ends and 1000 * attempt.game_ends,
            "allowance": field_view(ALLOWANCE, attempt.allowance),
            "paused": self.session.paused,
            "begun": self.session.clock.elapsed > 0,
        }

    def _card(self) -> CardView | None:
        attempt, game = self.session.attempt, game_of(self.session)
        if not attempt.resting:
            return None
        card = game.mode.card(game, attempt, self.context)
        card["onward"] = _("Making the level…") if self._levels.awaited else card["onward"]
        card["link"] = None if self.embedded else card["link"]
        return card

    def _scene(self, previewed: BoardMove | None, coaching: Coaching | None) -> Scene:
        live = self._controls.live
        shown = scene(picture(self._controls.state), self._selection.marks() if live else [], self._motion)
        shown["preview"] = picture(previewed.after) if previewed else None
        if coaching:
            shown["spotlight"] = coaching.spotlight
            shown["marks"][:0] = [mark("hint", coaching.marked)] if coaching.marked and live else []
        self._hints.draw(shown)
        return shown

    def _status(self, previewed: BoardMove | None, coaching: Coaching | None) -> tuple[str, str]:
        session, selection, controls, latest = self.session, self._selection, self._controls, self._latest()
        attempt = session.attempt
        if session.paused:
            return _("Paused.") if session.clock.elapsed else _("Press Start when you are ready."), ""
        if previewed:
            return status.previewing(previewed, selection, controls.expert)
        turn = status.whose_turn(attempt, latest) if attempt.conditions.seats[1:] else ""
        if attempt.computers_turn:
            return turn, ""
        news, detail = status.news(latest) if latest and not controls.news else (controls.news, "")
        if session.left_behind:
            news = _("Undo returns to the game you left.")
        elif attempt.can_undo and attempt.history[-1].move == "retry" and not coaching:
            news = _("The level starts again. Undo brings your moves back.")
        advice = "" if selection.tool == "push" else self._hints.words()
        if coaching:
            is_free = selection.tool == "multiply" or attempt.position.state.phase == "move"
            advice = coaching.prompt if is_free and not selection.typed_row else ""
            detail = detail or (
                _("The marked square is {row},{column}.", **place(coaching.marked)) if coaching.marked else ""
            )
        prompt = advice or status.prompt(controls.state, selection, controls.expert)
        return (
            (prompt, detail if coaching else "")
            if selection.has_choice
            else (sentences(news, turn, prompt), detail)
        )
