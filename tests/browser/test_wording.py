"""A build in the pseudo-language: whatever is still English has not gone through the catalogue."""

import json
import re

import pytest
from playwright.sync_api import expect

from pygame_web.tools.building.cache import from_zip
from pygame_web.tools.building.packages import make_package
from pygame_web.tools.building.website import build_site
from tests.browser.bare_worker import asset_url
from tests.browser.hosting.games import LABYRINTH, MATRIXTOE, SEED, follow
from tests.browser.play_labyrinth import solution
from tests.browser.waiting import wait_until_idle, wait_until_ready
from tests.pseudo_language import pseudo, pseudo_catalog, pseudo_json

# The product's name, mathematical notation, and a typed move: the same in every language.
NOTATION = {"Nonsingular", "det", "ad", "bc", "aei", "bfg", "cdh", "ceg", "afh", "bdi", "go"}

# What the tour itself put into links, and the links in the table of results.
TYPED = re.compile(f"{SEED}|“size”|^game=\\S+$")

# The browser words a date itself, in the catalogue's language.
TEXTS = """() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(script, style, noscript, .date)")) {
        for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
        texts.push(...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""));
    }
    return texts;
}"""
OVERHEAR_BOOT = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
    if (typeof message === "string" && message.includes('"type":"boot"')) window.boot = message;
    post.call(this, message);
};"""


class Tour:
    """Finds controls by their translated names, and collects the English that it meets."""

    def __init__(self, page):
        self.page, self.english = page, set()

    def look(self):
        wait_until_idle(self.page)
        texts = self.page.evaluate(TEXTS)
        self.english |= {
            text for text in texts if set(re.findall("[A-Za-z]{2,}", TYPED.sub("", text))) - NOTATION
        }

    def open(self, query):
        follow(self.page, query)
        self.look()

    def press(self, *names, role="button"):
        for name in names:
            # A placeholder stands for any value.
            pattern = re.compile("^" + re.sub(r"\\\{\w+\\\}", ".+", re.escape(pseudo(name))) + "$")
            dialog = self.page.get_by_role("dialog")
            (dialog if dialog.count() else self.page).get_by_role(role, name=pattern).first.click()
            self.look()

    def dialog(self, *names):
        self.press(*names)
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.press("Close")

    def box(self, name):
        return self.page.get_by_role("textbox", name=pseudo(name))

    def type(self, name, text):
        self.box(name).fill(text)
        self.box(name).press("Enter")
        self.look()

    def cells(self, *cells):
        for cell in cells:
            self.page.get_by_role("gridcell").nth(cell).click()
            self.look()

    def hand_in(self):
        self.press("Hand in")
        self.type("Your name", "李")
        code = self.box("Result code").input_value()
        self.press("Close")
        return code


def tour_matrixtoe(tour):
    tour.open("game=matrixtoe&first=one")
    tour.press("Analysis", "Terms and lines")
    for names in (["Rules"], ["Keys"], ["Settings"], ["New game"], ["More"]):
        tour.dialog(*names)
    for name in ("Share", "Tallies"):
        tour.dialog("More", name)
    tour.press("More", "Type a move")
    tour.open("game=matrixtoe&first=one&entries=any")
    tour.cells(0)
    tour.press("More")
    tour.press("Set up a position", role="link")
    tour.dialog("Keys")
    tour.dialog("Options")
    tour.open(MATRIXTOE)
    tour.cells(0, 0, 1, 3, 2)
    tour.press("Row reduction", role="radio")
    tour.press("Skip to the end")
    tour.press("Review", role="radio")
    tour.dialog("More", "Tallies")
    code = tour.hand_in()
    tour.open("page=investigation")
    tour.press("Pin game {number}", "Show the answer")
    tour.page.locator(".contents a").last.click()
    tour.look()
    return code


def tour_labyrinth(tour, moves):
    tour.open(LABYRINTH)
    tour.press("Hint", "Matrices", "Push")
    for names in (["Rules"], ["Keys"], ["Game menu"], ["Game menu", "End game"]):
        tour.dialog(*names)
    tour.dialog("Game menu", "Keep this level")
    for move in moves:
        tour.type("Type a move or command", str(move))
    tour.dialog("Log")
    code = tour.hand_in()
    tour.press("Par solution", "Step forward")
    for mode in ("mode=tutorial", "mode=daily", "preview=off"):
        tour.open(f"game=labyrinth&{mode}")
    tour.dialog("Game menu")
    tour.open("game=labyrinth&mode=party")
    tour.dialog("Players")
    tour.press("Game menu", "End game", "End the game")
    tour.open("page=scores")
    tour.open("page=trainer")
    tour.press("Check")
    tour.dialog("Keys")
    tour.page.get_by_role("radio").last.click()
    tour.look()
    tour.open("page=editor")
    tour.dialog("Keys")
    tour.dialog("Keep")
    tour.open("page=levels")
    tour.dialog("Options for {name}")
    return code


def tour_course(tour, codes):
    tour.open("page=teach")
    tour.dialog("QR code")
    activity = tour.page.get_by_label(pseudo("Activity"), exact=True)
    for index in range(activity.locator("option").count()):
        activity.select_option(index=index)
        tour.look()
    for code in codes:
        tour.open("page=results")
        if tour.page.get_by_role("table").count():
            tour.press("Clear")
        tour.box("Paste result codes, or drop files here").fill(code)
        tour.press("Check", "Step through no. {number}")
        tour.dialog("Keys")
    tour.open("page=home")
    tour.press("Finished games")
    tour.open("page=data")
    for kind in tour.page.locator("button.kind").all():
        kind.click()
        tour.look()
    tour.press("Delete all", "Undo")
    tour.open("game=matrixtoe&size=99")


@pytest.fixture(scope="module")
def pseudo_files():
    return build_site(catalogue=pseudo_catalog())


def test_no_screen_or_dialog_shows_english(pseudo_files, new_host, visit):
    moves = solution(visit(LABYRINTH))
    tour = Tour(visit(host=new_host(pseudo_files)))
    tour_course(tour, [tour_matrixtoe(tour), tour_labyrinth(tour, moves)])
    assert not tour.english, "Not translated:\n" + "\n".join(sorted(tour.english))


@pytest.mark.parametrize("kind", ["site", "scorm", "single"])
def test_every_form_of_the_site_speaks_its_language_and_tells_the_app(
    kind, pseudo_files, new_host, new_context, tmp_path
):
    package = kind != "site" and make_package(pseudo_files, kind, answers=True, activity="")
    page = new_context().new_page()
    page.add_init_script(OVERHEAR_BOOT)
    if kind == "single":
        (tmp_path / "page.html").write_bytes(package)
        page.goto((tmp_path / "page.html").as_uri())
    else:
        page.goto(new_host(from_zip(package) if package else pseudo_files).url)
    wait_until_ready(page)
    expect(page.get_by_role("link", name=pseudo("Two players"))).to_be_visible()
    expect(page.get_by_role("button", name=pseudo("Settings"))).to_be_visible()
    assert json.loads(page.evaluate("boot"))["data"]["world"]["catalogue"] == pseudo_json()


def test_the_page_picks_plural_forms_by_the_table_and_falls_back_to_english(new_host, visit):
    catalog = pseudo_catalog()
    del catalog["Settings"]
    # French counts zero as singular, which English does not.
    catalog.locale = "fr"
    page = visit(MATRIXTOE, host=new_host(build_site(catalogue=catalog)))
    expect(page.locator(".toe-wins").first).to_have_text(pseudo("0 win"))
    expect(page.get_by_role("button", name="Settings")).to_be_visible()


def test_a_failure_before_any_module_runs_is_translated(pseudo_files, new_host, new_context):
    host = new_host({**pseudo_files})
    del host.files[asset_url(pseudo_files, "main.js")]
    page = new_context().new_page()
    page.goto(host.url)
    expect(page.locator("#failure-text")).to_contain_text("⟦")


def test_an_english_build_tells_the_app_of_no_catalogue(visit):
    assert json.loads(visit(init_script=OVERHEAR_BOOT).evaluate("boot"))["data"]["world"]["catalogue"] is None
