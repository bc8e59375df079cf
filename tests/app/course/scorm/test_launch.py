"""What a package reports, and how a student's work travels through the course."""

import json

import pytest

from nonsingular.chance import Chance
from pygame_web.app.core import ATTEMPT
from pygame_web.app.course.scorm.suspend_data import Suspended, read_suspended
from pygame_web.app.shell.manifest import manifests
from pygame_web.tools.sources import ROOT
from tests.app.core.toy import MANIFEST, Counters
from tests.app.course.scorm import launching
from tests.app.course.scorm.launching import carried, report
from tests.app.driver import Page, upload

ACTIVITY = "game=counters&pile=10"


class Marathon(Counters):
    """It never ends, takes any text for a move, and earns a percent for each."""

    def start(self):
        return 0

    def apply(self, count, move, moment):
        return count + 1

    def seat(self, count):
        return 0

    def grade(self, count):
        grade = yield from super().grade(super().start())
        return grade._replace(score=count, percent=min(100, count), finished=count >= 100)


@pytest.fixture
def toys(monkeypatch):
    marathon = MANIFEST._replace(route="marathon", keyword="page", game=f"{__name__}:Marathon")
    for manifest in MANIFEST, marathon:
        monkeypatch.setitem(manifests(), manifest.route, manifest)


def launch(activity=ACTIVITY, *others, **facts):
    return launching.launch(activity, *others, **facts)


def play(page, *moves):
    for move in moves:
        page.wait(1000)
        page.send("play", move=move)
    return page


def attempts(page):
    """The moves of each that has begun."""
    stored = (ATTEMPT.open(text) for key, text in page.storage.items() if key.startswith(ATTEMPT.prefix))
    moves = ([move for _second, move in each.record.timed_actions()] for each in stored)
    return sorted(filter(None, moves))


def noise(count, seed="noise"):
    chance = Chance(seed)
    return [chance.token(40) for _ in range(count)]


def test_opening_the_package_reports_no_mark_and_no_work(toys):
    page = launch()
    assert (report(page)["percent"], carried(page)) == (None, None)


def test_work_in_progress_is_reported_as_its_code_would_be_marked(toys):
    page = play(launch("page=marathon"), *"abc")
    assert (report(page)["percent"], report(page)["finished"]) == (3, False)
    assert report(play(page, *"x" * 97))["finished"]


def test_the_best_attempt_is_reported_whatever_is_on_screen_and_again_on_reopening(toys):
    page = play(launch(), "3", "3", "1", "2", "1")
    page.open(ACTIVITY, clicked=True)
    play(page, "1")
    for each in page, launch(storage=page.storage, query="page=data"):
        assert (report(each)["percent"], report(each)["finished"]) == (100, True)


def test_only_the_packages_own_activity_earns_its_mark(toys):
    page = launch()
    assert page.frame["markedInCourse"]
    page.open("game=counters&pile=1")
    assert (report(play(page, "1"))["percent"], page.frame["markedInCourse"]) == (None, False)


def test_a_package_without_an_activity_reports_any_game(toys):
    assert report(play(launch("", query="game=counters&pile=1"), "1"))["percent"] == 100


def test_a_link_that_its_screen_makes_more_exact_is_still_the_activity():
    page = launch("game=labyrinth&mode=daily")
    assert page.application.screen.link["date"]
    assert page.frame["markedInCourse"]


def test_the_name_and_id_are_the_courses_whatever_is_typed(toys):
    page = launch(name="N" * 255)
    page.send("hand_in", name="Student B", student="id-B")
    assert (page.frame["settings"]["name"], page.frame["settings"]["student"]) == ("N" * 60, "id-A")


def test_an_import_does_not_put_another_name_on_the_code(toys):
    page, other = launch(), Page(ACTIVITY)
    other.wait(5000)
    other.send("hand_in", name="Student B", student="id-B")
    other.send("export_data")
    page.send("import_data", file=upload(other.emitted("download")[-1]["text"].encode()))
    page.send("hand_in", name="Student B", student="id-B")
    assert (page.frame["settings"]["name"], page.frame["settings"]["student"]) == ("A, Student", "id-A")


def test_a_review_shows_the_students_work_and_reports_nothing(toys):
    review = launch(counts=False, earlier=play(launch(), "3").storage)
    assert attempts(review) == [["3"]]
    assert not play(review, "3", "1", "2", "1").emitted("report")
    assert not review.emitted("claimed")


def test_work_goes_to_another_device_and_back_whatever_their_clocks_say(toys):
    laptop = launch()
    laptop.wait(10**9)
    phone = play(launch(device="phone", suspended=carried(play(laptop, "1"))), "2")
    back = launch(storage=laptop.storage, suspended=carried(phone))
    assert (attempts(back), back.view[0], back.notes) == ([["1", "2"]], 7, [])


def test_older_suspend_data_changes_nothing(toys):
    page = launch()
    older = carried(play(page, "1"))
    before = dict(play(page, "2").storage)
    assert launch(storage=page.storage, suspended=older).storage == before


def test_a_game_that_went_two_ways_is_kept_both_ways_and_no_more(toys):
    laptop = play(launch(), "1")
    phone = play(launch(device="phone", suspended=carried(laptop)), "2")
    play(laptop, "3", "3")
    for receiver, sender in [(laptop, phone), (phone, laptop)] * 2:
        receiver.send("suspended", text=carried(sender), unsent=False)
    assert attempts(laptop) == attempts(phone) == [["1", "2"], ["1", "3", "3"]]


def test_a_report_that_the_page_held_back_is_made_again(toys):
    page = play(launch(), "1")
    for unsent in False, True:
        before = len(page.emitted("report"))
        page.send("suspended", text=carried(page), unsent=unsent)
        assert len(page.emitted("report")) == before + unsent


def test_other_work_of_the_visit_travels_too_but_not_that_of_other_activities(toys):
    storage = play(Page("game=counters&pile=29"), "3").storage
    page = launch(storage=storage)
    page.open("game=counters&pile=20")
    phone = launch(device="phone", suspended=carried(play(page, "2")))
    assert attempts(phone) == attempts(launch(device="tablet", suspended=carried(phone))) == [["2"]]


def test_a_record_that_cannot_fit_travels_in_part_and_both_devices_say_so(toys):
    moves = noise(150)
    laptop = play(launch("page=marathon"), *moves)
    assert (report(laptop)["whole"], report(laptop)["percent"]) == (False, 100)
    assert 4000 < len(carried(laptop)) < 4096
    phone = launch("page=marathon", device="phone", suspended=carried(laptop))
    assert (attempts(phone), phone.notes) == ([moves[: phone.view]], ["suspended_in_part"])
    assert phone.view > 50
    assert attempts(launch("page=marathon", laptop.storage, suspended=carried(phone))) == [moves]


def test_long_writing_gives_way_to_moves_and_is_still_there_on_return(toys):
    laptop, essay = launch("page=marathon"), " ".join(noise(150))
    laptop.application.screen.session.choose(essay=essay, name="A")
    phone = play(launch("page=marathon", device="phone", suspended=carried(play(laptop, "a"))), "b")
    assert phone.application.screen.session.attempt.choices == {"name": "A"}
    back = launch("page=marathon", laptop.storage, suspended=carried(phone))
    assert (back.view, back.application.screen.session.attempt.choices["essay"]) == (2, essay)


def test_the_latest_and_the_best_attempt_travel_before_the_others(toys):
    page = launch("page=marathon")
    for number, length in enumerate((30, 25, 25, 25, 25, 25, 20)):
        page.application.screen.session.start_again({})
        play(page, *noise(length, seed=str(number)))
    lengths = [len(moves) for moves in attempts(launch("page=marathon", suspended=carried(page)))]
    assert {30, 20} <= set(lengths)
    assert len(lengths) < 7


@pytest.mark.parametrize("text", ["x", "NS1:", "NS1:é", "NS1:eNo", Suspended({}).text()[:-8], '{"a": 1}'])
def test_damaged_suspend_data_is_reported_and_replaced(toys, text):
    page = play(launch(suspended=text), "1")
    assert (page.notes, len(read_suspended(carried(page)).stored)) == (["suspended_damaged"], 1)


def test_suspend_data_of_a_newer_version_is_left_alone(toys):
    page = play(launch(suspended="NS2:abc"), "1")
    assert (page.notes, carried(page), report(page)["percent"]) == (["suspended_newer"], None, 0)


def test_suspend_data_of_format_1_opens():
    text = (ROOT / "tests/app/course/scorm/suspend-data-1.txt").read_text(encoding="ascii")
    assert report(launch("game=matrixtoe&first=one&size=2", suspended=text))["percent"] == 100


def test_earlier_work_earns_nothing_until_the_student_says_that_it_is_theirs(toys):
    earlier = play(Page(ACTIVITY), "3", "3", "1", "2", "1")
    earlier.send("hand_in", name="Student B", student="")
    page = launch(earlier=earlier.storage)
    assert "Student B" in page.frame["earlierWork"]
    assert report(page)["percent"] is None
    page.send("earlier_work", mine=True)
    assert (report(page)["percent"], page.view[0], page.frame["earlierWork"]) == (100, 0, "")
    assert page.frame["settings"]["name"] == "A, Student"
    assert page.emitted("claimed")[0]["keys"] == [key for key in earlier.storage if "attempt:" in key]


def test_work_that_is_not_the_students_is_left_and_not_offered_again(toys):
    earlier = play(Page(ACTIVITY), "3").storage
    page = launch(earlier=earlier)
    page.send("earlier_work", mine=False)
    assert (attempts(page), page.emitted("claimed")) == ([], [])
    assert not launch(storage=page.storage, earlier=earlier).frame["earlierWork"]


def test_the_work_of_other_activities_is_not_offered(toys):
    assert not launch(earlier=play(Page("game=counters&pile=29"), "3").storage).frame["earlierWork"]


def test_a_game_that_the_first_release_stored_is_offered_and_taken_whole():
    released = json.loads((ROOT / "tests/released/storage.json").read_text(encoding="utf-8"))["stored"]
    page = launch("game=matrixtoe&first=one&size=2", earlier=released)
    page.send("earlier_work", mine=True)
    assert (report(page)["percent"], report(page)["finished"]) == (100, True)
    assert "nonsingular:matrixtoe-game:game=matrixtoe&first=one&size=2" in page.emitted("claimed")[0]["keys"]


def test_a_frame_posts_each_new_best_of_an_activity_that_has_no_end(toys):
    page = play(Page("page=marathon", framed=True), *"ab")
    page.send("undo")
    page.application.screen.session.start_again({})
    play(page, *"abc")
    assert [result["percent"] for result in page.emitted("result")] == [1, 2, 3]
