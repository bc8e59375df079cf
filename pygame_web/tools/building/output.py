"""Write a build into a folder, and never delete or overwrite a file that an earlier build did not write.

A hidden record in the folder lists what was written, with digests, so that a file edited since counts as
the user's.
"""

import hashlib
import json
import os
from pathlib import Path

from pygame_web.tools.errors import UsageError
from pygame_web.tools.sources import Files

RECORD_FORMAT = 1
LARGEST_RECORD = 1_000_000

Record = dict[str, list[str]]


def write_build(folder: Path, kind: str, files: Files) -> None:
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file; --out needs a folder")
    record_path = folder / f".nonsingular-{kind}.json"
    earlier = _read_record(record_path)
    ours = {name for name, digests in earlier.items() if _digest_at(folder, name) in digests}
    wanted = {name: _digest(content) for name, content in files.items()}
    # The user's own copy of a file, such as .nojekyll, may stay, and stays theirs.
    present = {name for name in files if _digest_at(folder, name) == wanted[name]}
    for name in sorted(files.keys() - ours - present):
        if obstacle := _obstacle(folder, name):
            raise UsageError(
                f"{obstacle} is in the way, and is not as a build wrote it; move it or choose another --out"
            )

    written = {name: [wanted[name]] for name in files if name in ours or name not in present}
    folder.mkdir(parents=True, exist_ok=True)
    # Recorded beforehand, so that the next build can take over from an interrupted one.
    _write_record(record_path, {n: earlier.get(n, []) + written.get(n, []) for n in ours | written.keys()})
    # The entry points go last: a folder that is being served never refers to a file still to come.
    for name in sorted(files.keys() - present, key=lambda name: name in ("index.html", "service-worker.js")):
        _replace(folder / name, files[name])
    for name in ours - files.keys():
        (folder / name).unlink()
    _write_record(record_path, written)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _digest_at(folder: Path, name: str) -> str | None:
    """None unless this is a plain file that really lies inside the folder."""
    path = folder / name
    try:
        inside = path.resolve().is_relative_to(folder.resolve()) and path.resolve() == folder.resolve() / name
        return _digest(path.read_bytes()) if inside and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def _obstacle(folder: Path, name: str) -> Path | None:
    path = folder / name
    if path.parent != folder and (path.parent.is_symlink() or path.parent.is_file()):
        return path.parent
    return path if os.path.lexists(path) else None


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _read_record(path: Path) -> Record:
    if not os.path.lexists(path):
        return {}
    try:
        stored = json.loads(path.read_bytes()) if path.stat().st_size <= LARGEST_RECORD else None
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"format": version, "files": dict(files)} if version == RECORD_FORMAT and all(
            isinstance(digests, list) and None not in digests for digests in files.values()
        ):
            return files
    raise UsageError(f"{path} is not a record of a build that this version can read; choose another --out")


def _write_record(path: Path, files: Record) -> None:
    _replace(path, json.dumps({"format": RECORD_FORMAT, "files": files}, indent=1, sort_keys=True).encode())
