"""The single file and the SCORM package."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from pygame_web.tools.building.cache import from_zip
from pygame_web.tools.building.packages import make_package, read_build
from pygame_web.tools.sources import ROOT
from tests.browser.hosting.games import MATRIXTOE, follow, make_a_move, play_both_games, ready_frame
from tests.browser.play_matrixtoe import play_matrixtoe
from tests.browser.waiting import wait_until, wait_until_ready

COURSE = b"""<!doctype html><title>Course</title><link rel="icon" href="icon.svg">
<script src="scorm12.js"></script><script src="course.js"></script>
<iframe src="index.html" width="800" height="600"></iframe>"""
COURSE_SCRIPT = b"""
window.API = new Scorm12API({logLevel: 5});
window.calls = [];
API.loadFromJSON(JSON.parse(sessionStorage.record ?? "{}"), "");
for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...values) => {
        const result = call(...values);
        calls.push({name, values, error: API.LMSGetLastError()});
        return result;
    };
}"""


@pytest.fixture(scope="module")
def single_file(site_files):
    return make_package(site_files, "single", answers=True, activity="")


@pytest.fixture(scope="module")
def scorm(site_files):
    return from_zip(make_package(site_files, "scorm", answers=True, activity=MATRIXTOE))


@pytest.fixture
def from_disk(new_context, tmp_path):
    def open_file(content):
        path = tmp_path / "my games (1) é.html"
        path.write_bytes(content)
        page = new_context(offline=True).new_page()
        page.goto(path.as_uri())
        return page

    return open_file


def test_the_single_file_is_at_most_7_megabytes_and_plays_both_games_from_disk(single_file, from_disk):
    assert len(single_file) <= 7_000_000
    assert b"Mozilla Public License" in single_file
    page = from_disk(single_file)
    wait_until_ready(page)
    play_both_games(page)


@pytest.mark.long
def test_a_single_file_that_was_cut_short_says_so(single_file, from_disk):
    expect(from_disk(single_file[:-500_000]).locator("#failure")).to_contain_text("incomplete")


@pytest.mark.long
def test_a_single_file_without_answers_opens_on_its_activity_and_no_link_brings_them_back(
    site_files, from_disk
):
    activity = f'{MATRIXTOE}&id="></script>$&'
    page = from_disk(make_package(site_files, "single", answers=False, activity=activity))
    make_a_move(page)
    follow(page, "game=matrixtoe&hints=on&opponent=perfect")
    expect(page.get_by_text("Hints are off")).to_be_visible()


def test_the_manifest_is_at_the_root_and_lists_every_file(scorm):
    manifest = ElementTree.fromstring(scorm["imsmanifest.xml"])
    (resource,) = manifest.iterfind(".//{*}resource")
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert manifest.find(".//{*}item").get("identifierref") == resource.get("identifier")
    assert {file.get("href") for file in resource} == scorm.keys() - {"imsmanifest.xml"}
    assert read_build({"index.html": scorm[resource.get("href")]})["activity"].startswith(MATRIXTOE)


def test_a_scorm_runtime_gets_completion_and_a_score_that_a_later_visit_keeps(scorm, new_host, new_context):
    def record():
        return page.evaluate("[API.cmi.core.lesson_status, API.cmi.core.score.raw]")

    runtime = (ROOT / "node_modules" / "scorm-again" / "dist" / "scorm12.js").read_bytes()
    host = new_host({**scorm, "course.html": COURSE, "course.js": COURSE_SCRIPT, "scorm12.js": runtime})
    page = new_context().new_page()
    page.goto(host.url + "course.html")
    frame = ready_frame(page)
    assert record() == ["incomplete", ""]
    play_matrixtoe(frame)
    wait_until(page, "API.cmi.core.lesson_status === 'completed'")
    assert record() == ["completed", "100"]

    frame.goto("about:blank")
    calls = page.evaluate("calls")
    assert [calls[0]["name"], calls[-1]["name"]] == ["LMSInitialize", "LMSFinish"]
    assert [call for call in calls if call["error"] != "0"] == []
    assert page.evaluate("API.cmi.suspend_data.length") <= 4096

    page.evaluate("""() => {
        localStorage.clear();
        const {lesson_status, score: {raw}} = API.cmi.core;
        sessionStorage.record = JSON.stringify({cmi: {core: {lesson_status, score: {raw}}}});
    }""")
    page.reload()
    frame = ready_frame(page)
    assert record() == ["completed", "100"]
    page.evaluate("addEventListener('message', ({data}) => { window.percent ??= data.percent })")
    follow(frame, "game=matrixtoe&size=3&first=zero&side=zero&opponent=perfect&seed=1")
    play_matrixtoe(frame)
    assert wait_until(page, "window.percent") < 100
    assert record() == ["completed", "100"]
