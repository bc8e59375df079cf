"""One player's game: level after level, with the actions `hint`, `next` and `retry`."""

from nonsingular.labyrinth.edition1.score import (
    Score,
    level_score,
    levels_for_full_marks,
    run_percent,
    seconds_for,
)
from nonsingular.labyrinth.state import State
from pygame_web.app.labyrinth.game import Deal, Game
from pygame_web.app.labyrinth.play import Play
from pygame_web.app.labyrinth.rules import Rules
from pygame_web.app.refusal import Refusal

LESSON_COUNT = 5


class Run(Game):
    def __init__(self, rules: Rules, seed: str, attempt: int, deal: Deal) -> None:
        super().__init__(rules, seed, attempt, deal)
        self.solved: list[Score] = []
        self.number = 0
        self._open_next_level()

    @property
    def deal(self) -> Deal:
        return self.deals[self.number - 1]

    @property
    def level_solved(self) -> bool:
        return len(self.solved) == self.number

    @property
    def is_last_level(self) -> bool:
        return self.rules.one_level or (self.rules.mode == "tutorial" and self.number == LESSON_COUNT)

    @property
    def level_ends(self) -> int | None:
        return self._allowed(self._began, self._seconds)

    @property
    def score(self) -> int:
        return sum(score.total for score in self._scores())

    @property
    def percent(self) -> int:
        if self.rules.mode == "tutorial":
            return 100 * len(self.solved) // LESSON_COUNT
        percents = [score.percent for score in self._scores()]
        return percents[0] if self.rules.one_level else run_percent(percents, self.rules.minutes)

    @property
    def finished(self) -> bool:
        """Practice has no end, so it is finished once it could have earned full marks."""
        return self.stage == "over" or (not self.rules.timed and self._has_enough_levels)

    @property
    def _has_enough_levels(self) -> bool:
        return len(self.solved) >= levels_for_full_marks(self.rules.minutes)

    def _scores(self) -> list[Score]:
        return self.solved if self.level_solved else [*self.solved, self._level_score()]

    def _level_score(self) -> Score:
        state, limit = self.play.state, self._seconds or 0
        return level_score(
            collected=max(len(state.collectors), self._best_try),
            items=len(state.items),
            multiplications=state.multiplications,
            turns=state.turn,
            par=self.deal.par,
            par_turns=self.deal.par_turns,
            # Against the standard clock whatever the allowance, so that extra time earns no extra points.
            time_left=limit - (self.second - self._began),
            time_limit=limit,
            hints=self.level_hints if self.rules.mode == "timed" else 0,
        )

    def _do(self, action: str) -> None:
        if action == "next":
            if self.stage != "solved":
                raise Refusal("This level is not solved yet.")
            self._open_next_level()
        elif action == "retry":
            self._retry()
        elif action == "hint":
            self._hint()
        else:
            super()._do(action)
            if self.play.state.outcome():
                self._close_level()

    def _open_next_level(self) -> None:
        self.number += 1
        self.level_hints = self.tries = self._best_try = 0
        self._seconds = seconds_for(self.number) if self.rules.mode == "timed" else None
        self._begin()

    def _begin(self) -> None:
        self.play = Play(State.start(self.deal.level, pushes=self.rules.pushes), self.rules.expert)
        self.stage, self._began = "playing", self.second
        self.tries += 1

    def _retry(self) -> None:
        if self.stage != "late":
            self._require_playing()
            if self.rules.mode == "timed":
                raise Refusal("A timed level cannot be started again while its clock runs.")
        self._best_try = max(self._best_try, len(self.play.state.collectors))
        self._begin()

    def _hint(self) -> None:
        self._require_playing()
        if not self.rules.hints:
            raise Refusal("This activity has no hints.")
        self.play.hint_steps += 1
        self.level_hints += 1
        self.hints += 1

    def _close_level(self) -> None:
        self.solved.append(self._level_score())
        if self.is_last_level:
            self._end("complete")
        elif self.rules.timed and self.allowance == "off" and self._has_enough_levels:
            # No clock would ever end this game, and patience alone would top the high score list.
            self._end("enough")
        else:
            self.stage = "solved"
