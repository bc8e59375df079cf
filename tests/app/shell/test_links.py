import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygame_web.app.shell import Link, read_link
from pygame_web.app.shell.manifest import manifests
from tests.app.driver import Page

ROUTES = list(manifests())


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
    ("text", "code", "named"),
    [
        ("game=matrixtoe&size=9", "not_a_choice", "2 to 8"),
        ("game=matrixtoe&szie=4", "mistyped", "“size”"),
        ("game=matrixtoe&oponnent=easy", "mistyped", "“opponent”"),
        ("game=matrixtoe&hint=off", "mistyped", "“hints”"),
        ("game=matrixtoe&size=4&size=5", "set_twice", "“size”"),
        ("game=labyrinth&mode=fast", "not_a_choice", "“fast”"),
        ("game=labyrinth&size=4", "not_for_this_game", "“size”"),
        ("game=chess", "not_a_choice", "labyrinth"),
        ("gmae=labyrinth", "mistyped", "“game”"),
        ("page=nowhere", "no_such_page", "“nowhere”"),
        ("id=" + "x" * 101, "value_too_long", "100"),
        ("x" * 9000, "link_too_long", "8,000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistyped_parameter_gets_a_note_that_names_it(text, code, named):
    (note,) = Page(text).emitted("note")
    assert note["code"] == code
    assert named in note["text"]


@pytest.mark.parametrize(
    ("value", "notes"), [("off.", []), ("OFF).", []), ("of", ["not_a_choice"]), (".", ["not_a_choice"])]
)
def test_hints_are_off_unless_the_link_plainly_leaves_them_on(value, notes):
    page = Page(f"game=matrixtoe&hints={value}")
    assert (page.view["hints"], page.notes) == (False, notes)


@pytest.mark.parametrize("seed", ["Sec. 3 a.m.", "a_", "a-", "a~", "why?", "(a)"])
def test_a_written_link_ends_in_nothing_that_a_chat_app_would_drop(seed):
    query = Link("labyrinth", {"seed": seed}).query
    assert query[-1].isalnum()
    assert read_link(query)[0]["seed"] == seed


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
        value = st.sampled_from([*parameter.choices, "1"]) | st.text(max_size=12)
        parts.append(f"{parameter.name}={draw(value)}")
    return "&".join(parts)


@given(queries() | st.text())
def test_any_link_opens_a_screen(query):
    assert Page(query).frame["route"] in ROUTES


def test_a_site_without_answers_has_no_link_that_turns_hints_on():
    assert not Page("game=matrixtoe&hints=on", answers=False).application.screen.hints
