"""Pyodide's wasm-gc trampoline crashed tabs on iOS 18, so no worker on Apple's WebKit may use it."""

import base64
import hashlib

import pytest

from pygame_web.tools.building.packages import make_package
from tests.browser.bare_worker import asset_url
from tests.browser.hosting.games import MATRIXTOE, play_both_games, wait_until_offline_ready
from tests.browser.waiting import wait_until_ready

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
APPLE = {
    "iPhone": f"{IPHONE} Version/18.3 Mobile/15E148 Safari/604.1",
    "iPad": f"Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) {WEBKIT} Version/18.3 Mobile/15E148 Safari/604.1",
    "iPad as Mac": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15",
    "Chrome on iOS": f"{IPHONE} CriOS/133.0.6943.120 Mobile/15E148 Safari/604.1",
    "Firefox on iOS": f"{IPHONE} FxiOS/135.0 Mobile/15E148 Safari/605.1.15",
}
HOW_STARTED = "performance.getEntriesByName('engine-started')[0].detail"

SPY = b"""console.log("spy: worker");
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(Instance, parts) {
    const made = new Instance(...parts);
    if (made.exports.trampoline_call) console.log("spy: trampoline");
    return made;
}});
"""


@pytest.fixture(scope="module")
def spied_files(site_files):
    """The site with workers that log when they start, and when they instantiate the trampoline."""
    url = asset_url(site_files, "worker.js")
    files = {**site_files, url: SPY + site_files[url]}
    old, new = (base64.b64encode(hashlib.sha256(each[url]).digest()) for each in (site_files, files))
    return {**files, "service-worker.js": files["service-worker.js"].replace(old, new)}


def spied_page(context):
    page, heard = context.new_page(), []
    page.on("console", lambda message: heard.append(message.text))
    return page, lambda: (heard.count("spy: worker"), heard.count("spy: trampoline"))


@pytest.mark.parametrize(
    "device",
    [
        "iPad as Mac",
        *(pytest.param(each, marks=pytest.mark.long) for each in [*APPLE, "Chromium"] if "Mac" not in each),
    ],
)
def test_only_apple_goes_without_the_trampoline_and_plays_on_every_visit(
    device, spied_files, new_host, new_context
):
    context = new_context(service_workers="allow", user_agent=APPLE.get(device))
    (page, counts), host = spied_page(context), new_host(spied_files)
    page.goto(f"{host.url}?{MATRIXTOE}")
    wait_until_offline_ready(page)
    play_both_games(page)
    page.evaluate("localStorage.clear()")
    page.goto(host.url)
    wait_until_ready(page)
    assert page.evaluate(HOW_STARTED) == "snapshot"
    play_both_games(page)
    # The workers are the first visit's, the snapshot's and the later visit's.
    assert counts() == (3, 0 if device in APPLE else 3)


@pytest.mark.long
@pytest.mark.parametrize(("device", "trampolines"), [("iPhone", 0), ("Chromium", 1)])
def test_the_single_file_chooses_as_the_site_does(device, trampolines, spied_files, new_context, tmp_path):
    path = tmp_path / "nonsingular.html"
    path.write_bytes(make_package(spied_files, "single", answers=True, activity=""))
    page, counts = spied_page(new_context(user_agent=APPLE.get(device)))
    page.goto(path.as_uri())
    wait_until_ready(page)
    play_both_games(page)
    assert counts() == (1, trampolines)


@pytest.mark.long
def test_a_snapshot_made_with_the_trampoline_runs_without_it(spied_files, new_host, new_context):
    context, host = new_context(service_workers="allow"), new_host(spied_files)
    first = context.new_page()
    first.goto(host.url)
    wait_until_offline_ready(first)
    page, counts = spied_page(context)
    context.new_cdp_session(page).send("Emulation.setUserAgentOverride", {"userAgent": APPLE["iPhone"]})
    page.goto(host.url)
    wait_until_ready(page)
    assert page.evaluate(HOW_STARTED) == "snapshot"
    play_both_games(page)
    assert counts() == (1, 0)
