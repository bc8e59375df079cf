"""Everything stored, as one file. An import merges, and never drops either side's work."""

import json
from collections import Counter
from typing import Any

from pygame_web.app.shell import Context, Kind, Refusal, _, load, manifests, ngettext, sentences, shortened
from pygame_web.app.shell.storage.files import MEGABYTE, decode_text, read_json, uploaded_bytes
from pygame_web.app.shell.storage.kinds import PREFIX
from pygame_web.app.shell.storage.merging import merge
from pygame_web.app.views import Upload

FORMAT = 1
LARGEST_BACKUP = 20 * MEGABYTE


def all_kinds() -> list[Kind[Any]]:
    kinds: list[Kind[Any]] = [load(kind) for manifest in manifests().values() for kind in manifest.kinds]
    return sorted(kinds, key=lambda kind: kind.name)


def export_data(context: Context) -> None:
    backup = {"format": FORMAT, "stored": dict(sorted(context.store.texts.items()))}
    context.download(f"nonsingular-{context.date}.json", json.dumps(backup, indent=1))


def import_data(context: Context, upload: Upload) -> list[str]:
    """Merge a backup into the store. Returns the keys that changed."""
    stored = read_backup(uploaded_bytes(upload, LARGEST_BACKUP))
    kinds, before = all_kinds(), dict(context.store.texts)
    counts = Counter(merge(context.store, kinds, key, text) for key, text in stored.items())
    taken, known, aside = counts["taken"], counts["known"], counts["aside"]
    words = _("Imported: {taken} new or newer, {known} here already.", taken=taken, known=known)
    more = ngettext(
        "{count} is set aside under “Your data”.", "{count} are set aside under “Your data”.", aside
    )
    context.confirm_saved(sentences(words, more if aside else ""))
    return [key for key, text in context.store.texts.items() if before.get(key) != text]


def read_backup(data: bytes) -> dict[str, str]:
    backup = read_json(decode_text(data, LARGEST_BACKUP))
    parts = {name.strip().lower(): part for name, part in backup.items()} if isinstance(backup, dict) else {}
    if "board" in parts:
        raise Refusal("is_a_level", _("This file is a labyrinth level. Import it on the page “Levels”."))
    version, stored = parts.get("format"), parts.get("stored")
    if isinstance(version, int | float) and version > FORMAT:
        words = _("This file comes from a newer version. Update the site, then import it again.")
        raise Refusal("newer_export", words)
    if version not in (FORMAT, str(FORMAT)) or not isinstance(stored, dict):
        words = _("This file is not an export from Nonsingular: it needs “format” and “stored”.")
        raise Refusal("not_an_export", words)
    for key, text in stored.items():
        if not key.startswith(PREFIX) or not isinstance(text, str):
            shown = shortened(key)
            words = _("Nothing was imported: the file’s entry “{key}” is not as it was exported.", key=shown)
            raise Refusal("foreign_entry", words)
    return stored
