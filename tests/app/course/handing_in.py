"""Students who play and hand in, through the driver."""

from pathlib import Path

from tests.app.driver import Page
from tests.app.matrixtoe.playing import IDENTITY, play

ACTIVITY = "game=matrixtoe&first=one&size=2"
# Its strong computer only ever ends its turn.
FORGED_PARTY = Path(__file__).with_name("party-computer-passes.txt")


def hand_in(page, name, student=""):
    page.send("hand_in", name=name, student=student)
    return page.emitted("code")[-1]["text"]


def code_of(name, student="", moves=IDENTITY, activity=ACTIVITY):
    page = Page(activity, entropy=name)
    play(page, moves)
    return hand_in(page, name, student)


def checked(*texts):
    page = Page("page=results")
    page.send("paste", text="\n\n".join(texts))
    return page


def column(page, name):
    return [row[name] for row in page.view["rows"]]
