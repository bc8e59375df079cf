import numpy as np

from tests.app.driver import Page


def times(left, right):
    return (np.array(left) @ np.array(right) % 3).flatten().tolist()


def at_exercise(number, task="product"):
    page = Page(f"page=trainer&seed=test&task={task}")
    for _ in range(1, number):
        page.send("next")
    return page


def test_right_products_count_and_show_the_other_order():
    page, sides = at_exercise(1), set()
    for number in range(1, 13):
        left, right = page.view["product"]["factors"]
        sides.add(page.view["product"]["names"].index("S"))
        view = page.send("product", entries=times(left, right))
        assert view["tally"] == f"{number} of {number} right first time"
        assert np.array(view["solved"][1]["product"]).flatten().tolist() == times(right, left)
        assert ("commute" if number == 1 else "order matters") in view["status"]
        assert bool(view["differing"]) == (number > 1)
        page.send("next")
    assert sides == {0, 1}


def test_a_wrong_entry_shows_its_row_times_column_working():
    page = at_exercise(1)
    assert page.view["product"]["factors"] == [[[2, 0], [0, 2]], [[2, 2], [0, 1]]]
    right = times(*page.view["product"]["factors"])
    [step] = page.send("product", entries=[right[0], 0, *right[2:]])["working"]
    assert step["heading"] == "Row 1 of A times column 2 of S"
    assert step["sum"] == "2·2 + 0·1 = 4, which is 1 modulo 3, not 0."
    assert step["lit"] == [[0, 1], [1, 3]]
    page.reload()
    assert page.send("product", entries=right)["tally"] == "0 of 1 right first time"


def test_multiplying_in_the_other_order_is_recognised():
    page = at_exercise(2)
    left, right = page.view["product"]["factors"]
    assert page.send("product", entries=times(right, left))["status"].startswith(
        "That is S·B, the other order."
    )


def test_an_unfinished_answer_is_refused_and_does_not_count():
    page = at_exercise(1)
    page.send("product", entries=[1, None, 0, 0])
    assert page.problem == "unfinished"
    assert (
        page.send("product", entries=times(*page.view["product"]["factors"]))["tally"]
        == "1 of 1 right first time"
    )
    page.send("task", task="factor")
    page.send("factor", matrix="", side="left")
    assert page.problem == "nothing_chosen"


def test_just_the_matrices_and_sides_that_give_the_target_are_accepted():
    for number in (1, 2, 5):
        posed, statuses = at_exercise(number, "factor").view["factor"], []
        target = np.array(posed["target"]).flatten().tolist()
        for name, rows in posed["matrices"].items():
            for side, factors in (("left", (rows, posed["square"])), ("right", (posed["square"], rows))):
                view = at_exercise(number, "factor").send("factor", matrix=name, side=side)
                assert bool(view["solved"]) == (times(*factors) == target)
                assert len(view["working"]) == sum(np.array(times(*factors)) != target)
                statuses.append(view["status"])
        assert any(status.startswith("Right") for status in statuses)
        assert any("wrong side" in status for status in statuses) == (number > 1)


def test_a_reload_keeps_the_exercise_and_starting_again_does_not():
    page = Page("page=trainer")
    second = page.send("next")
    assert page.reload() == second
    assert (page.send("restart")["number"], page.view["tally"]) == (1, "")


def answer(page, count):
    for _ in range(count):
        page.send("product", entries=times(*page.view["product"]["factors"]))
        page.send("next")
    return page.view


def test_starting_again_can_be_undone_even_after_a_double_tap():
    page = Page("page=trainer")
    before = answer(page, 3)
    assert page.double_press("restart")["tally"] == ""
    assert page.frame["undo"]
    assert page.send("restore") == before == page.reload()


def test_a_reload_keeps_the_task():
    page = Page("page=trainer")
    posed = page.send("task", task="factor")
    assert (posed["task"]["value"], page.reload()) == ("factor", posed)


def test_each_task_keeps_its_own_tally():
    page = Page("page=trainer")
    before = answer(page, 2)
    assert page.send("task", task="factor")["tally"] == ""
    assert page.send("task", task="product") == before


def test_an_older_tab_follows_the_tally():
    older = Page("page=trainer")
    answer(older, 1)
    newer = older.second_tab()
    assert answer(newer, 6)["tally"] == older.view["tally"] == "7 of 7 right first time"
    answer(older, 1)
    assert newer.reload()["tally"] == "8 of 8 right first time"


def test_a_double_tap_on_next_skips_no_exercise():
    page = at_exercise(1)
    page.send("product", entries=times(*page.view["product"]["factors"]))
    view = page.double_press("next")
    assert (view["number"], view["tally"]) == (2, "1 of 1 right first time")


def test_an_open_trainer_lets_another_tab_undo_the_deletion_of_its_progress():
    trainer = Page("page=trainer")
    before = answer(trainer, 2)
    data = trainer.second_tab("page=data")
    data.send("delete_all", kind="trainer")
    data.send("restore")
    assert trainer.reload() == before
