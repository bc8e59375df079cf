"""The teacher's table of results, and its CSV."""

import csv
import io
import re
from collections.abc import Iterator

from pygame_web.app.course.checking import Checked, Result
from pygame_web.app.shell import ALLOWANCE, Link, Refusal, _, read_link, sentences
from pygame_web.app.views import ResultRow

# Programs read these columns, so they are the same in every language.
HEADINGS = (
    *("No.", "Name", "ID", "Result", "Finished", "Score", "Percent"),
    *("Attempt", "Hints", "Time allowance", "Flags", "Activity"),
)


def read_activity(text: str) -> Link | None:
    """The activity in a pasted link or iframe."""
    if not text.strip():
        return None
    source = re.search(r"""\bsrc=["']([^"']*)""", text)
    link, notes = read_link(source[1] if source else text.strip().strip("<>\"'“”"))
    if notes:
        raise notes[0]
    if not link.manifest.game:
        raise Refusal("no_game", _("The activity’s link names no game: it needs “game=”."))
    return link


def make_table(results: list[Result], activity: Link | None = None, keep: str = "all") -> list[ResultRow]:
    """Codes that could not be counted stay in the table whatever is kept, so that none goes unnoticed."""
    checked = [result for result in results if isinstance(result, Checked)]
    kept = {result.number for result in (checked if keep == "all" else _one_each(checked, keep))}
    return [_row(each, activity) for each in results if each.number in kept or not isinstance(each, Checked)]


def _set_by_teacher(link: Link) -> list[str]:
    """A student may change the looks, and the allowance, which has a column of its own."""
    return [name for name, each in link.parameters.items() if each.identifies and name != ALLOWANCE.name]


def _one_each(results: list[Checked], keep: str) -> list[Checked]:
    """One result for each student and activity, so that an easier activity cannot displace the set one."""

    def merit(result: Checked) -> tuple[int, ...]:
        grade, attempt = result.grade, result.record.attempt
        progress = grade.percent, grade.score, grade.finished
        # An attempt handed in half done and again later counts as far as it got.
        return (*progress, -attempt) if keep == "best" else (-attempt, *progress)

    # A student who typed an ID only some of the time is still one student.
    ids = {each.name.casefold(): each.student for each in results if each.student}
    chosen: dict[tuple[str, ...], Checked] = {}
    for result in results:
        name, link = result.name.casefold(), result.link
        student = (result.student or ids.get(name, "")).casefold()
        settings = (link[each] for each in _set_by_teacher(link))
        # An ID without a digit may be "none" or "n/a", and must not merge two students.
        identifies = any(letter.isdigit() for letter in student)
        group = (student, "" if identifies else name, link.route, *settings)
        if group not in chosen or merit(result) > merit(chosen[group]):
            chosen[group] = result
    return list(chosen.values())


def _row(result: Result, activity: Link | None) -> ResultRow:
    """Its values come in the order of the headings."""
    counted, flags = result if isinstance(result, Checked) else None, result.flags
    if counted and activity and (differences := ", ".join(_differences(counted.link, activity))):
        flags = {"other_settings": _("Other settings: {differences}.", differences=differences)} | flags
    allowances = {"1": _("standard"), "1.5": "×1.5", "2": "×2", "off": _("no clock")}
    return {
        "number": result.number,
        "name": result.name,
        "student": counted.student if counted else "",
        "summary": counted.grade.summary if counted else _("Not counted"),
        "finished": counted and counted.grade.finished,
        "score": counted and counted.grade.score,
        "percent": counted and counted.grade.percent,
        "attempt": counted and counted.record.attempt,
        "hints": counted and counted.hints,
        "allowance": allowances[counted.allowance] if counted else "",
        "flags": sentences(*flags.values()),
        "activity": counted.link.key if counted else "",
        "flagCodes": list(flags),
    }


def _differences(played: Link, activity: Link) -> Iterator[str]:
    settings = [("game", played.route, activity.route)]
    if played.route == activity.route:
        settings = [(name, played[name], activity[name]) for name in _set_by_teacher(activity)]
    for name, value, wanted in settings:
        # A daily level without a date is that of whichever day it is played on.
        if value != wanted and (wanted or name != "date"):
            value, wanted = (each[:20] or _("unset") for each in (value, wanted))
            yield _("{name} is {value}, not {wanted}", name=name, value=value, wanted=wanted)


# What a spreadsheet would run, or turn into a date, a truth value or another number.
_NOT_LEFT_ALONE = re.compile(
    r"""[=+\-@＝＋－＠'"]|(?![1-9]\d{0,10}$)[$€£.(]?\d|(?:true|false)$"""
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
_FORMULA_AFTER_SEMICOLON = re.compile(r'(?<=;)(?=[ "]*[=+\-@])')


def as_text(cell: str) -> str:
    cell = _FORMULA_AFTER_SEMICOLON.sub("'", cell)
    return f"'{cell}" if _NOT_LEFT_ALONE.match(cell) else cell


def cells(row: ResultRow) -> list[object]:
    shown = {**row, "finished": {True: "yes", False: "no", None: ""}[row["finished"]]}
    return [value for name, value in shown.items() if name != "flagCodes"]


def to_csv(rows: list[ResultRow]) -> str:
    """With a byte-order mark, without which Excel misreads every accent."""
    output = io.StringIO()
    lines = ([as_text(cell) if isinstance(cell, str) else cell for cell in cells(row)] for row in rows)
    csv.writer(output).writerows([HEADINGS, *lines])
    return "\ufeff" + output.getvalue()
