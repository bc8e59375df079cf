import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygame_web.app.files import decode_text, read_json, uploaded_bytes
from pygame_web.app.refusal import Refusal

TEXT = '{"name": "Été – 5 €"}\nsecond line'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_file_over_the_limit_is_refused_by_its_size_alone():
    with pytest.raises(Refusal, match="larger than 1 MB"):
        uploaded_bytes({"name": "big", "size": 1_000_001, "base64": None})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\x00\x00zip", "not a text file"),
        (b'{"a":\n ]', "line 2, column 2"),
        (b"[" * 200_000, "nested too deep"),
    ],
    ids=["empty", "binary", "syntax", "deep"],
)
def test_an_unreadable_file_gets_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_json(decode_text(data))


@given(st.binary() | st.text().map(lambda text: text.encode("utf-16")))
def test_any_bytes_give_text_or_a_refusal(data):
    with contextlib.suppress(Refusal):
        assert "\r" not in decode_text(data)
