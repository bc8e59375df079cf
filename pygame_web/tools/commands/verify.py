"""`nonsingular verify`: replay the result codes in files, and print the teacher's table."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from nonsingular.slices import finish
from pygame_web.app.course.checking import LARGEST_TEXT, Checker, Rejected
from pygame_web.app.course.manifest import KEEP
from pygame_web.app.course.marksheet import HEADINGS, cells, make_table, read_activity, to_csv
from pygame_web.app.shell.refusal import Refusal
from pygame_web.app.shell.storage.files import decode_text
from pygame_web.tools.errors import UsageError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="text that holds result codes")
    parser.add_argument("--csv", action="store_true", help="print CSV in place of a table")
    parser.add_argument("--activity", default="", metavar="LINK", help="flag results with other settings")
    parser.add_argument(
        "--keep", choices=list(KEEP.choices), default="all", help="which of each student's results to list"
    )


def run(arguments: Namespace) -> int:
    try:
        activity = read_activity(arguments.activity)
    except Refusal as refusal:
        raise UsageError(str(refusal)) from None
    checker = Checker()
    for path in arguments.files:
        _add_file(checker, path)
        finish(checker.check())
    rows = make_table(checker.results, activity, arguments.keep)
    if all(isinstance(result, Rejected) for result in checker.results):
        raise UsageError(rows[0]["flags"])
    if arguments.csv:
        sys.stdout.buffer.write(to_csv(rows).encode("utf-8", "replace"))
    else:
        print(_aligned([cells(row) for row in rows]))
    return 0


def _add_file(checker: Checker, path: Path) -> None:
    try:
        with path.open("rb") as file:
            checker.add(decode_text(file.read(LARGEST_TEXT + 1), LARGEST_TEXT), path.name)
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from None
    except Refusal as refusal:
        checker.reject(path.name, refusal)


def _aligned(rows: list[list[object]]) -> str:
    lines = [HEADINGS, *(["" if cell is None else str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
