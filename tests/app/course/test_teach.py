import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygame_web.app.shell import read_link
from tests.app.driver import Page

ACTIVITIES = ["matrixtoe", "investigation", "labyrinth", "trainer"]


def teacher(activity, **choices):
    page = Page("page=teach")
    page.send("activity", route=activity)
    for name, value in choices.items():
        page.send("set", name=name, value=value)
    return page


def choices(form):
    return {field["name"]: dict(field["options"]) for field in form}


def offered(page):
    return choices(page.view["settings"])


def test_both_games_the_investigation_and_the_trainer_are_offered():
    assert list(dict(Page("page=teach").view["activity"]["options"])) == ACTIVITIES


def test_the_choices_become_the_link_and_outlast_a_reload():
    page = teacher(
        "labyrinth", seed="week 3 & 4", minutes="20", hints="off", preview="off", pushes="0", embed="0"
    )
    query = "game=labyrinth&hints=off&minutes=20&preview=off&pushes=0&seed=week%203%20%26%204"
    assert page.reload()["query"] == query
    assert page.view["frameQuery"] == query.replace("&hints", "&embed=1&hints")


def test_a_setting_that_is_no_longer_offered_leaves_the_link():
    assert teacher("labyrinth", seed="x", mode="daily").view["query"] == "game=labyrinth&embed=1&mode=daily"


def test_without_hints_there_is_no_perfect_opponent():
    page = teacher("matrixtoe", opponent="perfect", hints="off")
    assert "perfect" not in offered(page)["opponent"]
    assert "opponent=medium" in page.view["query"]


def test_a_site_without_answers_sets_only_activities_without_them():
    page = Page("page=teach", answers=False)
    assert not page.send("set", name="hints", value="on")["hints"]


def test_a_level_can_be_chosen_by_its_name():
    code, name = list(offered(teacher("labyrinth"))["level"].items())[1]
    link, _ = read_link(teacher("labyrinth", level=code).view["query"])
    assert (link["level"], link["title"]) == (code, name)


@pytest.mark.parametrize("activity", ["matrixtoe", "labyrinth"])
@pytest.mark.parametrize("seed", ["Sec. 3 a.m.", "why?", "(a)", "a_", "a-", "3,"])
def test_a_link_survives_a_chat_app_that_drops_its_last_punctuation(activity, seed):
    view = teacher(activity, seed=seed).view
    for query in view["query"], view["frameQuery"]:
        assert read_link(query.rstrip(".,;:!?)_-~"))[0]["seed"] == seed


@pytest.mark.parametrize("hints", ["on", "off"])
def test_the_form_and_the_new_game_dialog_offer_the_same_choices(hints):
    page = teacher("matrixtoe", hints=hints, embed="0")
    dialog = choices(Page(page.view["query"]).send("form", open=True)["form"])
    assert {name: options for name, options in offered(page).items() if options} == dialog


def test_the_form_and_the_players_dialog_offer_the_same_choices():
    page = teacher("labyrinth", mode="party", players="4", embed="0")
    dialog = choices(Page(page.view["query"]).send("form", open=True)["party"]["form"])
    assert {"players", "seat4", "items", "multiplications", "minutes"} <= dialog.keys()
    assert {name: offered(page)[name] for name in dialog} == dialog


def test_the_form_follows_another_tab():
    page = teacher("labyrinth")
    other = page.second_tab()
    other.send("set", name="seed", value="x")
    assert page.send("set", name="pushes", value="0")["query"] == "game=labyrinth&embed=1&pushes=0&seed=x"


@settings(max_examples=25)
@given(st.sampled_from(list(ACTIVITIES)), st.data())
def test_every_link_that_the_form_makes_opens_without_a_note(activity, data):
    page = teacher(activity)
    for _ in range(6 if offered(page) else 0):
        name, options = data.draw(st.sampled_from(list(offered(page).items())))
        page.send("set", name=name, value=data.draw(st.sampled_from(list(options) or ["a b&c"])))
    student = Page(page.view["frameQuery"])
    assert (student.frame["route"], student.notes) == (activity, [])
