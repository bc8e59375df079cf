"""The teacher's table of results, and its CSV."""

import csv
import io
import re

from pygame_web.app.course.checking import Checked, Rejected, Result
from pygame_web.app.shell import Link, Refusal, read_link
from pygame_web.app.shell.links import ALLOWANCE
from pygame_web.app.shell.wording import _, sentences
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
    if notes or not link.manifest.game:
        raise (
            notes[0]
            if notes
            else Refusal("no_game", _("The activity’s link names no game: it needs “game=”."))
        )
    return link


def make_table(results: list[Result], activity: Link | None = None, keep: str = "all") -> list[ResultRow]:
    """Codes that could not be counted stay in the table whatever is kept, so that none goes unnoticed."""
    checked = [result for result in results if isinstance(result, Checked)]
    kept = {result.number for result in (checked if keep == "all" else _one_each(checked, keep))}
    return [
        _row(result, activity) if isinstance(result, Checked) else _uncounted_row(result)
        for result in results
        if result.number in kept or not isinstance(result, Checked)
    ]


def _set_by_teacher(link: Link) -> list[str]:
    """A student may change the looks, and the allowance, which has a column of its own."""
    return [name for name, each in link.parameters.items() if each.identifies and name != ALLOWANCE.name]


def _one_each(results: list[Checked], keep: str) -> list[Checked]:
    """One result for each student and activity, so that an easier activity cannot displace the set one."""

    def merit(result: Checked) -> tuple[int, ...]:
        progress, attempt = (
            (result.grade.percent, result.grade.score, result.grade.finished),
            result.record.attempt,
        )
        # An attempt handed in half done and again later counts as far as it got.
        return (*progress, -attempt) if keep == "best" else (-attempt, *progress)

    # A student who typed an ID only some of the time is still one student.
    ids = {
        each.submission.name.casefold(): each.submission.student
        for each in results
        if each.submission.student
    }
    chosen: dict[tuple[str, ...], Checked] = {}
    for result in results:
        name, link = result.submission.name.casefold(), result.link
        student = (result.submission.student or ids.get(name, "")).casefold()
        settings = (link[each] for each in _set_by_teacher(link))
        # An ID without a digit may be "none" or "n/a", and must not merge two students.
        identifies = any(letter.isdigit() for letter in student)
        group = (student, "" if identifies else name, link.route, *settings)
        if group not in chosen or merit(result) > merit(chosen[group]):
            chosen[group] = result
    return list(chosen.values())


def _uncounted_row(result: Rejected) -> ResultRow:
    return {
        **{"number": result.number, "name": result.name, "student": "", "summary": _("Not counted")},
        **{"finished": None, "score": None, "percent": None, "attempt": None, "hints": None, "allowance": ""},
        **{"flags": result.reason, "flagCodes": [result.refusal.code], "activity": ""},
    }


def _row(result: Checked, activity: Link | None) -> ResultRow:
    differences = activity and _differences(result.link, activity)
    flags = {
        "other_settings": differences and _("Other settings: {differences}.", differences=differences),
        "handed_in_twice": result.repeats
        and _("Handed in twice: same as no. {number}.", number=result.repeats),
        "same_moves": result.matches and _("Same moves as no. {number}.", number=result.matches),
    }
    return {
        "number": result.number,
        "name": result.submission.name,
        "student": result.submission.student,
        "summary": result.grade.summary,
        "finished": result.grade.finished,
        "score": result.grade.score,
        "percent": result.grade.percent,
        "attempt": result.record.attempt,
        "hints": result.hints,
        "allowance": {"1": _("standard"), "off": _("no clock")}.get(result.allowance, f"×{result.allowance}"),
        "flags": sentences(*(str(words) for words in flags.values() if words)),
        "flagCodes": [code for code, words in flags.items() if words],
        "activity": result.link.key,
    }


def _differences(played: Link, activity: Link) -> str:
    if played.route != activity.route:
        return _("{name} is {value}, not {wanted}", name="game", value=played.route, wanted=activity.route)
    return ", ".join(
        _(
            "{name} is {value}, not {wanted}",
            name=name,
            value=played[name][:20] or _("unset"),
            wanted=activity[name][:20] or _("unset"),
        )
        for name in _set_by_teacher(activity)
        # A daily level without a date is that of whichever day it is played on.
        if played[name] != activity[name] and (name != "date" or activity[name])
    )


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


def cells(row: ResultRow) -> tuple[str | int | None, ...]:
    """In the order of the headings."""
    who = row["number"], row["name"], row["student"]
    marks = {True: "yes", False: "no", None: ""}[row["finished"]], row["score"], row["percent"]
    return (
        *who,
        row["summary"],
        *marks,
        row["attempt"],
        row["hints"],
        row["allowance"],
        row["flags"],
        row["activity"],
    )


def to_csv(rows: list[ResultRow]) -> str:
    """With a byte-order mark, without which Excel misreads every accent."""
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(HEADINGS)
    writer.writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in cells(row)] for row in rows
    )
    return "\ufeff" + output.getvalue()
