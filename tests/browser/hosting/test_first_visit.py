import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from pygame_web.tools.building.cache import from_zip
from pygame_web.tools.server import content_type
from tests.browser.bare_worker import asset_url, unpacked_asset
from tests.browser.chromium import launch_options
from tests.browser.hosting.first_download import MOST_BYTES, MOST_BYTES_UNCOMPRESSED, largest_language
from tests.browser.hosting.games import LABYRINTH, MATRIXTOE, make_a_move, wait_until_offline_ready
from tests.browser.waiting import on_screen, wait_until_ready


def test_a_first_visit_with_a_translation_is_small_on_any_host_and_downloads_nothing_twice(new_host, visit):
    host = new_host()
    page = visit(f"{MATRIXTOE}&lang={largest_language(host.files)}", host=host, service_workers="allow")
    wait_until_offline_ready(page)
    counts = Counter(name for name, _ in host.sent)
    assert sum(size for _, size in host.sent) <= MOST_BYTES
    assert sum(len(host.files[name]) for name, _ in host.sent) <= MOST_BYTES_UNCOMPRESSED
    assert [name for name, count in counts.items() if count > 1] == []
    assert [name for name in counts if name.startswith("downloads/")] == []
    assert host.missed == [], "every URL stays under the sub-path"


@pytest.mark.parametrize("query", ["page=home", "page=rules-labyrinth", MATRIXTOE, LABYRINTH])
def test_something_useful_shows_from_the_first_50_kilobytes(new_host, new_context, site_files, query):
    host, page = new_host(), new_context().new_page()
    needed = ("index.html", asset_url(site_files, "boot.js"), asset_url(site_files, "main.css"))
    host.faults = {name: "hold" for name in site_files if name not in needed}
    page.goto(f"{host.url}?{query}", wait_until="commit")
    kind, name = query.partition("&")[0].split("=")
    shown = page.locator(f'[data-prose="{name}"]' if kind == "page" else f'svg[data-for="{name}"]')
    expect(shown).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert sum(size for _, size in host.sent) <= 50_000


def test_a_choice_made_while_the_runtime_loads_is_kept(new_host, new_context):
    host, page = new_host(), new_context().new_page()
    host.faults[".wasm"] = "hold"
    page.goto(host.url)
    page.get_by_role("link", name="Two players").click()
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    host.released.set()
    wait_until_ready(page)
    expect(page.get_by_role("gridcell")).to_have_count(9)


def test_the_host_needs_no_compression_and_only_the_usual_types(new_host, visit):
    host = new_host(headers={"X-Content-Type-Options": "nosniff"})
    host.compresses = False
    known = (".html", ".css", ".js")
    host.content_type = lambda name: content_type(name) if name.endswith(known) else "text/plain"
    make_a_move(visit(MATRIXTOE, host=host))


def test_the_strict_policy_is_in_force(site, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site.url}?{MATRIXTOE}")
        page.evaluate(
            """document.head.appendChild(document.createElement("script")).text = "window.ran = 1" """
        )
        assert page.evaluate("window.ran") is None
        make_a_move(page)


def test_the_archive_holds_only_bytecode_and_none_of_the_heavy_modules(site_files):
    names = from_zip(unpacked_asset(site_files, "python.zip"))
    packages = {name.removesuffix(".pyc").partition("/")[0] for name in names}
    assert all(name.endswith(".pyc") for name in names)
    assert {"nonsingular", "pygame_web", "fractions"} <= packages
    assert not packages & {"asyncio", "dataclasses", "email", "inspect", "logging", "pathlib", "random"}
    assert not any(name.startswith("pygame_web/tools") for name in names)
    stubs = [name for name in names if name.startswith("pygame_web/app/views/")]
    assert stubs == ["pygame_web/app/views/__init__.pyc"], "the bridge's types cost nothing at start-up"


def test_the_site_carries_the_licences_of_what_it_ships(site_files):
    text = site_files["licences.txt"].decode()
    for part in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "SIL OPEN FONT",
        "Emscripten",
        "preact",
        "zstddec",
    ):
        assert part in text


def test_the_site_installs_as_a_web_app(playwright, site, site_files, tmp_path):
    # Chromium installs nothing from the private profiles that the other tests use.
    with playwright.chromium.launch_persistent_context(tmp_path, **launch_options(playwright)) as context:
        page = context.pages[0]
        page.goto(site.url)
        expect(on_screen(page, "Ready for offline use")).to_be_visible()
        session = context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == site.url
    assert {
        icon["src"] for icon in json.loads(site_files["manifest.webmanifest"])["icons"]
    } <= site_files.keys()
