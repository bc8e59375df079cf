"""Which language the page speaks, and that only that one is downloaded."""

import pytest
from playwright.sync_api import expect

from pygame_web.tools.building.cache import from_zip
from pygame_web.tools.building.packages import make_package, read_build
from tests.browser.bare_worker import asset_url
from tests.browser.hosting.games import MATRIXTOE, follow, open_in_frame, wait_until_offline_ready
from tests.browser.hosting.test_offline import NO_HTTP_CACHE, next_version, reload
from tests.browser.hosts import NO_POLICY
from tests.browser.waiting import wait_until_idle, wait_until_ready
from tests.translations import words

NOT_DOWNLOADED = "Your language could not be downloaded. Check your connection."


def expect_language(page, tag, turn="1-placer"):
    """In the app's status, the page's bar and the fixed prose."""
    expect(page.locator("html")).to_have_attribute("lang", tag)
    status = words(tag, "{placer}’s turn: write a {digit}.").format(placer=words(tag, turn), digit=turn[0])
    expect(page.get_by_role("status")).to_contain_text(status)
    expect(page.locator(".bar").get_by_label(words(tag, "Settings")).first).to_be_attached()
    expect(page.locator(".home h1")).to_have_text(words(tag, "Learn linear algebra by playing"))


def choose(page, tag):
    page.locator(".bar .tools > button").last.click()
    page.locator("[data-field=language] select").select_option(tag)
    wait_until_idle(page)


def close(page):
    wait_until_idle(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def downloaded(host):
    return [name.split("-", 1)[1].rpartition("-")[0] for name, _ in host.sent if "/language-" in name]


def test_a_students_choice_comes_before_the_link_and_that_before_the_browser(new_host, visit, axe):
    host = new_host()
    page = visit(f"{MATRIXTOE}&lang=de", host=host, locale="zh-CN")
    expect_language(page, "de")
    assert downloaded(host) == ["de"]
    page.get_by_role("gridcell").first.click()

    choose(page, "en")
    expect(page.get_by_role("combobox", name="Language")).to_be_attached()
    close(page)
    expect_language(page, "en", turn="0-placer")
    expect(page.get_by_role("gridcell", name="Row 1, column 1, 1")).to_be_attached()
    reload(page)
    expect_language(page, "en", turn="0-placer")

    choose(page, "auto")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_role("dialog")).to_contain_text(words("de", "Language"))
    axe(page)
    close(page)
    follow(page, "page=home")
    assert "lang=de" in page.url
    expect(page.locator("#continue a").first).to_be_visible()

    page.goto(f"{host.url}?{MATRIXTOE}")
    wait_until_ready(page)
    expect_language(page, "zh-Hans", turn="0-placer")
    assert downloaded(host) == ["de", "zh-Hans"]


@pytest.mark.long
@pytest.mark.parametrize(("locale", "tag"), [("tlh", "en"), ("pt-PT", "pt-BR"), ("es-MX", "es")])
def test_the_browsers_language_is_matched_by_its_first_part(new_host, visit, locale, tag):
    host = new_host()
    expect_language(visit(MATRIXTOE, host=host, locale=locale), tag)
    assert downloaded(host) == [tag] * (tag != "en")


@pytest.mark.long
def test_another_tab_follows_the_choice(visit):
    first = visit(MATRIXTOE)
    second = visit(MATRIXTOE, context=first.context)
    choose(second, "fr")
    expect_language(first, "fr")


@pytest.mark.long
def test_changing_the_language_loses_no_move_where_nothing_can_be_stored(new_host, new_context):
    host = new_host(headers=NO_POLICY)
    _, frame = open_in_frame(new_context(), host, MATRIXTOE, 'sandbox="allow-scripts"')
    frame.get_by_role("gridcell").first.click()
    choose(frame, "de")
    expect(frame.locator("html")).to_have_attribute("lang", "de")
    wait_until_idle(frame)
    frame.get_by_role("button", name=words("de", "Close"), exact=True).click()
    expect_language(frame, "de", turn="0-placer")


@pytest.mark.long
def test_the_language_works_offline_and_after_an_update(new_host, visit, site_files):
    host = new_host(headers=NO_HTTP_CACHE)
    page = visit(MATRIXTOE, host=host, locale="de", service_workers="allow")
    wait_until_offline_ready(page)
    host.files = next_version(site_files)
    reload(page)
    update = page.get_by_role("button", name=words("de", "Update"))
    expect(update).to_be_visible()
    host.down = True
    with page.expect_navigation():
        update.click()
    wait_until_ready(page)
    expect_language(page, "de")
    assert len(page.evaluate("caches.keys()")) == 1
    assert set(downloaded(host)) == {"de"}

    choose(page, "fr")
    close(page)
    expect(page.locator("#notes")).to_contain_text(words("de", NOT_DOWNLOADED))
    expect_language(page, "de")


@pytest.mark.long
@pytest.mark.parametrize("fault", ["fail", "truncated", "sign-in page"])
def test_a_language_that_does_not_come_leaves_english_and_can_be_tried_again(new_host, browser, fault):
    host = new_host()
    host.faults["language-"] = fault
    # A script that is cut short is an error in the page, which the usual contexts do not allow.
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.url}?{MATRIXTOE}&lang=de")
        wait_until_ready(page)
        expect_language(page, "en")
        expect(page.locator("#notes")).to_contain_text(NOT_DOWNLOADED)
        host.faults.clear()
        page.locator("#notes").get_by_role("button", name="Retry").click()
        expect_language(page, "de")
        expect(page.locator("#notes")).to_be_empty()


@pytest.mark.long
def test_a_failure_before_any_module_runs_is_translated(site_files, new_host, new_context):
    host = new_host()
    del host.files[asset_url(site_files, "main.js")]
    page = new_context(locale="de").new_page()
    page.goto(host.url)
    expect(page.locator("#failure h2")).to_have_text(words("de", "The games could not start"))
    message = "Part of the page could not be downloaded. Check your connection and try again."
    expect(page.locator("#failure-text")).to_have_text(words("de", message))


@pytest.mark.long
@pytest.mark.parametrize("kind", ["scorm", "single"])
@pytest.mark.parametrize(
    ("named", "carried", "spoken"),
    [
        ("", ["es", "fr", "de", "pt-BR", "zh-Hans"], "zh-Hans"),
        ("&lang=de", ["de"], "de"),
        ("&lang=en", [], "en"),
    ],
)
def test_a_download_carries_the_languages_that_it_needs(
    site_files, new_host, new_context, tmp_path, kind, named, carried, spoken
):
    package = make_package(site_files, kind, answers=True, activity=MATRIXTOE + named)
    files = from_zip(package) if kind == "scorm" else {"index.html": package}
    # The single file's own script spells out that tag too.
    head = files["index.html"].partition(b"<script")[0]
    assert sorted(read_build({"index.html": head})["translations"]) == sorted(carried)
    assert (words("fr", NOT_DOWNLOADED).encode() in b"".join(files.values())) == ("fr" in carried)
    (tmp_path / "page.html").write_bytes(package)
    page = new_context(locale="zh-CN").new_page()
    page.goto(new_host(files).url if kind == "scorm" else (tmp_path / "page.html").as_uri())
    wait_until_ready(page)
    expect_language(page, spoken)
    expect(page.locator("a[href='licences.txt']")).to_be_hidden()
