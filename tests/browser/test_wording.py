"""With the pseudo-language in place of German, whatever is still English has escaped the catalogue."""

import re

import pytest
from playwright.sync_api import expect

from pygame_web.app.shell.languages import LANGUAGES
from pygame_web.tools.building.translations import scripts_of
from pygame_web.tools.building.website import build_site
from tests.browser.hosting.games import LABYRINTH, MATRIXTOE, SEED
from tests.browser.play_labyrinth import solution
from tests.browser.tours.everything import tour_everything
from tests.browser.tours.tour import Tour
from tests.pseudo_language import pseudo, pseudo_catalog, pseudo_json

# The product's name, mathematical notation, and a typed move: the same in every language.
NOTATION = {"Nonsingular", "det", "ad", "bc", "aei", "bfg", "cdh", "ceg", "afh", "bdi", "go"}

LANGUAGE_NAMES = "|".join(map(re.escape, LANGUAGES.values()))
# What the tour itself put into links, and the links in the table of results.
TYPED = re.compile(f"{SEED}|“size”|^game=\\S+$|^({LANGUAGE_NAMES})$")

# The calendar's month, where the announcer repeats it.
MONTH = re.compile(r"\w+ \d{4}\.")

# The browser words a date itself, in the catalogue's language.
TEXTS = """() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(script, style, noscript, .date)")) {
        for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
        texts.push(...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""));
    }
    return texts;
}"""


@pytest.fixture(scope="module")
def pseudo_files():
    return build_site(translations=scripts_of({"de": pseudo_catalog()}))


def test_no_screen_or_dialog_shows_english(pseudo_files, new_host, visit):
    def collect_english():
        for text in page.evaluate(TEXTS):
            if set(re.findall("[A-Za-z]{2,}", TYPED.sub("", MONTH.sub("", text)))) - NOTATION:
                english.add(text)

    english, moves = set(), solution(visit(LABYRINTH))
    page = visit(host=new_host(pseudo_files), locale="de")
    tour_everything(Tour(page, pseudo_json(), collect_english), moves)
    assert not english, "Not translated:\n" + "\n".join(sorted(english))


def test_the_page_picks_plural_forms_by_the_table_and_falls_back_to_english(new_host, visit):
    catalog = pseudo_catalog()
    del catalog["Settings"]
    # French counts zero as singular, which English does not.
    catalog.locale = "fr"
    page = visit(MATRIXTOE, host=new_host(build_site(translations=scripts_of({"fr": catalog}))), locale="fr")
    expect(page.locator(".toe-wins").first).to_have_text(pseudo("0 win"))
    expect(page.get_by_role("button", name="Settings")).to_be_visible()
