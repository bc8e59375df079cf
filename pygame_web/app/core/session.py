"""An attempt while it is on screen: its clock, its computer seats, saving it, and following other tabs."""

from collections.abc import Callable, Mapping
from typing import Generic

from nonsingular.slices import Sliced
from pygame_web.app.core import saves
from pygame_web.app.core.attempt import Attempt
from pygame_web.app.core.clock import CLOCK, Clock
from pygame_web.app.core.game import P
from pygame_web.app.core.messages import ResultMessages
from pygame_web.app.core.record import Record
from pygame_web.app.core.saves import ATTEMPT, Save
from pygame_web.app.core.seats import Plans, computer_move
from pygame_web.app.shell import Context, Link, Refusal, _

# What `changed` is told, besides the actions.
OPENED, TIME_PASSED = "", "tick"
# If two tabs both made the computer's move, the slower could write over the player's answer to it.
_WAIT_FOR_OTHER_TAB_MS = 3000


class Session(Generic[P]):
    def __init__(self, context: Context, link: Link, changed: Callable[[str], None]) -> None:
        self._context, self._changed = context, changed
        self.link = link.without("resume")
        self._pinned = f"{link.key}#{link['resume']}" if link["resume"] else ""
        """The attempt that the address names, if it does not simply mean the latest."""
        self._results = ResultMessages(context)
        self._adopt(self._first_save())
        # A student who is still reading the page round the frame must not lose time.
        if not (self.attempt.paused or (context.framed and self.attempt.conditions.timed)):
            self._run()

    @property
    def attempt(self) -> Attempt[P]:
        return self.save.attempt

    @property
    def position(self) -> P:
        return self.save.attempt.position

    @property
    def paused(self) -> bool:
        return self.attempt.conditions.timed and not self.clock.running and not self.attempt.resting

    @property
    def left_behind(self) -> str:
        """The game under way that this one followed, for as long as Undo returns to it."""
        name = "" if self.attempt.begun else f"{self.link.key}#{self.attempt.choices.get('after')}"
        return name if saves.has_status(self._context.store, name, "under-way") else ""

    def require_turn(self) -> None:
        self.on_tick()
        self.attempt.require_unended()
        if self.paused:
            raise Refusal("paused", _("The game is paused. Resume it first."))
        if self.attempt.computers_turn:
            raise Refusal("computers_turn", _("It is the computer’s turn."))

    def play(self, move: str) -> None:
        self.require_turn()
        self.take(move)

    def take(self, *actions: str) -> None:
        self.on_tick()
        attempt, was_resting = self.attempt, self.attempt.resting
        attempt.advance(self.clock.elapsed // 1000)
        for action in actions:
            attempt.take(action)
        # Without a time limit there is no pause, so whatever the player does sets the clock going.
        if not attempt.resting and (was_resting or not attempt.conditions.timed):
            self.clock.start()
        self._settle(actions[-1], was_resting)

    def choose(self, **choices: str) -> None:
        self.attempt.choices |= choices
        self._write()

    def start_again(self, choices: Mapping[str, str], start: Record | None = None) -> None:
        """With `start`, the next attempt has that seed and goes on from those actions."""
        attempt, left = self.attempt, self.save.name if self.save.status == "under-way" else self.left_behind
        self.hide(leaving=True)
        after = {"after": left.rpartition("#")[2]} if left else {}
        save = saves.start_save(self._context, self.link, {**choices, **after}, start)
        if attempt.allowance != save.attempt.allowance:
            save.attempt.take(f"time {attempt.allowance}")
        self._switch(save)
        self._run()

    def hide(self, leaving: bool) -> None:
        self.on_tick()
        if self.clock.running:
            self._stop_clock()
            if self.attempt.conditions.timed and not leaving:
                self.take("pause")

    def refresh(self, key: str) -> None:
        store = self._context.store
        if key.startswith(CLOCK.prefix):
            self.clock.follow()
        name = self.link.key in key and self._current_name()
        if name and (name, store.texts[ATTEMPT.prefix + name]) != self._written:
            self._adopt(saves.open_save(store, name) or self._first_save())
            self._keep_address()
            self._think(_WAIT_FOR_OTHER_TAB_MS)
            self._changed(OPENED)

    def on_tick(self) -> None:
        attempt = self.attempt
        if attempt.conditions.timed and not attempt.resting:
            attempt.advance(self.clock.elapsed // 1000)
            if attempt.resting:
                self._settle(TIME_PASSED, was_resting=False)

    def on_undo(self) -> None:
        store, untouched = self._context.store, self.save
        if self.left_behind and (earlier := saves.open_save(store, self.left_behind)):
            self._switch(earlier)
            saves.delete_save(store, untouched.name)
            if self.paused:
                self.take("pause")
        else:
            if self.attempt.over and self.attempt.can_undo:
                saves.keep_ending(store, self.save)
            self.take("undo")

    def on_redo(self) -> None:
        self.take("redo")

    def on_pause(self) -> None:
        self.hide(leaving=False)

    def on_resume(self) -> None:
        if self.paused:
            self._run()
            self.on_tick()
            if self.attempt.paused and not self.attempt.resting:
                self.take("resume")

    def on_allowance(self, value: str) -> None:
        self.take(f"time {value}")

    def on_stop(self) -> None:
        self.take("stop")

    def _current_name(self) -> str:
        names = saves.names_under(self._context.store, self.link)
        return self._pinned if self._pinned in names else next(iter(names), "")

    def _first_save(self) -> Save[P]:
        context, is_pinned = self._context, self._pinned and self._current_name() == self._pinned
        pinned = saves.open_save(context.store, self._pinned) if is_pinned else None
        if (save := pinned or saves.latest_save(context.store, self.link)) and not pinned:
            attempt = save.attempt
            # A link with moves shows those moves, and a link to play does not lead to a game that is over.
            played_on = attempt.conditions.given and attempt.begun
            spent = context.clicked and attempt.over and attempt.conditions.restarts
            save = None if (played_on or spent) and self.link["embed"] != "1" else save
        return save or saves.start_save(context, self.link, {})

    def _adopt(self, save: Save[P]) -> None:
        self.save, self._plans = save, Plans()
        self._written = save.name, self._context.store.texts[ATTEMPT.prefix + save.name]
        self.clock = Clock(self._context, save.id, self.link.key, 1000 * save.attempt.second)
        self._think()

    def _switch(self, save: Save[P]) -> None:
        self._adopt(save)
        self._write()
        self._changed(OPENED)

    def _run(self) -> None:
        if not self.attempt.resting:
            self.clock.start()
            self._think()

    def _stop_clock(self) -> None:
        self.clock.stop()
        if self.attempt.conditions.timed:
            self.clock.store()
        self._think()

    def _write(self) -> None:
        store, save = self._context.store, self.save
        saves.write_save(store, save)
        self._written = save.name, store.texts[ATTEMPT.prefix + save.name]
        self._keep_address()

    def _keep_address(self) -> None:
        """A link with moves would show those moves again, so a reload needs the attempt's name."""
        save = self.save
        played_on = save.attempt.conditions.given and save.attempt.begun
        pinned = save.name if played_on or self._pinned == save.name else ""
        if pinned != self._pinned:
            self._pinned = pinned
            self._context.emit({"type": "address", "query": (save.address if pinned else self.link).query})

    def _settle(self, action: str, was_resting: bool) -> None:
        attempt = self.attempt
        self._write()
        if attempt.resting and not was_resting:
            self._stop_clock()
            self._context.store.delete(ATTEMPT, self.save.named(self.save.ending_id))
            lost = attempt.ending or attempt.game.is_defeat(attempt.position)
            self._context.cue("timeup" if action == TIME_PASSED else "lose" if lost else "win")
            self._results.tell_ending(self.save)
        else:
            self._results.tell_progress(self.save)
        self._think()
        self._changed(action)

    def _think(self, wait: int = 0) -> None:
        self._context.cancel("computer")
        self._context.timer = None
        if self.attempt.computers_turn and not self.paused:
            self._context.start("computer", self._answer(wait))
        else:
            self._plans.clear()

    def _answer(self, wait: int) -> Sliced[None]:
        due = self._context.now + wait + self.attempt.game.computer_pause(self.position)
        if move := (yield from computer_move(self.attempt, self._plans)):
            self._context.after(max(0, due - self._context.now), lambda: self.take(move))
