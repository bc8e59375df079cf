"""The screen for one player: timed, practice and class period, with hints and the par solution."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nonsingular.labyrinth.edition1.score import HINT_COST
from nonsingular.labyrinth.levelcode import encode_level
from nonsingular.labyrinth.state import State
from nonsingular.slices import Sliced, finish
from pygame_web.app.labyrinth import scores
from pygame_web.app.labyrinth.cards import run_card
from pygame_web.app.labyrinth.deals import make_deal
from pygame_web.app.labyrinth.hinting import hint_is_whole, hint_marks, hint_text
from pygame_web.app.labyrinth.run import Run
from pygame_web.app.labyrinth.table import TableScreen
from pygame_web.app.labyrinth.welcome import is_newcomer, welcome
from pygame_web.app.links import Link
from pygame_web.app.refusal import Refusal
from pygame_web.app.settings import tidy_name
from pygame_web.app.words import counted

if TYPE_CHECKING:
    from nonsingular.labyrinth.hints import Hint
    from nonsingular.labyrinth.moves import Move
    from pygame_web.app.context import Event
    from pygame_web.app.labyrinth.game import Deal
    from pygame_web.app.labyrinth.stepper import Stepper
    from pygame_web.app.screen import View


class SoloScreen(TableScreen):
    game: Run

    def _opened(self) -> None:
        super()._opened()
        self._hint: tuple[State, Hint] | None = None
        self._stepper: Stepper | None = None
        self._level_code = encode_level(self.game.deal.level)
        self._prepared: Deal | None = None
        self._awaited = False
        if self.game.stage != "over" and not self.game.is_last_level:
            self.context.start("level", self._prepare())
        # What was paid for before a reload is shown again for nothing.
        if self.game.play.hint_steps and self.game.stage == "playing":
            self.context.start("hint", self._find_hint(self.state, charged=False))

    def _prepare(self) -> Sliced[None]:
        self._prepared = yield from make_deal(self.rules, self.game.seed, self.game.number + 1)
        if self._awaited:
            self.on_next({})

    def on_hidden(self, event: Event) -> None:
        # A level that opened behind the player's back would start its clock.
        self._awaited = False
        super().on_hidden(event)

    def _closed(self) -> None:
        if self.game.solved:
            welcome(self.context.store)
        if self.game.stage == "over":
            self.context.cancel("level")
            self._left()

    def _left(self) -> None:
        scores.enter_score(self.context, self.id, self.game)

    def on_next(self, event: Event) -> None:
        """The next level, or another try at one whose time ran out."""
        if self.game.stage == "late":
            self.on_retry(event)
        elif self.game.stage == "solved" and self._prepared:
            self.game.deals.append(self._prepared)
            self._begin("next")
        else:
            self._awaited = self.game.stage == "solved"

    def on_retry(self, event: Event) -> None:
        self._begin("retry")

    def _begin(self, action: str) -> None:
        self.act(action)
        self._opened()
        self._resume()

    def make(self, move: Move) -> None:
        """A hint that was shown whole stays on show for as long as it is followed."""
        hint, steps = self._shown_hint(), self.game.play.hint_steps
        super().make(move)
        if hint and hint_is_whole(hint, steps) and (rest := hint.after(move, self.state)):
            self._hint, self.game.play.hint_steps = (self.state, rest), steps

    def on_hint(self, event: Event) -> None:
        if not self.rules.hints:
            super().on_hint(event)
        self._require_turn()
        self.controls.reset(self.state)
        hint = self._shown_hint()
        if hint is None:
            self.context.start("hint", self._find_hint(self.state, charged=not self.game.play.hint_steps))
        elif not hint_is_whole(hint, self.game.play.hint_steps):
            self.act("hint")

    def _find_hint(self, state: State, charged: bool) -> Sliced[None]:
        from nonsingular.labyrinth.hints import find_hint

        self._hint = state, (yield from find_hint(state))
        if charged and state is self.state and not self.obstacle:
            self.act("hint")

    def _shown_hint(self) -> Hint | None:
        if self._hint and self._hint[0] is self.state and self.game.play.hint_steps and not self.obstacle:
            return self._hint[1]
        return None

    @property
    def _level_is_done(self) -> bool:
        return self.game.stage in ("solved", "over")

    def on_solution(self, event: Event) -> None:
        if not self.rules.hints:
            raise Refusal("This activity does not show solutions.")
        if not self._level_is_done:
            raise Refusal("The par solution is shown once the level has ended.")
        from nonsingular.labyrinth.edition1.planner import find_par
        from pygame_web.app.labyrinth.stepper import Stepper, stills_of

        level = self.game.deal.level
        moves, par, turns = finish(find_par(level))
        heading = f"Par: {counted(par, 'multiplication')} in {counted(turns, 'turn')}"
        self._stepper = Stepper(heading, stills_of(State.start(level, pushes=0), moves))

    def on_step(self, event: Event) -> None:
        if self._stepper:
            self._stepper.step(event["by"])

    def on_close_solution(self, event: Event) -> None:
        self._stepper = None

    @property
    def _can_keep(self) -> bool:
        """A level whose clock still matters must not be carried off and studied."""
        return not self.embedded and (self._level_is_done or not self.rules.timed)

    def on_keep(self, event: Event) -> None:
        if not self._can_keep:
            raise Refusal("This level cannot be kept just now.")
        from pygame_web.app.labyrinth.levels.library import keep_level

        keep_level(self.context, event["name"], self.game.deal.level)

    def on_name(self, event: Event) -> None:
        name = tidy_name(event["name"])
        scores.name_score(self.context.store, self.id, name)
        self.context.settings["name"] = name

    def on_decline_tutorial(self, event: Event) -> None:
        welcome(self.context.store)

    def view(self) -> View:
        game, hint = self.game, self._shown_hint()
        whole = hint is not None and hint_is_whole(hint, game.play.hint_steps)
        cost = HINT_COST if self.rules.mode == "timed" else 0
        return {
            **super().view(),
            "label": self._label(),
            "score": game.score,
            "par": game.deal.par,
            "multiplications": self.state.multiplications,
            "hint": {"cost": cost, "more": not whole} if self.rules.hints else None,
            "canRetry": game.stage == "playing" and self.rules.mode != "timed",
            "keep": self._keep_view() if self._can_keep else None,
            "offersTutorial": not self.embedded and is_newcomer(self.context.store),
            "solution": self._stepper and self._stepper.view(),
        }

    def _label(self) -> str:
        if self.rules.level:
            from pygame_web.app.labyrinth.levels.library import name_of

            return name_of(self.context, self._level_code) or "Chosen level"
        return f"{'Practice' if self.rules.mode == 'practice' else 'Level'} {self.game.number}"

    def _keep_view(self) -> View:
        link = Link(
            "labyrinth", {"mode": "practice", "level": self._level_code, "pushes": self.link["pushes"]}
        )
        name = self._label() if self.rules.one_level else f"{self._label()}, {self.context.date}"
        return {"query": link.query, "name": name}

    def _result(self) -> View:
        over = self.game.stage == "over"
        return {
            **run_card(self.game),
            **({"onward": "Making the level…"} if self._awaited else {}),
            "hasSolution": self.rules.hints and self._level_is_done,
            "standing": scores.standing(self.context.store, self.id) if over else None,
        }

    def _scene(self, preview: State | None) -> View:
        scene = super()._scene(preview)
        if hint := self._shown_hint():
            marks, scene["route"] = hint_marks(hint, self.game.play.hint_steps)
            scene["marks"] = marks + scene["marks"]
        return scene

    def _news(self) -> tuple[str, str]:
        return ("", "") if self._shown_hint() else super()._news()

    def _prompt(self) -> str:
        hint = self._shown_hint()
        if hint and self.controls.tool != "push":
            return hint_text(hint, self.game.play.hint_steps)
        return super()._prompt()
