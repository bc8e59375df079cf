"""The pinned npm packages (Pyodide among them), and the build steps that run under Node."""

import json
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from pygame_web.tools.building.cache import cache_folder, digest
from pygame_web.tools.errors import UsageError
from pygame_web.tools.sources import ROOT, SITE, TOOLS, Files, npm_pins, read_tree

OLDEST_NODE = 20


def runtime_pins() -> dict[str, str]:
    pins: dict[str, str] = json.loads(npm_pins()["package.json"])["dependencies"]
    return pins


@cache
def node() -> str:
    advice = f"Node.js {OLDEST_NODE} or later is needed (https://nodejs.org)"
    program = shutil.which("node")
    if not program:
        raise UsageError(f"{advice}, and `node` is not on the PATH")
    version = subprocess.run([program, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise UsageError(f"{advice}, but {program} is {version or 'not working'}")
    return program


@cache
def node_modules() -> Path:
    """The checkout's own packages if they are the pinned ones, else a copy in the user's cache."""
    own = ROOT / "node_modules"
    if _holds_pins(own):
        return own
    folder = cache_folder() / "npm" / digest(npm_pins())
    if not _holds_pins(folder / "node_modules"):
        _install(folder)
    return folder / "node_modules"


def run_task(task: str, files: Files | None = None, **options: object) -> Files:
    """Run one of the scripts in `node/`, which turn a folder of files into another."""
    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "source"), Path(scratch, "target")
        for name, content in (files or {}).items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(content)
        target.mkdir()
        folders = {"source": source, "target": target, "site": SITE, "modules": node_modules()}
        request = {
            **options,
            "packages": list(runtime_pins()),
            **{name: str(path) for name, path in folders.items()},
        }
        done = subprocess.run(
            [node(), str(TOOLS / "building" / "node" / f"{task}.mjs")],
            input=json.dumps(request),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise UsageError(f"the build failed in its {task} step: {done.stderr.strip()}")
        return read_tree(target)


def _holds_pins(modules: Path) -> bool:
    try:
        return all(
            json.loads((modules / name / "package.json").read_bytes())["version"] == version
            for name, version in runtime_pins().items()
        )
    except (OSError, ValueError):
        return False


def _install(folder: Path) -> None:
    node()
    npm = shutil.which("npm")
    if not npm:
        raise UsageError("`npm` is needed to fetch Pyodide, and it is not on the PATH; it comes with Node.js")
    print("Fetching Pyodide and the bundler, once...", file=sys.stderr, flush=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        staged = Path(scratch, "packages")
        staged.mkdir()
        for name, content in npm_pins().items():
            (staged / name).write_bytes(content)
        # `npm ci` checks every package against the checksum in the lock file.
        command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=staged, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode or not _holds_pins(staged / "node_modules"):
            cause = " ".join(done.stderr.strip().splitlines()[:3])
            raise UsageError(f"npm could not fetch Pyodide; is this computer online? {cause}")
        # Another build may have finished the same work meanwhile.
        if not _holds_pins(folder / "node_modules"):
            shutil.rmtree(folder, ignore_errors=True)
            staged.rename(folder)
