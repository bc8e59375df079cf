import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygame_web.app.links import Link, read_link
from pygame_web.app.routes import GAMES, PAGES
from tests.app.driver import Page

ROUTES = [*GAMES, *PAGES]


@pytest.mark.parametrize(
    "text",
    [
        "game=matrixtoe&size=4",
        "https://example.org/games/?size=4&game=matrixtoe&goal=standard#top",
        " ?Game=MatrixToe&amp;SIZE=4&amp;amp;hints=on ",
        "game=matrixtoe&size=4?utm_source=mail&fbclid=1&module_item_id=7&name=x&code=y&sid=3",
        "game=matrixtoe&size=%34&theme=dark&embed=1",
    ],
)
def test_spellings_of_one_link_have_one_key_and_no_note(text):
    link, notes = read_link(text)
    assert (link.key, notes) == ("game=matrixtoe&size=4", [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("game=matrixtoe&size=9", "“size” is “9”, but must be a whole number from 2 to 8"),
        ("game=matrixtoe&szie=4", "“szie” is ignored. Did you mean “size”?"),
        ("game=matrixtoe&oponnent=easy", "Did you mean “opponent”?"),
        ("game=matrixtoe&hint=off", "Did you mean “hints”?"),
        ("game=matrixtoe&size=4&size=5", "sets “size” twice"),
        ("game=labyrinth&mode=fast", "“mode” is “fast”"),
        ("game=labyrinth&size=4", "“size” does not apply"),
        ("game=chess", "must be matrixtoe or labyrinth"),
        ("gmae=labyrinth", "Did you mean “game”?"),
        ("page=nowhere", "no such page"),
        ("id=" + "x" * 101, "longer than 100"),
        ("x" * 9000, "longer than 8,000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistyped_parameter_gets_a_note_that_names_it(text, words):
    assert any(words in note for note in Page(text).notes)


@given(st.text(max_size=50).map(str.strip))
def test_any_text_survives_as_a_value(text):
    link = Link("labyrinth", {"seed": text})
    assert read_link(link.query)[0]["seed"] == text


@st.composite
def queries(draw):
    route = draw(st.sampled_from(ROUTES))
    link = Link(route)
    parts = [link.query]
    for parameter in draw(st.lists(st.sampled_from(list(link.parameters.values())), max_size=5)):
        value = st.sampled_from(parameter.choices or ("1",)) | st.text(max_size=12)
        parts.append(f"{parameter.name}={draw(value)}")
    return "&".join(parts)


@given(queries() | st.text())
def test_any_link_opens_a_screen(query):
    assert Page(query).frame["route"] in ROUTES


def test_a_site_without_answers_has_no_link_that_turns_hints_on():
    assert not Page("game=matrixtoe&hints=on", answers=False).application.screen.hints
