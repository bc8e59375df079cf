"""Browser tests run the built site, with the real Pyodide, under a sub-path and a strict security policy."""

import os
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from pygame_web.tools.building.website import build_site
from pygame_web.tools.sources import ROOT, read_tree
from tests.browser.chromium import launch_options
from tests.browser.hosts import Host
from tests.browser.waiting import PATIENCE_MS, wait_until_ready

expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def site_files():
    """The build in the folder NONSINGULAR_SITE, which is how the workflow tests what it deploys."""
    folder = os.environ.get("NONSINGULAR_SITE")
    return read_tree(Path(folder)) if folder else build_site()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options(playwright, frugal=True)) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def site(site_files):
    """The host that most tests share; its `url` is the front page's."""
    with Host(site_files) as host:
        yield host


@pytest.fixture
def new_host(site_files):
    """`new_host(files, headers)` gives a host that a test may change or break."""
    with ExitStack() as hosts:
        yield lambda files=site_files, headers=None: hosts.enter_context(Host(dict(files), headers))


@pytest.fixture
def new_context(browser):
    """A fresh profile. Any page error, breach of the policy or request to an outside host fails the test."""
    contexts, problems = [], []

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in ("127.0.0.1", "localhost"):
            problems.append(f"request to an outside host: {request.url}")

    def check_console(message):
        if message.type == "error" and any(sign in message.text for sign in ("Security Policy", "Traceback")):
            problems.append(message.text)

    def create(**options):
        defaults = {"service_workers": "block", "viewport": {"width": 1280, "height": 800}}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: problems.append(failure.error.stack or failure.error.message))
        context.on("request", check_request)
        context.on("console", check_console)
        contexts.append(context)
        return context

    yield create
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def visit(site, new_context):
    """`visit("game=matrixtoe", **context_options)` gives a ready page in a fresh profile.

    `context=` opens another tab of an earlier profile, `host=` uses another host, and `init_script=` runs
    before the page's own scripts.
    """

    def open_page(query="", *, context=None, host=site, init_script=None, **options):
        page = (context or new_context(**options)).new_page()
        if init_script:
            page.add_init_script(init_script)
        query = query.removeprefix("?")
        page.goto(f"{host.url}?{query}" if query else host.url)
        wait_until_ready(page)
        return page

    return open_page


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails if axe-core finds anything on the page as it stands, in either theme."""
    source = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
    audit = """async () => {
        await new Promise(requestAnimationFrame);
        for (const animation of document.getAnimations()) {
            if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }
        const rules = {"target-size": {enabled: true}};
        const {violations} = await axe.run({resultTypes: ["violations"], preload: false, rules});
        return violations.flatMap(({id, nodes}) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`));
    }"""

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        was_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
        for scheme in ("light", "dark") if was_dark else ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            violations = page.evaluate(audit)
            assert not violations, f"In the {scheme} theme:\n" + "\n".join(violations)

    return check
