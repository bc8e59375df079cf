import doctest
import re
from pathlib import Path

from nonsingular.matrixtoe import Rules, State, solve
from nonsingular.matrixtoe.facts.opening_table import ENTRIES

PAGE = Path(__file__).parents[3] / "docs" / "solutions.md"


def test_the_table_of_winners_is_the_solvers():
    rows = re.findall(r"^\| (ones|any) \| (\w+) \| (\d) \| (.*) \|$", PAGE.read_text("utf-8"), re.MULTILINE)
    assert len(rows) == 8
    for entries, goal, opening, claims in rows:
        claims = claims.split(" | ")
        for size in range(2, 9):
            starts = [
                State.start(Rules(size, first, entries, goal, int(opening))) for first in ("one", "zero")
            ]
            winners = [{"one": "1", "zero": "0"}[solve(start).winner] for start in starts]
            assert " / ".join(winners) == claims[min(size, 5) - 2]


def test_the_example_and_the_size_of_the_opening_table_are_true():
    assert doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8") == (0, 4)
    assert f"{len(ENTRIES.split()):,} classes" in PAGE.read_text("utf-8")
