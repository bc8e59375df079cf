from pathlib import Path

from nonsingular.labyrinth.edition1.ladder import par_for
from nonsingular.labyrinth.edition1.score import seconds_for

PAGE = Path(__file__).parents[3] / "docs" / "labyrinth.md"


def row(heading):
    [line] = (
        line for line in PAGE.read_text(encoding="utf-8").splitlines() if line.startswith(f"| {heading} |")
    )
    return [int(cell) for cell in line.split("|")[2:-1]]


def test_the_table_of_levels_is_the_engines():
    assert row("Par") == list(map(par_for, row("Level")))
    assert row("Seconds") == list(map(seconds_for, row("Level")))
