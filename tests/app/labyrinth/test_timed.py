import json

import pytest

from nonsingular.labyrinth.edition1.score import HINT_COST, seconds_for
from nonsingular.labyrinth.hints import find_hint
from nonsingular.slices import finish
from tests.app.driver import Page
from tests.app.labyrinth.playing import (
    collect_first_item,
    corridor,
    cues,
    game_of,
    open_game,
    picture,
    play,
    solve,
    typed,
)

LEVEL_MS = 1000 * seconds_for(1)


def time_left(page, which="levelEnds"):
    clock = page.frame["clock"]
    return page.view[which] - clock["banked"] - (0 if clock["since"] is None else page.now - clock["since"])


def test_a_link_opens_on_a_running_timed_board():
    page = open_game()
    assert (page.view["mode"], page.view["live"], page.view["items"]) == ("timed", True, 6)
    page.wait(5000)
    assert time_left(page) == LEVEL_MS - 5000


def test_in_a_frame_the_clock_waits_and_the_board_is_hidden_until_start():
    page = corridor("", framed=True)
    page.send("allowance", value="1")
    view = page.wait(2 * LEVEL_MS)
    assert (view["scene"], view["begun"], time_left(page)) == (None, False, LEVEL_MS)
    assert page.send("resume")["scene"]


def test_practice_has_no_clock_and_is_never_hidden():
    page = corridor(framed=True)
    view = page.send("hidden")
    assert (page.frame["clock"], view["levelEnds"], view["live"]) == (None, None, True)


@pytest.mark.parametrize("event", ["pause", "hidden"])
def test_a_pause_stops_the_clock_and_gives_nothing_of_the_board_away(event):
    page = corridor("")
    play(page, "B*4,3", "preview A*4,3")
    page.wait(3000)
    page.send(event)
    view = page.wait(2 * LEVEL_MS)
    assert not any(view[part] for part in ("scene", "equation", "reading", "log", "spare", "detail"))
    assert view["status"] == "Paused."
    for command, cause in (("square 4,3", "hidden"), ("preview A*4,3", "paused"), ("hint", "paused")):
        typed(page, command)
        assert cause in page.problem
    assert page.send("pause")["live"]
    assert time_left(page) == LEVEL_MS - 3000


def test_a_reload_loses_nothing_and_gains_no_time():
    page = open_game()
    play(page, "C*2,2", "end", "push left 3")
    page.wait(70_500)
    before = page.view
    after = page.reload()
    assert (picture(page), after["log"], after["turn"]) == (before["scene"]["picture"], before["log"], 2)
    assert time_left(page) == LEVEL_MS - 70_500
    assert page.send("undo")["pushesLeft"] == 2


def test_a_second_tab_follows_the_moves_and_the_clock_of_the_first():
    first = corridor("")
    second = corridor("", storage=dict(first.storage))
    second.send("hidden")
    play(first, "B*4,3")
    first.wait(9000)
    first.send("hidden")
    second.send("storage", changes=first.storage)
    second.send("resume")
    assert (picture(second), time_left(second)) == (first.send("resume")["scene"]["picture"], LEVEL_MS - 9000)


def test_the_next_level_is_prepared_in_play_and_has_less_time():
    page = open_game("seed=a")
    page.wait(20_000)
    result = solve(page)["result"]
    assert dict(result["points"]) == {
        "Items": 600,
        "Few multiplications": 600,
        "Few turns": 200,
        "Speed": 193,
        "This level": 1593,
    }
    assert page.emitted("result") == [{"type": "result", "finished": False, "score": 1593, "percent": 20}]
    assert "item" in cues(page) and cues(page)[-1] == "win"
    page.wait(LEVEL_MS)
    page.send("end_turn")
    assert page.problem == "This level has ended."
    view = page.send("next", settle=False)
    assert (view["label"], view["score"], view["par"]) == ("Level 2", 1593, 7)
    assert time_left(page) == 1000 * seconds_for(2) < LEVEL_MS


def test_a_level_that_is_not_ready_opens_with_its_whole_time_unless_the_player_has_left():
    page = open_game("seed=a")
    solve(page)
    page.send("open", query=page.query, settle=False)
    assert page.send("next", settle=False)["result"]["onward"] == "Making the level…"
    assert page.send("hidden")["result"]["onward"] == "Next level"
    page.send("open", query=page.query, settle=False)
    page.send("next", settle=False)
    page.now += 5000
    assert (page.send("work")["label"], time_left(page)) == ("Level 2", 1000 * seconds_for(2))


def test_the_game_ends_when_time_is_up_and_enters_the_list_under_a_name():
    page = open_game("seed=a")
    collect_first_item(page)
    result = page.wait(LEVEL_MS)["result"]
    assert (result["heading"], cues(page)[-1]) == ("Time is up", "timeup")
    assert page.emitted("result")[-1]["finished"]
    page.send("name", name="  <b>Student A</b> ")
    [row] = page.open("page=scores")["standard"]
    assert (row["name"], row["score"], row["tags"]) == ("<b>Student A</b>", 100, ["seed a"])
    assert page.open("game=labyrinth&seed=a")["result"]["standing"]["own"] == row
    view = page.send("new_game")
    assert (view["score"], game_of(page).attempt, time_left(page)) == (0, 2, LEVEL_MS)
    assert len(page.open("page=scores")["standard"]) == 1


def test_a_move_that_arrives_after_the_deadline_does_not_count():
    page = corridor("")
    play(page, "A*4,3")
    page.now += LEVEL_MS
    view = page.send("fetch")
    assert (view["result"]["heading"], view["collected"], page.problem) == (
        "Time is up",
        0,
        "The time is up.",
    )


def test_a_score_shows_every_unusual_rule_except_extra_time():
    storage = {}
    for query in ("", "preview=off", "time=1.5", "time=off&pushes=1", "minutes=20"):
        play(corridor(query, storage=storage, entropy=query), "A*4,3", "go item")
    play(corridor(storage=storage), "A*4,3", "go item")
    lists = Page("page=scores", storage).view
    assert sorted(row["tags"][:-1] for row in lists["standard"]) == [[], [], ["1 push"], ["20 minutes"]]
    assert [row["tags"] for row in lists["expert"]] == [["one chosen level"]]


def test_the_list_is_ordered_by_score_and_keeps_an_abandoned_game():
    page = open_game("seed=a")
    collect_first_item(page)
    page.send("new_game")
    solve(page)
    assert page.send("stop")["result"]["heading"] == "Game over"
    assert [row["score"] for row in page.view["result"]["standing"]["rows"]] == [1600, 100]


def test_a_hint_comes_in_three_steps_each_paid_for_once():
    page = corridor("")
    first = page.send("hint")
    assert first["status"].startswith("Hint: change square 4,3.")
    assert (first["scene"]["marks"], first["scene"]["route"]) == ([{"kind": "hint", "from": [4, 3]}], [])
    second = page.send("hint")["status"]
    assert "at square 4,3, with Multiply" in second
    assert page.reload()["status"] == second
    third = page.send("hint")
    assert (third["scene"]["route"][-1], third["hint"]["more"]) == ([8, 10], False)
    page.send("hint")
    assert "the path is open" in play(page, "A*4,3", "hint")["status"]
    assert dict(page.send("fetch")["result"]["points"])["Hints"] == -3 * HINT_COST


def test_a_whole_hint_stays_on_show_for_nothing_while_it_is_followed():
    page = corridor("")
    play(page, "A*4,4")
    route = play(page, "right", "hint", "hint", "hint")["scene"]["route"]
    products = finish(find_hint(game_of(page).play.state)).multiplications
    assert len(products) > 1
    for move in ("end", *products):
        assert play(page, move)["scene"]["route"] == route
    assert "the path is open" in page.view["status"]
    assert (game_of(page).hints, play(page, "D*1,1")["scene"].get("route")) == (3, None)


@pytest.mark.parametrize("event", ["end_turn", "hidden"])
def test_a_hint_that_comes_too_late_to_be_shown_is_not_charged(event):
    page = corridor("")
    page.send("hint", settle=False)
    page.send(event)
    assert "Hint" not in page.send("resume")["status"]
    assert game_of(page).hints == 0


def test_hints_are_free_in_practice_and_say_when_the_turn_must_end_first():
    page = corridor()
    assert "end the turn, then" in play(page, "right", "hint")["status"]
    assert "Hints" not in dict(play(page, "end", "A*4,3", "go item")["result"]["points"])


@pytest.mark.parametrize("how", [{"query": "hints=off"}, {"query": "", "answers": False}])
def test_without_hints_python_gives_neither_a_hint_nor_the_solution(how):
    page = corridor(**how)
    assert page.send("hint")["hint"] is None
    assert "no hints" in page.problem
    assert not play(page, "A*4,3", "go item")["result"]["hasSolution"]
    assert page.send("solution")["solution"] is None
    assert "does not show solutions" in page.problem


def test_the_par_solution_can_be_stepped_through_once_the_level_has_ended():
    page = open_game("seed=a&mode=practice")
    page.send("solution")
    assert "once the level has ended" in page.problem
    solve(page)
    assert page.send("solution")["solution"]["heading"].startswith("Par: 6 multiplications")
    assert page.send("step", by=1)["solution"]["scene"]["motion"]
    end = page.send("step", by=999)["solution"]
    assert (end["index"], end["multiplications"], end["scene"]["picture"]["collected"]) == (end["last"], 6, 6)
    assert page.send("close_solution")["solution"] is None


def test_a_level_can_be_kept_and_linked_but_not_while_its_clock_matters():
    page = open_game("seed=a")
    start = picture(page)
    assert page.send("keep", name="Mine")["keep"] is None
    assert "cannot be kept" in page.problem
    query = solve(page)["keep"]["query"]
    page.send("keep", name="Mine")
    view = page.open(query)
    assert (picture(page), view["label"], view["par"], view["mode"]) == (start, "Mine", 6, "practice")
    assert corridor("mode=practice&embed=1").view["keep"] is None


def test_only_a_level_without_a_clock_can_be_restarted():
    practice, timed = corridor(), corridor("")
    play(practice, "B*4,3", "end")
    assert practice.send("retry")["multiplications"] == 0
    timed.send("retry")
    assert "cannot be started again" in timed.problem


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("level=1abc", "damaged or cut short"),
        ("mode=daily&date=31.01.2030", "year, month and day"),
        ("mode=daily&seed=x", "“seed” has no meaning in the daily mode"),
        ("minutes=0", "from 1 to 180"),
    ],
)
def test_a_faulty_link_gets_a_note_that_names_the_cause(query, cause):
    assert cause in open_game(query).notes[0]


@pytest.mark.parametrize(
    "damage",
    [{"actions": "go 1,1"}, {"actions": "next"}, {"levels": []}, {"names": 3}, {"link": ""}, {"format": 2}],
    ids=str,
)
def test_a_damaged_save_is_set_aside_and_a_new_game_begins(damage):
    page = corridor()
    [key] = [key for key in page.storage if "labyrinth-game" in key]
    page.storage[key] = damaged = json.dumps(json.loads(page.storage[key]) | damage)
    assert page.reload()["live"]
    assert "set aside" in page.notes[0]
    assert [json.loads(text)["text"] for key, text in page.storage.items() if ":aside:" in key] == [damaged]
