"""Set up a clone and run one task: python scripts/run.py play|test|test-long|bench|generate [ARGUMENT...]

Further arguments go to `nonsingular serve`, pytest or the benchmark. This file needs nothing but Python, and
keeps to syntax that an old Python can read, so that it can say which version is needed.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
NPM_OPTIONS = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
PYTEST = (PYTHON, "-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def play(arguments: list[str]) -> None:
    install_python_packages("play", ".")
    command = [str(PYTHON), "-m", "pygame_web.tools", "serve", *arguments]
    if os.name == "nt":
        run(*command)
    else:
        # The server takes this process's place, so that whatever stops one stops the other.
        os.chdir(ROOT)
        os.execv(PYTHON, command)


def test(arguments: list[str]) -> None:
    install_everything()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(npm_program("biome"), "check", "--error-on-warnings")
    run(npm_program("tsc"))
    run(npm_program("tsc"), "--project", "site/runtime/offline/service-worker")
    with tempfile.TemporaryDirectory() as recordings:
        # What the app's tests send is replayed afterwards through the shipped archive.
        run(*PYTEST, "--ignore=tests/browser", *arguments, NONSINGULAR_RECORD=recordings)
        run(*PYTEST, "tests/browser", *arguments, NONSINGULAR_REPLAY=recordings)


def test_long(arguments: list[str]) -> None:
    install_everything()
    run(*PYTEST, "-m", "long", "-ra", *arguments)


def bench(arguments: list[str]) -> None:
    install_everything()
    run(PYTHON, "-m", "benchmarks", *arguments)


def generate(arguments: list[str]) -> None:
    """Rewrite the committed files that are made from the sources."""
    install_everything()
    run(PYTHON, "-m", "pygame_web.tools.wording.extract")
    run(PYTHON, "-m", "pygame_web.tools.bridge_types")


def install_everything() -> None:
    install_python_packages("dev", ".[dev]")
    stamp, wanted = ROOT / "node_modules" / ".installed", fingerprint("package.json", "package-lock.json")
    if not holds(stamp, wanted):
        install("the npm packages", shutil.which("npm") or "npm", "ci", *NPM_OPTIONS)
        stamp.write_text(wanted)
    run(PYTHON, "-m", "tests.browser.chromium")


def install_python_packages(purpose: str, requirement: str) -> None:
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        # A Python that has been removed leaves dangling links, which venv would not replace.
        for link in PYTHON.parent.glob("python*"):
            link.unlink()
        if subprocess.run([sys.executable, "-m", "venv", str(VENV)]).returncode:
            stop("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
        for stamp in VENV.glob("installed-*"):
            stamp.unlink()
    stamp, wanted = VENV / f"installed-{purpose}", fingerprint("pyproject.toml")
    if not holds(stamp, wanted):
        pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        install("the Python packages", *pip, "--editable", requirement)
        stamp.write_text(wanted)


def install(what: str, *command: str | Path) -> None:
    print(f"Installing {what}...", flush=True)
    if subprocess.run(command, cwd=ROOT).returncode:
        stop(f"Installing {what} failed, as shown above. The first run needs a network.")


def check_prerequisites() -> None:
    missing = []
    if sys.version_info < OLDEST_PYTHON:
        missing.append(f"Python 3.11 or later (this is {sys.version.split()[0]}; try make PYTHON=python3.11)")
    node = shutil.which("node")
    version = (
        subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip() if node else ""
    )
    major = version[1:].partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        missing.append(f"Node.js {OLDEST_NODE} or later (found {version or 'none'}; see https://nodejs.org)")
    elif not shutil.which("npm"):
        missing.append("npm, which comes with Node.js")
    if missing:
        stop(f"Missing: {' and '.join(missing)}.")


def npm_program(name: str) -> Path:
    return ROOT / "node_modules" / ".bin" / (f"{name}.cmd" if os.name == "nt" else name)


def fingerprint(*names: str) -> str:
    """It takes in the clone's place, since an editable install breaks when that moves."""
    return hashlib.sha256(
        os.fsencode(ROOT) + b"".join((ROOT / name).read_bytes() for name in names)
    ).hexdigest()


def holds(stamp: Path, text: str) -> bool:
    return stamp.is_file() and stamp.read_text() == text


def run(*command: str | Path, **environment: str) -> None:
    if status := subprocess.run(command, cwd=ROOT, env={**os.environ, **environment}).returncode:
        sys.exit(status)


def stop(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)


TASKS = {"play": play, "test": test, "test-long": test_long, "bench": bench, "generate": generate}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        stop(f"Usage: python scripts/run.py {'|'.join(TASKS)}")
    check_prerequisites()
    try:
        TASKS[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
