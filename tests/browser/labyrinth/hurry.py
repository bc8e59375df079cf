"""Presses as a hurried player makes them: at a place, whatever lies there by then."""

from tests.browser.waiting import wait_until

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
SHORT_PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True}
MOMENT_MS = 500


def settle(page):
    wait_until(page, "!document.documentElement.hasAttribute('data-busy')")


def visit_with_time_held(visit, new_context, query, **options):
    """The page's time passes only by `page.clock`, so two presses are a double one on the slowest machine."""
    context = new_context(**options)
    context.clock.install()
    page = visit(query, context=context)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    return page


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, place):
    page.touchscreen.tap(*place)
    settle(page)


def glide(page, *locators):
    """The mouse crosses all that lies on its way."""
    for locator in locators:
        page.mouse.move(*centre(locator), steps=8)
    settle(page)
