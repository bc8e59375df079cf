"""Result codes: compressed JSON in base 32, between two markers.

Only letters and digits count, in either case, so whatever e-mail does to a code's lines and punctuation
changes nothing. The markers hold the digit 0, which base 32 lacks, so no body can look like one.
"""

import re
import zlib
from base64 import b32decode, b32encode
from typing import NamedTuple

from pygame_web.app.shell import MALFORMED, Json, Refusal, _, text_of, tidy_name
from pygame_web.app.shell.storage.jsontext import from_json, to_json

FORMAT = 2
LARGEST_RESULT = 500_000
_LINE = 60

# Quoted-printable escapes and HTML, from the source of a message: noise that holds letters or digits.
_MAIL_NOISE = re.compile(
    r"=(?:20|09|0D|0A|3E|C2=A0)|&(?:GT|LT|QUOT|NBSP|AMP|#X?[0-9A-F]{2,5});"
    r"|</?(?:BR|WBR|P|O:P|DIV|SPAN|PRE|BLOCKQUOTE)(?:[ /][^<>]{0,300})?>"
)
_PUNCTUATION = re.compile(r"[^A-Z0-9]+")
_START = re.compile(r"NSRESULT(?=0\d)")
_END = "00END"
_LEADING_NAME = re.compile(r'\{"name":("(?:[^"\\]|\\.){1,400}")')


class Submission(NamedTuple):
    name: str
    student: str
    activity: str
    record: Json
    format: int = FORMAT


def write_code(submission: Submission) -> str:
    parts = submission._asdict()
    marker = f"NS-RESULT-{parts.pop('format'):02}"
    body = b32encode(zlib.compress(to_json(parts).encode(), 9)).decode().rstrip("=")
    lines = [body[start : start + _LINE] for start in range(0, len(body), _LINE)]
    return "\n".join([marker, *lines, "00-END"])


def find_codes(text: str) -> list[str]:
    """Each code in `text`, from its format number to its end marker, or to the next code if it has none."""
    letters = _PUNCTUATION.sub("", _MAIL_NOISE.sub("", text.upper().replace("=\n", "")))
    return ["".join(piece.partition(_END)[:2]) for piece in _START.split(letters)[1:]]


def read_code(code: str) -> Submission:
    """Read one of the codes that `find_codes` returns."""
    if (format := int(code[:2])) > FORMAT:
        words = _("The code comes from a newer version. Update the site, then check it again.")
        raise Refusal("newer_code", words)
    body = code[2:].removesuffix(_END)
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(b32decode(body + "=" * (-len(body) % 8)), LARGEST_RESULT)
        if len(data) == LARGEST_RESULT:
            words = _("The result is larger than {size} KB, which is the limit.", size=LARGEST_RESULT // 1000)
            raise Refusal("result_too_large", words)
        # The checksum comes last, so nothing counts until the end was reached.
        parts = from_json(data.decode()) if reader.eof else {}
        name, student = (tidy_name(text_of(parts[part])) for part in ("name", "student"))
        return Submission(name, student, text_of(parts["activity"]), dict(parts["record"]), format)
    except Refusal:
        raise
    except (*MALFORMED, zlib.error):
        if code.endswith(_END):
            raise Refusal("code_changed", _("The code was changed on its way. Ask for it again.")) from None
        raise Refusal("code_cut_short", _("The code is cut short. Ask for it again.")) from None


def name_in(code: str) -> str:
    """Whose a damaged code is, if its beginning still says so."""
    body = code[2:402].removesuffix(_END)
    reader, data = zlib.decompressobj(), b""
    try:
        for start in range(0, len(body) - 7, 8):
            data += reader.decompress(b32decode(body[start : start + 8]), 1000)
            if found := _LEADING_NAME.match(data.decode("ascii", "replace")):
                return tidy_name(from_json(found[1]))
    except (ValueError, zlib.error):
        pass
    return ""
