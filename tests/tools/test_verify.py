import csv
import io

import pytest

from pygame_web.tools.cli import main
from tests.app.course.handing_in import ACTIVITY, FORGED_PARTY, code_of


@pytest.fixture
def files(tmp_path):
    contents = {
        "a.txt": code_of("Student A").encode("utf-16"),
        "b.eml": code_of("=Student B", activity=f"{ACTIVITY}&opening=2").encode(),
        "note.txt": b"I will hand in tomorrow.",
    }
    for name, data in contents.items():
        (tmp_path / name).write_bytes(data)
    return [str(tmp_path / name) for name in contents]


def test_verify_prints_a_csv_in_which_a_bad_file_is_one_row(files, capsys):
    assert main(["verify", *files, "--csv", "--activity", ACTIVITY]) == 0
    rows = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert [(row["Name"], row["Percent"], row["Flags"][:14]) for row in rows] == [
        ("Student A", "100", ""),
        ("'=Student B", "100", "Other settings"),
        ("", "", "note.txt: No r"),
    ]


def test_a_party_whose_computer_only_passes_gets_no_marks(files, capsys):
    assert main(["verify", str(FORGED_PARTY), files[0], "--csv"]) == 0
    forged, honest = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (forged["Result"], forged["Percent"], honest["Percent"]) == ("Not counted", "", "100")
    assert "is not the move that the computer makes" in forged["Flags"]
    assert main(["verify", str(FORGED_PARTY)]) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "No result code"), (["missing.txt"], "cannot be read"), (["--activity", "game=x"], "“game”")],
)
def test_bad_input_gets_one_line_and_status_2(files, capsys, arguments, cause):
    assert main(["verify", files[2], *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
