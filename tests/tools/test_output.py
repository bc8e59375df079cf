import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygame_web.tools.building.output import write_build
from pygame_web.tools.errors import UsageError

OLD = {"index.html": b"old page", "assets/old.js": b"old", ".nojekyll": b""}
NEW = {"index.html": b"new page", "assets/new.js": b"new", ".nojekyll": b""}


def contents(folder):
    files = [
        path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".nonsingular")
    ]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_rebuild_replaces_its_own_files_and_leaves_the_others(tmp_path):
    write_build(tmp_path, "site", OLD)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "assets" / "photo.jpg").write_bytes(b"mine")
    write_build(tmp_path, "site", NEW)
    assert contents(tmp_path) == NEW | {"CNAME": b"mine", "assets/photo.jpg": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "assets"])
def test_a_file_in_the_way_stops_the_build_before_anything_is_written(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(UsageError, match=f"{name} is in the way"):
        write_build(tmp_path, "site", NEW)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [(name, b"mine")]


def test_a_built_file_that_was_edited_is_neither_overwritten_nor_deleted(tmp_path):
    write_build(tmp_path, "site", OLD)
    (tmp_path / "assets" / "old.js").write_bytes(b"edited")
    write_build(tmp_path, "site", NEW)
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(UsageError, match=r"index\.html"):
        write_build(tmp_path, "site", NEW)
    assert contents(tmp_path) == NEW | {"index.html": b"edited", "assets/old.js": b"edited"}


def test_the_users_identical_file_stays_the_users(tmp_path):
    (tmp_path / ".nojekyll").touch()
    write_build(tmp_path, "site", OLD)
    write_build(tmp_path, "site", {})
    assert contents(tmp_path) == {".nojekyll": b""}


def test_builds_of_different_kinds_share_a_folder(tmp_path):
    write_build(tmp_path, "site", NEW)
    write_build(tmp_path, "single", {"nonsingular.html": b"one"})
    assert contents(tmp_path) == NEW | {"nonsingular.html": b"one"}


def test_a_build_neither_writes_nor_deletes_outside_its_folder(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    write_build(out, "site", OLD)
    (out / "assets").rename(elsewhere)
    (out / "assets").symlink_to(elsewhere)
    with pytest.raises(UsageError, match="assets is in the way"):
        write_build(out, "site", NEW)
    record = json.loads((out / ".nonsingular-site.json").read_text())
    digests = record["files"]["assets/old.js"]
    record["files"] |= {"../elsewhere/old.js": digests, str(elsewhere / "old.js"): digests}
    (out / ".nonsingular-site.json").write_text(json.dumps(record))
    write_build(out, "site", {})
    assert contents(elsewhere) == {"old.js": b"old"}


def test_a_record_that_git_gave_windows_line_ends_still_counts(tmp_path):
    write_build(tmp_path, "site", OLD)
    record = tmp_path / ".nonsingular-site.json"
    record.write_bytes(b"\xef\xbb\xbf" + record.read_bytes().replace(b"\n", b"\r\n"))
    write_build(tmp_path, "site", NEW)
    assert contents(tmp_path) == NEW


VALUES = st.recursive(st.none() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=3))
RECORDS = st.dictionaries(st.just("mine") | st.text(), VALUES).map(
    lambda files: {"format": 1, "files": files}
)


@given(st.binary() | (RECORDS | VALUES).map(lambda value: json.dumps(value).encode()))
def test_any_record_gives_a_build_or_a_message_and_costs_no_file(tmp_path_factory, record):
    folder = tmp_path_factory.mktemp("out")
    (folder / "mine").write_bytes(b"mine")
    (folder / ".nonsingular-site.json").write_bytes(record)
    with contextlib.suppress(UsageError):
        write_build(folder, "site", NEW)
    assert contents(folder) in ({"mine": b"mine"}, NEW | {"mine": b"mine"})
