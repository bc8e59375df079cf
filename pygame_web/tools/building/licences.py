"""The licences of all that the built site carries, as one text."""

from pygame_web.tools.building.npm import node_modules, runtime_pins
from pygame_web.tools.sources import ROOT, TOOLS, read_tree

# Pyodide's npm package holds no licence text, and esbuild only builds the site.
_WITHOUT_TEXT = ("pyodide", "esbuild")


def licences() -> bytes:
    texts = {"Nonsingular": (ROOT / "LICENSE").read_bytes()}
    for package, version in runtime_pins().items():
        if package not in _WITHOUT_TEXT:
            texts[f"{package} {version}"] = next((node_modules() / package).glob("LICEN?E*")).read_bytes()
    texts |= {
        name.removesuffix(".txt"): text for name, text in read_tree(TOOLS / "building" / "notices").items()
    }
    return b"\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n".encode() + text for title, text in texts.items()
    )
