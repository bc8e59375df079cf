"""The text of a URL's query. `urllib.parse` would do, at the price of its imports on every start."""

from collections.abc import Iterable

_SAFE = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~")
_HEX = frozenset(b"0123456789abcdefABCDEF")


def split_query(text: str) -> list[tuple[str, str]]:
    """The names and values in a query or a whole link, also as copied out of HTML (`&amp;`)."""
    text = text.strip().partition("#")[0]
    address, mark, query = text.partition("?")
    if mark and "=" not in address:
        text = query
    pairs = []
    # Sites that add a parameter do not always notice that there is a "?" already.
    for part in text.replace("?", "&").split("&"):
        while part.startswith("amp;"):
            part = part[4:]
        name, _, value = part.partition("=")
        if name:
            pairs.append((_unescape(name).strip(), _unescape(value).strip()))
    return pairs


def join_query(pairs: Iterable[tuple[str, str]]) -> str:
    return "&".join(f"{name}={_escape(value)}" for name, value in pairs)


def _escape(text: str) -> str:
    return "".join(chr(byte) if byte in _SAFE else f"%{byte:02X}" for byte in text.encode("utf-8", "replace"))


def _unescape(text: str) -> str:
    first, *rest = text.replace("+", " ").encode("utf-8", "replace").split(b"%")
    pieces = [first]
    for piece in rest:
        is_escape = len(piece) > 1 and _HEX.issuperset(piece[:2])
        pieces.append(bytes([int(piece[:2], 16)]) + piece[2:] if is_escape else b"%" + piece)
    return b"".join(pieces).decode("utf-8", "replace")
