"""Matrix Labyrinth as the core plays it: level after level, with the moves `next` and `retry` besides."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from nonsingular.labyrinth import Level, State, parse_move
from nonsingular.labyrinth.board import DIRECTIONS, Square
from nonsingular.labyrinth.edition1.score import Score, level_score, levels_for_full_marks, seconds_for
from nonsingular.labyrinth.expert import taken_back_at_cost
from nonsingular.labyrinth.levelcode import decode_level, encode_level
from nonsingular.slices import Sliced, finish
from pygame_web.app.core import PERSON, Attempt, Conditions, Game, Grade, Moment, Played
from pygame_web.app.core.attempt import game_over
from pygame_web.app.labyrinth.manifest import MODES
from pygame_web.app.labyrinth.notation import BoardMove
from pygame_web.app.shell import Context, Json, Link, Refusal, whole
from pygame_web.app.shell.wording import _, ngettext, translate
from pygame_web.app.views import CardView


class Deal(NamedTuple):
    level: Level
    par: int = 0
    par_turns: int = 0


class Position(NamedTuple):
    number: int
    deal: Deal
    state: State
    began: int
    solved: tuple[Score, ...] = ()
    stage: Literal["playing", "solved", "late", "over"] = "playing"
    """`solved` waits for the next level, and `late` for another try at this one."""
    tries: int = 1
    best_try: int = 0
    hints: tuple[int, ...] = ()
    """For each step of a hint on this level, how many items had been collected."""

    @property
    def level_solved(self) -> bool:
        return len(self.solved) == self.number


class Coaching(NamedTuple):
    prompt: str
    marked: Square | None
    spotlight: tuple[Square, ...]
    needs_restart: bool = False


class Mode(NamedTuple):
    """All that sets one way to play apart from the others."""

    deal: Callable[[LabyrinthGame, int], Sliced[Deal]]
    grade: Callable[[LabyrinthGame, Position], Grade]
    label: Callable[[LabyrinthGame, Position], str]
    card: Callable[[LabyrinthGame, Attempt[Position], Context], CardView]
    """For a level or a game that has ended."""
    seed: Callable[[Link, str], str] = lambda link, drawn: link["seed"] or drawn
    today: Callable[[Context, Link], Link] = lambda context, link: link
    seats: Callable[[Link], tuple[str, ...]] = lambda link: (PERSON,)
    start: Callable[[LabyrinthGame, Level], State] = lambda game, level: State.start(
        level, pushes=game.pushes
    )
    coach: Callable[[Attempt[Position]], Coaching] | None = None
    levels: int | None = None
    """How many there are, if they come to an end."""
    against_clock: bool = False
    """Each level has a time limit, hints cost points, and the score enters the list."""
    has_par: bool = True
    """Levels are scored against a par, and offer hints and a solution."""
    restarts: bool = True
    skips_to: str = ""
    """The query that Skip leads to, if the mode can be skipped."""


class LabyrinthGame(Game[Position]):
    def __init__(self, link: Link, mode: Mode, seed: str, memo: Json) -> None:
        self.link, self.mode, self.seed, self._memo = link, mode, mode.seed(link, seed), memo
        self.pushes, self.expert = int(link["pushes"]), link["preview"] == "off"
        self.levels = 1 if link["level"] else mode.levels
        minutes = int(link["minutes"]) if link["minutes"] else None
        self.conditions = Conditions(
            seats=mode.seats(link),
            hints=mode.has_par and link["hints"] == "on",
            timed=mode.against_clock or minutes is not None,
            minutes=minutes,
            allowance=link["time"],
            restarts=mode.restarts and minutes is None,
        )

    def memo_key(self, number: int) -> str:
        """All that a level depends on."""
        link = self.link
        return "/".join(
            (link["mode"], link["players"], link["items"], str(number), link["level"] or self.seed)
        )

    def has_dealt(self, number: int) -> bool:
        return self.memo_key(number) in self._memo

    def dealt(self, number: int) -> Sliced[Deal]:
        if not self.has_dealt(number):
            level, *par = yield from self.mode.deal(self, number)
            self._memo[self.memo_key(number)] = [encode_level(level), *par]
        code, *par = self._memo[self.memo_key(number)]
        return Deal(decode_level(code), *map(whole, par))

    def prepare(self, position: Position | None, move: str) -> Sliced[None]:
        if position is None or (move == "next" and position.stage == "solved"):
            yield from self.dealt(position.number + 1 if position else 1)

    def start(self, number: int = 1, second: int = 0) -> Position:
        deal = finish(self.dealt(number))
        return Position(number, deal, self.mode.start(self, deal.level), second)

    def seat(self, position: Position) -> int | None:
        return None if position.stage == "over" else position.state.player

    def waits(self, position: Position) -> bool:
        return position.stage != "playing"

    def is_defeat(self, position: Position) -> bool:
        return not position.state.collectors

    def apply(self, position: Position, move: str, moment: Moment) -> Position:
        if move == "next":
            if position.stage != "solved":
                raise Refusal("not_solved", _("This level is not solved yet."))
            return self.start(position.number + 1, moment.second)._replace(solved=position.solved)
        if move == "retry":
            return self._retried(position, moment.second)
        require_playing(position)
        after = position._replace(state=position.state.play(parse_move(move)))
        return self._closed(after, moment) if after.state.outcome() else after

    def _retried(self, position: Position, second: int) -> Position:
        if position.stage != "late":
            require_playing(position)
            if not self.can_retry:
                raise Refusal("no_retry", _("This level cannot be started again while it is being played."))
        best_try, state = (
            max(position.best_try, len(position.state.collectors)),
            self.mode.start(self, position.deal.level),
        )
        return position._replace(
            state=state, stage="playing", began=second, tries=position.tries + 1, best_try=best_try
        )

    @property
    def can_retry(self) -> bool:
        return not self.mode.against_clock and len(self.conditions.seats) == 1

    def _closed(self, position: Position, moment: Moment) -> Position:
        position = position._replace(solved=(*position.solved, self.level_score(position, moment.second)))
        # No clock would ever end such a game, and patience alone would top the high score list.
        unlimited = self.conditions.timed and moment.allowance == "off" and self.has_enough_levels(position)
        return position._replace(stage="over" if unlimited or position.number == self.levels else "solved")

    def has_enough_levels(self, position: Position) -> bool:
        return len(position.solved) >= levels_for_full_marks(self.conditions.minutes)

    def level_score(self, position: Position, second: int = 0) -> Score:
        state, (began, limit) = position.state, self.time_limit(position) or (0, 0)
        return level_score(
            collected=max(len(state.collectors), position.best_try),
            items=len(state.items),
            multiplications=state.multiplications,
            turns=state.turn,
            par=position.deal.par,
            par_turns=position.deal.par_turns,
            # Against the standard clock whatever the allowance, so that extra time earns no extra points.
            time_left=limit - (second - began),
            time_limit=limit,
            hints=len(position.hints) if self.mode.against_clock else 0,
        )

    def hint(self, position: Position) -> Position:
        require_playing(position)
        return position._replace(hints=(*position.hints, len(position.state.collectors)))

    def taken_back(self, position: Position, earlier: Position) -> Position | None:
        if (position.stage, earlier.stage, earlier.number) != ("playing", "playing", position.number):
            return None
        if earlier.tries != position.tries:
            return earlier._replace(hints=position.hints)
        if earlier.state.turn != position.state.turn:
            return None
        return position._replace(
            state=taken_back_at_cost(position.state, earlier.state) if self.expert else earlier.state
        )

    def continues(self, earlier: str, move: str) -> bool:
        return earlier in DIRECTIONS and move in DIRECTIONS

    def time_limit(self, position: Position) -> tuple[int, int] | None:
        return (position.began, seconds_for(position.number)) if self.mode.against_clock else None

    def out_of_time(self, position: Position) -> Position | None:
        return position._replace(stage="late") if self.conditions.minutes else None

    def computer_plan(self, position: Position) -> Sliced[list[str]]:
        from nonsingular.labyrinth.edition1.computer import turn_plan

        is_easy = self.conditions.seats[position.state.player] == "easy"
        return [
            str(move)
            for move in (yield from turn_plan(position.state, "easy" if is_easy else "strong", self.seed))
        ]

    def computer_pause(self, position: Position) -> int:
        return 800

    def grade(self, position: Position) -> Sliced[Grade]:
        yield from ()
        return self.mode.grade(self, position)

    def caption(self, played: Played[Position]) -> str:
        move = board_move(played)
        return (
            move.words()
            if move
            else _("The next level.")
            if played.move == "next"
            else _("Another try at the level.")
        )

    def heading(self, choices: Mapping[str, str]) -> str:
        link, minutes = self.link, self.conditions.minutes
        period = ngettext("{count} minute", "{count} minutes", minutes) if minutes else ""
        labels = (
            translate(MODES[link["mode"]]),
            link["title"],
            period,
            _("Expert") * self.expert,
            link["seed"],
        )
        return " · ".join(filter(None, (*labels, *given_names(choices))))


def given_names(choices: Mapping[str, str]) -> list[str]:
    return [choices.get(f"name{seat}", "") for seat in range(1, 5)]


def seat_names(attempt: Attempt[Position]) -> list[str]:
    return [
        name
        or (_("Player {number}", number=number) if kind == PERSON else _("Computer {number}", number=number))
        for number, (kind, name) in enumerate(
            zip(attempt.conditions.seats, given_names(attempt.choices), strict=False), 1
        )
    ]


def board_move(played: Played[Position]) -> BoardMove | None:
    if played.move in ("next", "retry"):
        return None
    return BoardMove(played.before.state, parse_move(played.move), played.after.state)


def require_playing(position: Position) -> None:
    if position.stage == "late":
        raise Refusal("level_time_is_up", _("The level’s time is up."))
    if position.stage == "solved":
        raise Refusal("level_solved", _("This level has ended."))
    if position.stage == "over":
        raise game_over()
