"""Turning what a class handed in into results, each replayed by the core."""

from typing import NamedTuple

from nonsingular import GameError
from nonsingular.slices import Sliced
from pygame_web.app.core import Conditions, Grade, Record
from pygame_web.app.core.codes import Submission, find_codes, name_in, read_code
from pygame_web.app.core.grading import Grader, record_in
from pygame_web.app.shell import MALFORMED, Link, Refusal, _, read_link
from pygame_web.app.shell.screen import worded
from pygame_web.app.shell.storage.files import MEGABYTE, check_size

LARGEST_TEXT = 20 * MEGABYTE


class Checked(NamedTuple):
    """A result that held up when it was replayed."""

    number: int
    name: str
    student: str
    link: Link
    record: Record
    grade: Grade
    hints: int
    allowance: str
    flags: dict[str, str]  # What the teacher should know, in words, by its code.


class Rejected(NamedTuple):
    number: int
    name: str
    flags: dict[str, str]


Result = Checked | Rejected


class Checker:
    def __init__(self) -> None:
        self.results: list[Result] = []
        self.waiting: list[tuple[str, str]] = []
        self.grader = Grader()
        self._by_record: dict[tuple[object, ...], Checked] = {}
        self._by_actions: dict[tuple[object, ...], Checked] = {}

    @property
    def total(self) -> int:
        return len(self.results) + len(self.waiting)

    def add(self, text: str, source: str) -> None:
        check_size(len(text), LARGEST_TEXT)
        if not (codes := find_codes(text)):
            raise Refusal("no_code", _("No result code was found. A code starts with NS-RESULT."))
        self.waiting += [(code, source) for code in codes]

    def reject(self, source: str, refusal: Refusal, name: str = "") -> None:
        self.results.append(Rejected(len(self.results) + 1, name, {refusal.code: f"{source}: {refusal}"}))

    def check(self) -> Sliced[None]:
        """Work through the waiting codes. If it is stopped, calling it again loses none."""
        while self.waiting:
            code, source = self.waiting[0]
            try:
                self.results.append((yield from self._replayed(read_code(code))))
            except Refusal as refusal:
                self.reject(source, refusal, name_in(code))
            del self.waiting[0]
            yield

    def _replayed(self, submission: Submission) -> Sliced[Checked]:
        link, notes = read_link(submission.activity)
        if notes or not link.manifest.game:
            words = _("The code names an activity that this version does not have.")
            raise Refusal("unknown_activity", words)
        try:
            attempt = yield from self.grader.replayed(link, record_in(submission, link))
            grade = yield from attempt.grade()
        except (Refusal, GameError) as error:
            raise worded(link, error) from None
        except MALFORMED:
            raise Refusal("not_a_record", _("The code does not hold a game’s record.")) from None
        who = len(self.results) + 1, submission.name, submission.student
        result = Checked(*who, link, attempt.record(), grade, attempt.hints, attempt.longest_allowance, {})
        return result._replace(flags=self._likeness(result, attempt.conditions))

    def _likeness(self, result: Checked, conditions: Conditions) -> dict[str, str]:
        record, student = result.record, (result.name, result.student)
        game = result.link.key, record.seed, record.attempt, result.hints, result.grade
        same = self._by_record.setdefault((student, game, record.actions), result)
        if same is not result:
            return {"handed_in_twice": _("Handed in twice: same as no. {number}.", number=same.number)}
        # Many find a puzzle's best solution, or let a clock run out, so there the times must match too.
        by_time = conditions.timed or len(conditions.seats) == 1
        actions = ((second if by_time else 0, action) for second, action in record.timed_actions())
        alike = self._by_actions.setdefault((game, *actions), result)
        if result.grade.finished and (alike.name, alike.student) != student:
            return {"same_moves": _("Same moves as no. {number}.", number=alike.number)}
        return {}
