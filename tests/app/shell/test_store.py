import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygame_web.app.pages.backup import all_kinds
from pygame_web.app.shell import Store
from pygame_web.app.shell.settings import SETTING
from pygame_web.app.shell.storage.kinds import Unreadable
from tests.app.driver import Page

SAMPLES = Path(__file__).parents[2] / "samples"
KINDS = all_kinds()
THEME, SOUND = "nonsingular:setting:theme", "nonsingular:setting:sound"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


def sample(kind, version=None):
    return (SAMPLES / f"{kind.name}-{version or kind.format}.json").read_text(encoding="utf-8")


def set_aside(page):
    return [json.loads(text) for key, text in page.storage.items() if ":aside:" in key]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_sample_of_every_stored_format_opens(kind):
    for version in range(1, kind.format + 1):
        assert kind.open(sample(kind, version)) is not None


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
@settings(max_examples=40)
@given(data=st.data())
def test_a_save_with_any_part_changed_opens_or_is_called_unreadable(kind, data):
    record = json.loads(sample(kind))
    holder, part = record, data.draw(st.sampled_from(sorted(record)))
    while isinstance(holder[part], dict | list) and holder[part] and data.draw(st.booleans()):
        holder = holder[part]
        part = data.draw(st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[part] = data.draw(JSON)
    try:
        assert kind.open(json.dumps(record)) is not None
    except Unreadable as error:
        assert error.reason in ("damaged", "newer")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"value": "da', "damaged"),
        ('{"format": 1, "value": 7}', "damaged"),
        ("null", "damaged"),
        pytest.param("[" * 100_000, "damaged", id="nested"),
        ('{"format": 2, "colours": []}', "newer"),
    ],
)
def test_an_unreadable_value_is_set_aside_and_reported_and_the_rest_loads(text, reason):
    page = Page(storage={THEME: text, SOUND: '{"format": 1, "value": "on"}', "other-site": "x"})
    assert page.notes == [f"stored_{reason}"]
    assert page.frame["settings"]["sound"]
    page.send("setting", name="theme", value="dark")
    assert set_aside(page) == [{"format": 1, "key": THEME, "reason": reason, "text": text}]
    assert page.storage["other-site"] == "x"


def bare_store(texts):
    return Store(texts, emit=lambda effect: None, wall=lambda: 0)


def test_a_value_is_checked_before_it_is_written_over_unread():
    store = bare_store({THEME: "{"})
    store.put(SETTING, "theme", {"value": "dark"})
    assert [copy.text for copy in store.aside().values()] == ["{"]


def test_a_later_version_takes_back_what_was_too_new(monkeypatch):
    text = '{"format": 2, "value": "dark"}'
    store = bare_store(Page(storage={THEME: text}).storage)
    monkeypatch.setattr(SETTING, "format", 2)
    assert store.get(SETTING, "theme") == "dark"
    assert store.texts == {THEME: text}


def test_another_tabs_change_is_followed():
    page = Page()
    page.send("storage", changes={THEME: '{"format": 1, "value": "dark"}'})
    assert page.frame["settings"]["theme"]["value"] == "dark"
