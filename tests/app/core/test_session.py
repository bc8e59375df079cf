"""A game on screen: its clock, its computer seat and other tabs."""

from tests.app.core.playing import COMPUTER, TIMED, TWO_PEOPLE, attempt_of, check, hand_in, play, played
from tests.app.driver import Page, upload


def is_running(page):
    return page.frame["clock"]["since"] is not None


def cues(page):
    return [effect["name"] for effect in page.emitted("cue")]


def test_the_clock_goes_on_from_its_reading_after_a_reload():
    page = Page(TIMED)
    page.wait(12_345)
    page.reload()
    assert (page.elapsed, is_running(page), page.frame["clock"]["alarm"]) == (12_345, True, 60_000)


def test_the_record_keeps_the_time_if_the_clocks_reading_is_lost():
    page = Page(TIMED)
    page.wait(12_345)
    page.send("play", move="1")
    del page.storage[page.frame["clock"]["key"]]
    page.reload()
    assert page.elapsed == 12_000


def test_a_pause_outlives_a_reload_and_takes_no_move():
    page = played(TIMED, "1")
    page.send("pause")
    page.wait(100_000)
    page.reload()
    assert (page.send("play", move="1"), page.problem, page.elapsed) == ([9, 1], "paused", 500)
    page.send("resume")
    page.reload()
    assert is_running(page)


def test_hiding_the_tab_pauses_but_leaving_the_screen_only_stops_the_clock():
    page = played(TIMED, "1")
    page.open("")
    page.wait(100_000)
    page.open(TIMED)
    assert (page.elapsed, is_running(page)) == (500, True)
    page.send("hidden")
    assert (attempt_of(page).paused, is_running(page)) == (True, False)


def test_in_a_frame_the_clock_waits_to_be_started():
    page = Page(TIMED, framed=True)
    page.wait(100_000)
    page.send("resume")
    page.wait(1000)
    assert (page.elapsed, attempt_of(page).record().actions) == (1000, "")


def test_a_game_without_a_limit_has_no_clock_and_no_pause_but_its_moves_are_timed():
    page = Page(TWO_PEOPLE, framed=True)
    page.wait(3000)
    page.send("hidden")
    page.wait(50_000)
    play(page, "111")
    assert (page.frame["clock"], attempt_of(page).record().actions) == (None, "3:1;1;1:1")


def test_time_runs_out_once_and_the_result_is_reported():
    page = played(TIMED, "1")
    page.wait(90_000)
    page.send("play", move="1")
    assert (page.problem, cues(page), is_running(page)) == ("time_is_up", ["timeup"], False)
    assert [result["finished"] for result in page.emitted("result")] == [True]
    page.reload()
    assert (attempt_of(page).ending, is_running(page)) == ("time", False)


def test_a_move_that_arrives_after_the_deadline_is_too_late_though_no_tick_came():
    page = Page(TIMED)
    page.browser.now += 60_000
    assert (page.send("play", move="1"), page.problem) == ([10, 0], "time_is_up")


def test_an_ending_has_its_cue():
    won, stopped = played(TWO_PEOPLE, "3331"), played(TWO_PEOPLE, "1")
    stopped.send("stop")
    assert (cues(won), cues(stopped)) == (["win"], ["lose"])


def test_a_chosen_allowance_is_in_the_result_and_carries_over_to_the_next_game():
    page = played(TIMED, "1")
    page.send("allowance", value="2")
    assert check(hand_in(page)["text"]).allowance == "2"
    page.application.screen.session.start_again({})
    assert attempt_of(page).record().actions == "time 2"
    page.reload()
    assert page.frame["clock"]["alarm"] == 120_000


def test_a_paused_tab_takes_the_time_that_another_has_used():
    first = Page(TIMED)
    first.send("pause")
    second = first.second_tab()
    second.send("resume")
    second.wait(41_000)
    second.close()
    first.send("resume")
    assert (first.elapsed, is_running(first)) == (41_000, True)


def test_another_games_clock_is_not_followed():
    first = Page(TIMED)
    first.send("pause")
    first.second_tab(f"{TIMED}&pile=5").wait(41_000)
    assert first.elapsed == 0


def test_tabs_follow_each_others_moves():
    first = played(TWO_PEOPLE, "1")
    second = first.second_tab()
    play(second, "2")
    assert (play(first, "3"), second.view) == (4, [4, 1])


def test_the_computer_waits_while_the_game_is_paused():
    page = Page(f"{COMPUTER}&minutes=1")
    page.send("play", move="1")
    page.send("pause")
    assert page.wait(5000) == [9, 1]
    page.send("resume")
    assert page.wait(400) == [8, 0]


def test_the_computer_does_not_answer_a_move_that_was_taken_back():
    page = Page(COMPUTER)
    page.send("play", move="1")
    page.send("undo")
    assert page.wait(5000) == [10, 0]


def test_the_computer_answers_after_a_reload():
    page = Page(COMPUTER)
    page.send("play", move="1")
    page.reload()
    assert page.wait(400) == [8, 0]


def test_a_tab_that_only_follows_leaves_the_computers_move_to_the_other_for_a_while():
    first = Page(COMPUTER)
    second = first.second_tab()
    second.send("play", move="1")
    second.close()
    assert first.wait(2000) == [9, 1]
    assert first.wait(2000) == [8, 0]


def test_an_earlier_reading_of_the_clock_is_not_followed():
    page = Page(TIMED)
    page.wait(1000)
    key = page.frame["clock"]["key"]
    earlier = page.storage[key]
    page.wait(9000)
    page.send("storage", changes={key: earlier})
    assert page.elapsed == 10_000


def test_starting_again_stops_the_clock_of_the_game_that_is_left_but_records_no_pause():
    page = played(TIMED, "1")
    left = attempt_of(page)
    page.send("tick")
    page.application.screen.session.start_again({})
    page.send("tick")
    page.wait(5000)
    page.send("undo")
    assert (page.view, page.elapsed, left.record().actions) == ([9, 1], 500, "1")


def test_the_pause_of_a_game_that_undo_returns_to_outlives_a_reload():
    page = played(TIMED, "1")
    page.application.screen.session.start_again({})
    page.send("undo")
    assert not is_running(page)
    assert (page.reload(), is_running(page)) == ([9, 1], False)


def test_an_import_gives_no_time_back():
    def imported(page, other):
        other.send("export_data")
        page.send("import_data", file=upload(other.emitted("download")[-1]["text"].encode()))

    laptop, phone = played(TIMED, "1"), Page(entropy="phone")
    laptop.send("pause")
    imported(phone, laptop)
    laptop.send("resume")
    laptop.wait(40_000)
    laptop.send("pause")
    phone.wait(100_000)
    phone.open(TIMED)
    phone.send("resume")
    phone.wait(1000)
    phone.send("pause")
    imported(laptop, phone)
    laptop.reload()
    assert laptop.elapsed == 40_500
