"""Starting a game never destroys one, and a finished result is kept."""

import json

from tests.app.core.playing import COMPUTER, TWO_PEOPLE, attempt_of, check, hand_in, listed, play, played
from tests.app.driver import Page, upload

WIN, LOSS = "233", "111"


def start_again(page):
    page.application.screen.session.start_again({})
    return page.send("work")


def keys(page):
    return [key for key in page.storage if ":attempt:" in key]


def test_a_link_leads_to_its_latest_attempt_and_the_front_page_to_each():
    page = played(TWO_PEOPLE, "1")
    start_again(page)
    play(page, "3")
    assert Page(TWO_PEOPLE, page.storage).view == [7, 1]
    earlier = page.second_tab("").view["underWay"]["games"][1]
    assert page.open(earlier["query"]) == [9, 1]
    assert (attempt_of(page).number, page.reload()) == (1, [9, 1])


def test_a_link_leads_to_the_attempt_played_last_though_the_devices_clock_was_set_back():
    page = played(TWO_PEOPLE, "1")
    page.browser.now -= 900
    start_again(page)
    assert (page.reload(), attempt_of(page).number) == ([10, 0], 2)


def test_undo_in_an_untouched_game_returns_to_the_one_that_was_left():
    page = played(TWO_PEOPLE, "12")
    start_again(page)
    start_again(page)
    page.reload()
    assert page.send("undo") == [7, 0]
    assert len(keys(page)) == 1


def test_undo_does_not_lead_back_from_a_game_that_has_begun():
    page = played(TWO_PEOPLE, "12")
    start_again(page)
    play(page, "3")
    assert page.send("undo") == [10, 0]
    page.send("undo")
    assert page.problem == "nothing_to_undo"


def test_games_that_were_only_looked_at_neither_pile_up_nor_are_listed():
    page = Page(TWO_PEOPLE)
    start_again(page)
    start_again(page)
    assert (len(keys(page)), listed(page, "underWay"), listed(page, "finished")) == (1, [], [])


def test_a_finished_game_shows_on_a_reload_and_in_a_frame_but_a_press_to_play_starts_the_next():
    page = played(COMPUTER, WIN)
    assert page.reload() == [0, 1]
    assert page.open(f"{COMPUTER}&embed=1", clicked=True) == [0, 1]
    assert page.open(COMPUTER, clicked=True) == [10, 0]
    assert listed(page, "finished") == ["0 left"]
    assert page.open(
        page.second_tab("").send("more", status="over")["finished"]["games"][0]["query"], True
    ) == [0, 1]


def test_a_press_to_play_goes_on_with_a_game_under_way():
    assert played(TWO_PEOPLE, "1").open(TWO_PEOPLE, clicked=True) == [9, 1]


def test_hand_in_offers_the_best_first_and_the_latest_too():
    page = played(COMPUTER, WIN)
    start_again(page)
    play(page, "1")
    code = hand_in(page)
    (best, _), (latest, _) = code["attempts"]["options"]
    assert code["attempts"]["value"] == best
    assert (check(code["text"]).grade.percent, check(code["text"]).record.attempt) == (100, 1)
    code = hand_in(page, latest)
    assert (code["summary"], check(code["text"]).record.attempt) == ("8 left", 2)


def test_hand_in_offers_no_choice_when_this_game_is_as_good_as_any():
    page = played(COMPUTER, WIN)
    start_again(page)
    play(page, WIN)
    code = hand_in(page, "gone")
    assert (len(code["attempts"]["options"]), check(code["text"]).record.attempt) == (1, 2)


def test_a_result_outlives_the_undoing_of_its_last_move():
    page = played(COMPUTER, WIN)
    page.send("undo")
    assert play(page, "1") == 0
    assert page.reload() == [0, 0]
    best = check(hand_in(page)["text"])
    assert (best.grade.percent, best.hints, best.record.attempt) == (100, 0, 1)


def test_an_ending_that_is_undone_and_put_back_is_listed_once():
    page = played(COMPUTER, LOSS)
    for _ in range(3):
        page.send("undo")
        page.send("redo")
    assert listed(page, "finished") == ["0 left"]


def test_a_save_whose_moves_break_the_rules_is_set_aside_and_the_one_before_opens():
    page = played(TWO_PEOPLE, "1")
    start_again(page)
    play(page, "2")
    key = max(keys(page))
    page.storage[key] = json.dumps(json.loads(page.storage[key]) | {"actions": "7"})
    assert (page.reload(), page.notes) == ([9, 1], ["stored_damaged"])
    assert any(":aside:" in key for key in page.storage)


def test_a_save_under_another_games_key_is_set_aside():
    page = played(TWO_PEOPLE, "1")
    (key,) = keys(page)
    other = Page(COMPUTER, {key.replace(TWO_PEOPLE, COMPUTER): page.storage[key]})
    assert (other.view, other.notes) == ([10, 0], ["stored_damaged"])


def test_an_export_of_an_earlier_or_a_later_stage_of_a_game_leaves_no_second_copy():
    def imported(page, other):
        other.send("export_data")
        return page.send("import_data", file=upload(other.emitted("download")[-1]["text"].encode()))

    laptop, phone = played(TWO_PEOPLE, "1"), Page(TWO_PEOPLE, entropy="phone")
    assert imported(phone, laptop) == [9, 1]
    play(phone, "2")
    assert (imported(phone, laptop), imported(laptop, phone)) == ([7, 0], [7, 0])
    assert not any(":aside:" in key for key in (*laptop.storage, *phone.storage))


def test_copies_that_went_different_ways_are_both_kept():
    laptop = played(TWO_PEOPLE, "1")
    phone = Page(TWO_PEOPLE, dict(laptop.storage))
    play(laptop, "2")
    play(phone, "33")
    laptop.send("export_data")
    phone.send("import_data", file=upload(laptop.emitted("download")[-1]["text"].encode()))
    texts = "".join(phone.storage.values())
    assert ("1;2" in texts, "1;3;3" in texts) == (True, True)


def test_undo_in_a_game_under_way_makes_no_copy():
    page = played(TWO_PEOPLE, "12")
    page.send("undo")
    assert len(keys(page)) == 1
