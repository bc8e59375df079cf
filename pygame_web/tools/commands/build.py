import argparse
from pathlib import Path

from pygame_web.app.shell.link_reading import read_link
from pygame_web.tools.building.output import write_build
from pygame_web.tools.building.packages import FILE_NAMES, make_package
from pygame_web.tools.building.website import build_site
from pygame_web.tools.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder to write into")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--single-file", action="store_true", help="write DIR/nonsingular.html")
    kinds.add_argument("--scorm", action="store_true", help="write DIR/nonsingular-scorm.zip")
    parser.add_argument(
        "--activity", metavar="QUERY", help="open on this link, such as game=labyrinth&seed=7"
    )
    parser.add_argument(
        "--no-answers", action="store_true", help="leave out hints and answers, for every link"
    )


def run(arguments: argparse.Namespace) -> int:
    if not arguments.out.strip():
        raise UsageError("--out needs the name of a folder")
    folder = Path(arguments.out).expanduser()
    answers = not arguments.no_answers
    activity = "" if arguments.activity is None else _read_activity(arguments.activity)
    if arguments.single_file or arguments.scorm:
        kind = "scorm" if arguments.scorm else "single"
        name = FILE_NAMES[kind]
        content = make_package(build_site(), kind, answers=answers, activity=activity)
        write_build(folder, kind, {name: content})
        print(f"Wrote {folder / name} ({len(content) / 1e6:.1f} MB).")
    else:
        write_build(folder, "site", build_site(answers=answers, activity=activity))
        print(f"Wrote the site to {folder}. Any static web host can serve it.")
    return 0


def _read_activity(text: str) -> str:
    """The canonical query. A slip that the page would only note is refused: a class would inherit it."""
    link, notes = read_link(text)
    if notes:
        raise UsageError(f"--activity: {notes[0]}")
    if link.route == "home":
        raise UsageError("--activity must name a game or a page, as in 'game=labyrinth&seed=7'")
    return link.query
