"""Edition 1 gives what the release gave, whatever becomes of the hints and the advice."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import nonsingular
from nonsingular.labyrinth import State, fewest_multiplications, hints
from nonsingular.labyrinth.levelcode import decode_level
from nonsingular.matrixtoe import solve
from nonsingular.matrixtoe.advice import effort, proofs
from nonsingular.matrixtoe.edition1 import large_boards
from tests.engine import released

ENGINE = Path(nonsingular.__file__).parent
FREE_TO_CHANGE = {"hints", "advice"}
# The games' packages offer these names of the hints and the advice as their own.
OFFERED = {"fewest_multiplications", "solve", "Analysis"}
SEARCHED_KINDS = (
    "ladder",
    "par",
    "party",
    "labyrinth",
    "matrixtoeGames",
    "matrixtoePositions",
    "matrixtoeMarks",
)


@pytest.mark.parametrize("every_case", [False, pytest.param(True, marks=pytest.mark.long)])
@pytest.mark.parametrize("kind", released.CASES)
def test_edition_1_gives_what_the_release_gave(kind, every_case):
    released.check(kind, every_case)


def test_the_released_moves_depend_on_the_editions_own_limits(monkeypatch):
    monkeypatch.setattr(large_boards, "LIMITS", large_boards.LIMITS._replace(endgame_work=10_000))
    with pytest.raises(AssertionError):
        released.check("matrixtoePositions", every_case=True)


def test_other_hints_and_advice_change_no_level_move_or_mark(monkeypatch):
    def hints_given():
        levels = [decode_level(case["level"]) for case in released.CASES["ladder"][:12]]
        return [fewest_multiplications(State.start(level)) for level in levels]

    def advice_given():
        return [solve(released.position_of(case)) for case in released.CASES["matrixtoePositions"][:3]]

    def nothing_proved(state):
        yield

    changes = [
        (hints_given, hints, "_TIE_BREAKS", tuple(1 + index * 5 % 8 for index in range(36))),
        (hints_given, hints, "_whitest", lambda products: products[-1]),
        (advice_given, effort, "LIMITS", effort.LIMITS._make([0] * len(effort.LIMITS))),
        (advice_given, proofs, "proved_winner", nothing_proved),
    ]
    for given, module, name, value in changes:
        before = given()
        monkeypatch.setattr(module, name, value)
        assert given() != before, name
    for kind in SEARCHED_KINDS:
        released.check(kind)


def imported_words(source):
    """Every part of every module and name that the source imports, at any depth."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names += [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
    return set(".".join(names).split("."))


def test_nothing_but_a_games_front_door_imports_the_hints_or_the_advice():
    importers = {
        path.relative_to(ENGINE).as_posix()
        for path in ENGINE.rglob("*.py")
        if not FREE_TO_CHANGE & {path.stem, path.parent.name}
        and imported_words(path.read_text(encoding="utf-8")) & (FREE_TO_CHANGE | OFFERED)
    }
    assert importers == {"labyrinth/__init__.py", "matrixtoe/__init__.py"}


def loaded_by(code):
    script = f"import sys; sys.path.insert(0, sys.argv[1]); {code}; print(*sys.modules)"
    names = subprocess.check_output([sys.executable, "-I", "-c", script, ENGINE.parent], text=True).split()
    return {name.removeprefix("nonsingular.") for name in names if name.startswith("nonsingular.")}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import nonsingular.labyrinth, nonsingular.matrixtoe", set()),
        ("import nonsingular.labyrinth.edition1.score", {"labyrinth.edition1", "labyrinth.edition1.score"}),
        (
            "import nonsingular.matrixtoe.edition1.coin, nonsingular.matrixtoe.edition1.credit",
            {"matrixtoe.edition1", "matrixtoe.edition1.coin", "matrixtoe.edition1.credit"},
        ),
    ],
    ids=["rules", "score", "coin and credit"],
)
def test_the_rules_and_the_marks_load_no_search(code, expected):
    heavy = FREE_TO_CHANGE | {"edition1", "facts"}
    assert {name for name in loaded_by(code) if heavy & set(name.split("."))} == expected
