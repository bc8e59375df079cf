import pytest

from tests.app.labyrinth.playing import (
    grade_of,
    handed_in,
    open_game,
    par_moves,
    picture,
    play,
    position_of,
    solve,
)


def test_the_daily_level_depends_on_the_date_alone():
    today = picture(open_game("mode=daily", entropy="a"))
    assert picture(open_game("mode=daily&date=2030-01-31", entropy="b", date="2030-02-05")) == today
    assert picture(open_game("mode=daily", date="2030-02-01")) != today


def test_the_daily_result_is_shared_as_text_that_says_nothing_of_extra_time():
    page = open_game("mode=daily&time=2&id=mine")
    page.send("hint")
    share = solve(page)["card"]["share"]
    assert share["query"] == "game=labyrinth&date=2030-01-31&mode=daily"
    day, moves, points = share["text"].splitlines()
    assert (day, points) == ("Matrix Labyrinth, 2030-01-31", "1,400 points (1 hint)")
    assert moves.startswith("9 multiplications · exactly par · ")
    assert grade_of(page).summary == "2030-01-31: 6 of 6 items, 9 multiplications (par 9)"
    page.send("new_game")
    assert "played before" in solve(page)["card"]["share"]["text"]


def test_midnight_does_not_take_away_a_daily_level_under_way():
    page = open_game("mode=daily")
    play(page, "A*1,1")
    page.browser.date = "2030-02-01"
    assert page.reload()["label"] == "Daily 2030-01-31"
    page.wait(3_601_000)
    assert page.reload()["label"] == "Daily 2030-02-01"


def test_play_again_keeps_the_days_result():
    page = open_game("mode=daily")
    solve(page)
    page.send("new_game")
    play(page, "A*1,1")
    page.reload()
    assert handed_in(page)[1:] == (1400, 100, True)
    page.open("")
    [game] = page.send("more", status="over")["finished"]["games"]
    assert "1,400 points" in page.open(game["query"], clicked=True)["card"]["share"]["text"]


def test_the_link_to_the_daily_level_shows_the_days_result():
    page = open_game("mode=daily")
    card = solve(page)["card"]
    assert page.open("game=labyrinth&mode=daily", clicked=True)["card"] == card


def test_a_level_finished_after_midnight_keeps_its_result_and_leads_to_todays():
    page = open_game("mode=daily")
    first, *rest = par_moves(position_of(page).deal.level)
    play(page, first)
    page.browser.date = "2030-02-01"
    card = play(page, *rest)["card"]
    assert page.reload()["card"] == card
    assert handed_in(page).summary.startswith("2030-01-31: 6 of 6 items")
    assert page.open(card["link"][1], clicked=True)["label"] == "Daily 2030-02-01"
    assert page.open("game=labyrinth&mode=daily&date=2030-01-31", clicked=True)["card"] == card


def test_a_daily_level_under_other_rules_does_not_hide_the_one_that_midnight_interrupted():
    page = open_game("mode=daily")
    play(page, "A*1,1")
    page.browser.date = "2030-02-01"
    page.open("game=labyrinth&mode=daily&preview=off")
    assert page.open("game=labyrinth&mode=daily")["label"] == "Daily 2030-01-31"


@pytest.mark.parametrize("date", ["2030-02-31", "2030-02-29", "2100-02-29", "2030-04-31"])
def test_a_date_that_does_not_exist_is_refused(date):
    page = open_game(f"mode=daily&date={date}")
    assert (page.notes, page.frame["screen"], page.storage) == (["no_such_date"], "home", {})


def test_a_leap_day_has_its_level():
    assert open_game("mode=daily&date=2032-02-29").view["label"] == "Daily 2032-02-29"
