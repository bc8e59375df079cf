"""Both games in Firefox and WebKit, through Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from nonsingular.labyrinth.edition1.ladder import ladder_level
from nonsingular.slices import finish
from pygame_web.tools.building.packages import make_package
from tests.browser.hosting.games import LABYRINTH, MATRIXTOE, SEED
from tests.browser.waiting import PATIENCE_MS

pytestmark = pytest.mark.long


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not installed")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@contextmanager
def webkit():
    port = free_port()
    command = [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as server:
        try:
            WebDriverWait(port, PATIENCE_MS / 1000).until(is_connectable)
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions()) as driver:
                yield driver
        finally:
            os.killpg(server.pid, signal.SIGTERM)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        yield browser


@pytest.fixture(params=["site", "single file"])
def address(request, site, site_files, tmp_path):
    if request.param == "site":
        return site.url
    path = tmp_path / "nonsingular.html"
    path.write_bytes(make_package(site_files, "single", answers=True, activity=""))
    return path.as_uri()


def wait(driver, condition):
    passing = (NoSuchElementException, StaleElementReferenceException)
    return WebDriverWait(driver, PATIENCE_MS / 1000, 0.05, passing).until(lambda _: condition())


def find(driver, selector):
    return wait(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector))


def open_game(driver, address, query):
    driver.get(f"{address}?{query}")
    root = find(driver, 'html:not([data-engine="loading"])')
    assert root.get_attribute("data-engine") == "ready", find(driver, "#failure").text


def expect_status(driver, words):
    wait(driver, lambda: words in find(driver, '[role="status"]').get_attribute("textContent"))


def test_both_games_play_to_the_end(driver, address):
    open_game(driver, address, MATRIXTOE)
    for row, column, entry in ((1, 1, 1), (1, 2, 0), (2, 2, 1), (2, 1, 0)):
        name = f"Row {row}, column {column}, "
        find(driver, f'[aria-label^="{name}"]').click()
        find(driver, f'[aria-label^="{name}{entry}"]')
    expect_status(driver, "The determinant is 1")

    open_game(driver, address, LABYRINTH)
    if not find(driver, ".typing input").is_displayed():
        find(driver, '[aria-label="Typed moves, readings and log"]').click()
    _, solution = finish(ladder_level(SEED, 1))
    for move in solution.moves:
        # Apart, since geckodriver delivers one call's keys in a single task, as no keyboard can.
        for keys in (str(move), Keys.ENTER):
            find(driver, ".typing input").send_keys(keys)
    expect_status(driver, "solved")
