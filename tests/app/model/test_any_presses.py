"""Random presses over every activity, with reloads, second tabs, double presses and failing storage mixed in.

After each step a reload shows the same thing, no clock has gained time, no finished result has gone, and the
code that would be handed in replays to the marks on screen.
"""

import json
from collections import Counter
from functools import lru_cache

import pytest

from nonsingular.chance import Chance
from nonsingular.slices import finish
from pygame_web.app.core.saves import ATTEMPT
from pygame_web.app.course.marks.replaying import Checker
from pygame_web.app.shell import read_link
from pygame_web.app.shell.manifest import manifests
from tests.app.course.checking import check_code
from tests.app.driver import RECORDINGS, Page, upload
from tests.app.model.presses import LASTING, TOURS, random_press, useful_press


def shown(page):
    screen = page.frame["screen"]
    facts = {name: page.view[name] for name in LASTING.get(screen, "").split()}
    if session := getattr(page.application.screen, "session", None):
        attempt = session.attempt
        facts |= {
            "game": (session.save.name, attempt.position, attempt.hints, attempt.paused, attempt.choices)
        }
    elif screen == "editor":
        facts["picture"] = page.view["scene"]["picture"]
    return screen, page.frame["back"], facts


@lru_cache(maxsize=500)
def graded(text):
    save = ATTEMPT.open(text).opened()
    return save.link.key, save.attempt.number, finish(save.attempt.grade())


class Visitor:
    def __init__(self, queries, seed):
        self.queries, self.chance = [*queries, *queries, ""], Chance(seed)
        self.page = Page(queries[0], entropy=seed)
        self.browser, self.checker = self.page.browser, Checker()
        self.steps, self.seen = [], Counter()
        self.clocks, self.results, self.marks = {}, set(), {}

    def step(self):
        kinds = {self.press: 30, self.play: 30, self.wait: 8, self.follow_link: 5, self.reload: 3}
        kinds |= {
            self.switch_tab: 3,
            self.close_tab: 1,
            self.restore: 2,
            self.lose_storage: 1,
            self.backup: 1,
        }
        act = self.chance.choice([act for act, weight in kinds.items() for _ in range(weight)])
        self.steps.append(act.__name__)
        act()
        self.page.send("work")

    def press(self, choose=random_press):
        if pressed := choose(self.page, self.chance):
            event, data = pressed
            self.steps.append(pressed)
            if self.page.frame["screen"] == "data" and event in ("delete", "delete_all", "swap"):
                # The one place where a player means a result to go.
                self.clocks, self.results, self.marks = {}, set(), {}
                # Another tab keeps what it has on show, since a fresh start there would spoil the Undo here.
                self.browser.tabs[:] = [self.page]
            if self.chance.below(8) == 0:
                self.page.double_press(event, **data)
            else:
                self.page.send(event, settle=self.chance.below(4) > 0, **data)
            # The next press may come while a job is still running.
            if self.chance.below(4) == 0:
                self.press()

    def play(self):
        # A press at a time, a series of Call it would never be finished.
        for _ in range(8 if self.page.frame["screen"] == "matrixtoe-call" else 1):
            self.press(useful_press)

    def wait(self):
        self.page.wait(self.chance.choice([300, 900, 900, 5000, 40_000, 200_000]))

    def follow_link(self):
        listed = self.page.view["underWay"]["games"] if self.page.frame["screen"] == "home" else []
        query = self.chance.choice([game["query"] for game in listed] or self.queries)
        self.steps.append(query)
        self.page.open(query, clicked=bool(self.chance.below(2)))

    def reload(self):
        self.page.wait(0)
        self.page.reload()

    def switch_tab(self):
        self.page.send("hidden")
        others = [tab for tab in self.browser.tabs if tab is not self.page]
        self.page = others[0] if others else self.page.second_tab()

    def close_tab(self):
        if len(self.browser.tabs) > 1:
            self.page.wait(0)
            self.page.close()
            self.page = self.browser.tabs[0]

    def restore(self):
        self.page.send("restore")

    def lose_storage(self):
        """What is done meanwhile cannot be kept, but it must cost nothing that was stored before."""
        self.page.wait(0)
        self.browser.full = True
        for _ in range(5):
            self.press(self.chance.choice([random_press, useful_press]))
        self.browser.full = False
        if self.chance.below(2):
            self.page.reload()

    def backup(self):
        self.page.send("export_data")
        file = upload(self.page.emitted("download")[-1]["text"].encode())
        self.play()
        self.page.send("import_data", file=file)

    def check(self):
        self.page.wait(0)
        fresh = Page(self.page.query, dict(self.browser.storage), entropy="fresh")
        assert shown(fresh) == shown(self.page)
        for tab in self.browser.tabs:
            assert tab is self.page or shown(tab) == shown(Page(tab.query, dict(self.browser.storage)))
        assert not [code for code in self.page.notes if code.startswith("stored_")]
        self.seen[self.page.frame["screen"]] += 1
        self.check_clocks(fresh)
        self.check_results()
        if self.page.frame["handsIn"]:
            self.check_code(fresh)

    def check_clocks(self, fresh):
        if clock := self.page.frame["clock"]:
            assert fresh.elapsed >= self.page.elapsed >= self.clocks.get(clock["game"], 0)
            self.clocks[clock["game"]] = self.page.elapsed

    def check_results(self):
        stored = set()
        for key, text in self.browser.storage.items():
            if key.startswith(ATTEMPT.prefix) and (json.loads(text)["status"] == "over" or key in self.marks):
                link, number, grade = graded(text)
                if read_link(link)[0].route != "learn":
                    stored.add((link, number, grade))
                    continue
                # Another round of a step opens its attempt again, and may only raise the mark.
                assert grade.finished and grade.percent >= self.marks.get(key, 0)
                self.marks[key] = grade.percent
        assert self.results <= stored and self.marks.keys() <= self.browser.storage.keys()
        self.results = stored
        self.seen["results"] = max(self.seen["results"], len(stored) + len(self.marks))

    def check_code(self, fresh):
        session = self.page.application.screen.session
        fresh.send("hand_in", name="Student A", student="", attempt=session.save.name)
        code = fresh.emitted("code")[-1]
        result = check_code(code["text"], self.checker)
        assert (result.grade, result.hints) == (finish(session.attempt.grade()), session.attempt.hints)
        assert result.grade.summary == code["summary"]
        assert self.page.view.get("score") in (None, result.grade.score)


def visit(tour, seed, length):
    visitor = Visitor(TOURS[tour], f"{tour} {seed}")
    for _ in range(length):
        try:
            visitor.step()
            visitor.check()
        except Exception as error:
            error.add_note(f"Seed {seed}, at {visitor.page.query}, after: {visitor.steps[-14:]}")
            raise
    return visitor.seen


@pytest.fixture(autouse=True)
def unrecorded(monkeypatch):
    """A boot at every step would make the replay through the shipped archive take minutes."""
    monkeypatch.delenv(RECORDINGS, raising=False)


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_is_lost_whatever_is_pressed(tour):
    seen = visit(tour, 0, 200)
    assert len(seen) > 2


@pytest.mark.long
@pytest.mark.parametrize("tour", TOURS)
def test_nothing_is_lost_in_ten_long_visits(tour):
    seen = sum((visit(tour, seed, 500) for seed in range(1, 11)), Counter())
    # Neither a level in the editor nor a proof ever ends, so those visits need only have been there.
    assert seen[{"levels": "editor", "proof": "proof"}.get(tour, "results")]


def test_the_tours_take_in_every_activity():
    visited = {read_link(query)[0].route for queries in TOURS.values() for query in queries}
    with_state = {route for route, each in manifests().items() if each.kinds or each.preset is not None}
    assert with_state <= visited
