"""Every link of the release opens the same thing."""

import pytest

from tests.app.driver import Page
from tests.app.released.showing import released, shown


@pytest.mark.parametrize("link", released("links"), ids=lambda link: link["query"][:70])
def test_a_link_opens_what_it_did(link):
    page = Page(link["query"])
    if page.frame["route"] == "matrixtoe":
        page.wait(5000)
    opened = page.frame["route"], page.application.screen.link.key, len(page.notes)
    assert opened == (link["route"], link["key"], link["notes"])
    assert shown(page, link["expect"]) == link["expect"]


@pytest.mark.parametrize("value", ["off.", "of", "no"])
def test_hints_that_cannot_be_read_are_off(value):
    assert not Page(f"game=matrixtoe&hints={value}").view["hints"]
