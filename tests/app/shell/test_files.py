import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygame_web.app.shell import Refusal
from pygame_web.app.shell.storage.files import decode_text, read_json, uploaded_bytes
from tests.app.driver import Page, upload

TEXT = '{"name": "Été – 5 €"}\nsecond line'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_file_over_the_limit_is_refused_by_its_size_alone():
    assert uploaded_bytes({"name": "big", "size": 1_000_000, "base64": "YQ=="}) == b"a"
    with pytest.raises(Refusal) as refusal:
        uploaded_bytes({"name": "big", "size": 1_000_001, "base64": None})
    assert refusal.value.code == "file_too_large"


UNREADABLE = {
    "file_empty": b"",
    "not_text": b"PK\x03\x04\x00\x00zip",
    "not_json": b'{"a":\n ]',
    "too_deep": b"[" * 200_000,
    "file_cut_short": "{}".encode("utf-16")[:-1],
}


@pytest.mark.parametrize("code", UNREADABLE)
def test_an_unreadable_file_gets_its_cause(code):
    page = Page("page=data")
    page.send("import_data", file=upload(UNREADABLE[code]))
    assert page.problem == code


def test_a_file_that_the_browser_could_not_open_is_refused():
    page = Page("page=data")
    page.send("import_data", file={"name": "gone", "size": 3, "base64": None})
    assert page.problem == "file_unopened"


def test_a_fault_in_json_is_located():
    with pytest.raises(Refusal, match="line 2, column 2"):
        read_json(decode_text(UNREADABLE["not_json"]))


@given(st.binary() | st.text().map(lambda text: text.encode("utf-16")))
def test_any_bytes_give_text_or_a_refusal(data):
    with contextlib.suppress(Refusal):
        assert "\r" not in decode_text(data)
