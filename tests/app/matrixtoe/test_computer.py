"""A result is checked by making the computer's moves again, so nothing but seed and moves may steer them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.matrixtoe.playing import entries, game, state_of

ROOT = Path(__file__).parents[3]
GAMES = [
    "opponent=perfect&size=4&side=zero&entries=any",
    "opponent=perfect&size=5",
    "opponent=perfect&size=6&side=zero&entries=any&opening=2",
    "opponent=medium&size=5&side=zero&entries=any&goal=reversed",
]
LARGEST = [
    pytest.param(
        f"opponent=perfect&size={size}&side={side}&entries={rule}&goal={goal}", marks=pytest.mark.long
    )
    for size in (7, 8)
    for side in ("one", "zero")
    for rule in ("ones", "any")
    for goal in ("standard", "reversed")
]
# Last move first, so that no position meets anything that the game's own order would have left behind.
AFRESH = """
import json, sys
from nonsingular.matrixtoe import Rules, State
from nonsingular.matrixtoe.edition1.opponents import computer_move
from nonsingular.slices import finish
rules, moves, opponent, side = json.load(sys.stdin)
for count in reversed(range(len(moves))):
    before = State.start(Rules(*rules)).play_all(moves[:count])
    if before.turn != side:
        print(count, before.play(finish(computer_move(before, opponent, "pure"))).moves[-1])
"""


def play_with_interruptions(page):
    page.send("analysis")
    turns = 0
    while not page.wait(1000)["winner"]:
        empty = [cell for cell, entry in enumerate(entries(page)) if not entry]
        turns += 1
        if turns % 3 == 0:
            # A search that is begun for another move, and dropped.
            page.send("place", cell=empty[0], number="3", settle=False)
            page.send("work", settle=False)
            page.send("undo")
        page.send("place", cell=empty[7 * turns % len(empty)], number="2", settle=False)
        if turns % 5 == 0:
            page.reload()
        page.send("analysis")


@pytest.mark.parametrize("query", GAMES + LARGEST)
def test_analysis_undo_and_reloads_leave_the_computers_moves_those_of_a_fresh_python(query):
    page = game(f"{query}&first=one&seed=pure")
    play_with_interruptions(page)
    (rules, _board, moves), link = state_of(page), page.application.screen.link
    played = json.dumps([rules, moves, link["opponent"], link["side"]])
    script = f"import sys; sys.path[:0] = ['.', 'engine']\n{AFRESH}"
    output = subprocess.check_output([sys.executable, "-c", script], input=played, text=True, cwd=ROOT)
    fresh = dict(line.split() for line in output.splitlines())
    assert len(fresh) >= len(moves) // 2
    assert fresh == {count: moves[int(count)] for count in fresh}
