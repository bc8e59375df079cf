"""Responsiveness and memory in play, with real clicks, taps and keys."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.figures import Figure, percentile
from nonsingular.chance import Chance
from pygame_web.tools.sources import Files
from tests.browser.hosts import Host
from tests.browser.memory import memory_in_use
from tests.browser.waiting import wait_until, wait_until_idle, wait_until_ready

TIMED_TURNS = {"Mat-Rix-Toe": 150, "Matrix Labyrinth": 30}
# Not a multiple of a frame, so that inputs fall anywhere within one.
PAUSE_MS = 107
ARMING_MS = 600
WAYS = ("mouse", "touch", "key")
CELLS = "[role=gridcell]"

# Plays one turn at each step, and calls its second argument after each input.
Player = Callable[[Page, Callable[[], None]], Iterator[None]]
Saves = Mapping[str, str]


def _press(page: Page, selector: str, index: int, by: str) -> None:
    """By position, since Playwright's own search for an element would be counted as the page's work."""
    centre = """([selector, index, focuses]) => {
        const control = document.querySelectorAll(selector)[index];
        if (focuses) control.focus();
        const {x, y, width, height} = control.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }"""
    place = page.evaluate(centre, [selector, index, by == "key"])
    if by == "key":
        page.keyboard.press("Enter")
    else:
        (page.touchscreen.tap if by == "touch" else page.mouse.click)(*place)


def _matrixtoe(page: Page, after_input: Callable[[], None]) -> Iterator[None]:
    """Two people fill a 5×5 matrix at random, again and again."""
    for game in count():
        for cell in Chance(str(game)).shuffled(range(25)):
            _press(page, CELLS, cell, WAYS[game % len(WAYS)])
            after_input()
            yield
        # Play again becomes the main button at the end, and takes no press for a moment.
        wait_until(page, "!!document.querySelector('.toe-tools .primary')")
        page.wait_for_timeout(ARMING_MS)
        page.keyboard.press("r")
        after_input()


def _labyrinth(page: Page, after_input: Callable[[], None]) -> Iterator[None]:
    """Each turn previews and commits a product, tries a step, and ends."""
    chance = Chance("turns")
    for turn in count(2):
        by, matrix = WAYS[turn % len(WAYS)], chance.choice(range(4))
        # The pawn stays in the lowest rows, and its own square cannot be multiplied.
        _press(page, CELLS, chance.choice(range(72)), by)
        after_input()
        buttons = (f".matrices > :nth-of-type({matrix + 1})", ".multiply-left", ".move", ".left", ".end-turn")
        for button, key in zip(buttons, ("abcd"[matrix], "l", "m", "ArrowLeft", "e"), strict=True):
            if by == "key":
                page.keyboard.press(key)
            else:
                _press(page, f".controls {button}", 0, by)
            after_input()
        wait_until(page, f"/in turn {turn}(?!\\d)/.test(document.body.textContent)")
        yield


GAMES: dict[str, tuple[str, Player]] = {
    "Mat-Rix-Toe": ("game=matrixtoe&size=5&first=one", _matrixtoe),
    "Matrix Labyrinth": ("game=labyrinth&mode=practice&seed=benchmark", _labyrinth),
}


class Timings(NamedTuple):
    """In milliseconds: from each input to its first answer and to its full one, and each long task."""

    first: list[float]
    unheld: list[float]
    full: list[float]
    tasks: list[float]


@contextmanager
def _opened(browser: Browser, site: Files, query: str, probed: bool, saves: Saves) -> Iterator[Page]:
    stored = [{"name": key, "value": text} for key, text in saves.items()]
    with Host(site) as host:
        state: Any = {"origins": [{"origin": host.origin, "localStorage": stored}]}
        viewport: Any = {"width": 1280, "height": 800}
        with browser.new_context(viewport=viewport, has_touch=True, storage_state=state) as context:
            page = context.new_page()
            if probed:
                page.add_init_script(path=Path(__file__).with_name("probe.js"))
            page.goto(f"{host.url}?{query}")
            wait_until_ready(page)
            wait_until(page, "'offline' in document.documentElement.dataset")
            wait_until_idle(page)
            yield page


def time_inputs(browser: Browser, site: Files, game: str, saves: Saves) -> Timings:
    query, player = GAMES[game]
    with _opened(browser, site, query, probed=True, saves=saves) as page:

        def pause() -> None:
            page.evaluate("probe.settled")
            page.wait_for_timeout(PAUSE_MS)

        page.evaluate("probe.tasks.length = 0")
        _play(player(page, pause), TIMED_TURNS[game])
        return Timings(*page.evaluate("[probe.first, probe.unheld, probe.full, probe.tasks]"))


def measure_input(browser: Browser, site: Files) -> Iterator[Figure]:
    for game in GAMES:
        first, unheld, full, tasks = time_inputs(browser, site, game, saves={})
        for until, times, limit in (
            ("the first paint that answers it", first, 33),
            ("the first paint, less the time that DevTools holds a tap", unheld, None),
            ("the full answer", full, None),
        ):
            measure = f"Input to {until}, 95th percentile, {game}"
            detail = f"median {percentile(times, 50):.0f} ms, {len(times)} inputs"
            yield Figure(measure, percentile(times, 95), limit, "{:.0f} ms", detail)
        longest = f"longest {max(tasks):.0f} ms" if tasks else ""
        yield Figure(f"Main-thread tasks over 50 ms, {game}", len(tasks), 0, "{:.0f}", longest)


def measure_memory(browser: Browser, site: Files) -> Iterator[Figure]:
    for game, (query, player) in GAMES.items():
        with _opened(browser, site, query, probed=False, saves={}) as page:
            turns = player(page, lambda: None)
            readings = []
            for more in (100, 900):
                _play(turns, more)
                wait_until_idle(page)
                readings.append(memory_in_use(page) / 1e6)
        early, late = readings
        detail = f"{early:.1f} MB to {late:.1f} MB"
        yield Figure(f"Memory, 100 to 1,000 turns, {game}", late / early - 1, 0.1, "{:+.1%}", detail)


def _play(turns: Iterator[None], number: int) -> None:
    for _ in range(number):
        next(turns)
