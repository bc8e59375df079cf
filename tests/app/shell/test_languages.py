"""A language changes the words, and nothing that is stored, shared or marked."""

import pytest

from pygame_web.app.shell import Link, read_link
from pygame_web.app.shell.wording import grouped, listed, sentences, use_catalogue
from tests.app.driver import Page
from tests.translations import catalogue_of


@pytest.mark.parametrize(
    ("given", "meant"),
    [("de", "de"), ("DE-at", "de"), ("pt_br", "pt-BR"), ("pt-BR.", "pt-BR"), ("zh_cn", "zh-Hans"), ("", "")],
)
def test_a_link_may_name_a_language_as_browsers_and_courses_do(given, meant):
    link, notes = read_link(f"game=matrixtoe&lang={given}")
    assert (link["lang"], notes, link.key) == (meant, [], Link("matrixtoe").key)


def test_a_language_that_the_site_lacks_is_noted_and_ignored():
    link, notes = read_link("game=matrixtoe&lang=xx")
    assert (link["lang"], [note.code for note in notes]) == ("", ["not_a_choice"])


@pytest.mark.parametrize(("tag", "number"), [("de", "12.000"), ("fr", "12\u202f000"), ("zh-Hans", "12,000")])
def test_numbers_are_grouped_as_the_language_does(tag, number):
    use_catalogue(catalogue_of(tag))
    try:
        assert grouped(12000) == number
    finally:
        use_catalogue(None)


def test_chinese_has_its_own_commas_and_no_space_between_sentences():
    lists = {"{first}, {second}": ["{first}、{second}"], "{others} and {last}": ["{others}和{last}"]}
    use_catalogue(catalogue_of("zh-Hans") | {"messages": lists})
    try:
        assert listed((1, 2, 3)) == "1、2和3"
        assert sentences("对。", "", "A.", "好。") == "对。A. 好。"
    finally:
        use_catalogue(None)


# A fork may reword this, and must still deploy.
@pytest.mark.long
def test_the_shipped_chinese_lists_with_its_own_comma():
    use_catalogue(catalogue_of("zh-Hans"))
    try:
        assert listed((1, 2, 3)).startswith("1、2")
    finally:
        use_catalogue(None)


def test_the_teachers_language_for_the_class_goes_into_every_link_and_their_own_into_none():
    def queries(view):
        return [view["query"], *(part["query"] for lesson in view["lessons"] for part in lesson["parts"])]

    teacher = Page("page=teach&lang=fr", catalogue=catalogue_of("fr"))
    assert not any("lang=" in query for query in queries(teacher.view))
    teacher.send("set", name="lang", value="pt-BR")
    view = teacher.send("activity", route="labyrinth")
    assert all("lang=pt-BR" in query for query in queries(view))
    assert "lang" not in view["resultsQuery"]
