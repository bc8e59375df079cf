"""What a browser needs to install the site: a manifest, and icons as PNG, which iOS insists on."""

import json
import struct
import zlib

from pygame_web.tools.sources import SITE, Files

_INK, _PAPER = "#1f4e5a", "#f7f3ea"
_ICON_SIZES = (192, 512)

# The identity matrix in brackets. It keeps to the middle, which no system's icon mask cuts.
_GLYPH = (
    "###..........###",
    "#..............#",
    "#..####..####..#",
    "#..####..#..#..#",
    "#..####..#..#..#",
    "#..####..####..#",
    "#..............#",
    "#..............#",
    "#..####..####..#",
    "#..#..#..####..#",
    "#..#..#..####..#",
    "#..####..####..#",
    "#..............#",
    "###..........###",
)
_GRID = 32


def web_app_files() -> Files:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Nonsingular",
        "description": "Two linear algebra games: Mat-Rix-Toe and Matrix Labyrinth",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _INK,
        "icons": icons,
    }
    return {
        "manifest.webmanifest": json.dumps(manifest).encode(),
        "icon.svg": (SITE / "icon.svg").read_bytes(),
        **{f"icon-{size}.png": _icon(size) for size in _ICON_SIZES},
    }


def _icon(size: int) -> bytes:
    scale = size // _GRID
    margin = [""] * ((_GRID - len(_GLYPH)) // 2)
    rows = [line.center(_GRID, ".") for line in (*margin, *_GLYPH, *margin)]
    # Each line of pixels starts with its filter type, 0 for none.
    pixels = b"".join((b"\0" + b"".join(bytes([dot == "#"]) * scale for dot in row)) * scale for row in rows)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0),
        b"PLTE": bytes.fromhex(_INK[1:] + _PAPER[1:]),
        b"IDAT": zlib.compress(pixels, 9),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
