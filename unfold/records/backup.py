"""Export to a file, and an import that merges and never removes."""

import json
from datetime import date

from unfold.errors import InputError, MalformedError, RefusedError
from unfold.records import log, results, settings
from unfold.records.saves import SAVES, Save
from unfold.records.stored import PREFIX, VERSION, Changes, Storage, loaded, set_aside

FORMAT = "unfold-progress"
# Room for the most that browsers will store, re-saved as UTF-16.
MAX_BYTES = 16_000_000
TOO_LARGE = f"That is over {MAX_BYTES // 10**6} MB, which is too large to be an Unfold export."


def export(storage: Storage, today: date) -> str:
    saved = {key: storage[key] for key in sorted(storage)}
    fields = {"format": FORMAT, "version": VERSION, "exported": today.isoformat(), "saved": saved}
    return json.dumps(fields, indent=1) + "\n"


def parse(data: bytes) -> Storage:
    """What an export holds, however an editor, a mail program or a chat has re-saved it."""
    if len(data) > MAX_BYTES:
        raise RefusedError(TOO_LARGE)
    text = data.decode(json.detect_encoding(data), errors="replace").replace("\xa0", " ")
    if not text.strip():
        raise MalformedError("That is empty.")
    if FORMAT not in text or "{" not in text:
        raise MalformedError("That is not an Unfold export.")
    try:
        fields, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except (ValueError, RecursionError):
        raise MalformedError("That export is damaged or cut short.") from None
    match fields:
        case {"version": int(version)} if version > VERSION:
            raise RefusedError("That export is from a newer Unfold. Reload this page, then retry.")
        case {"version": 1, "saved": dict(saved)} if fields.get("format") == FORMAT:
            if all(k.startswith(PREFIX) and isinstance(v, str) for k, v in saved.items()):
                return saved
    raise MalformedError("That export is damaged: its parts are not what Unfold wrote.")


def merge(storage: Storage, imported: Storage) -> Changes:
    changes: Changes = {}
    for key, text in imported.items():
        changes |= _merged(storage, key, text)
    return {key: text for key, text in changes.items() if storage.get(key) != text}


def _merged(storage: Storage, key: str, text: str) -> Changes:
    if results.MONTH_KEY.fullmatch(key):
        found, whole = results.read_month(text)
        return ({} if whole else set_aside(key, text)) | results.merge_month(storage, key, found)
    if key == log.KEY:
        (here, _), (there, whole) = log.read(storage.get(key)), log.read(text)
        return ({} if whole else set_aside(key, text)) | log.write(storage, here.merged(there))
    if not _is_readable(key, text):
        return set_aside(key, text)
    if key.startswith(SAVES) and key in storage and _is_readable(key, storage[key]):
        # A save that only goes on from this one loses nothing by replacing it.
        mine, theirs = Save.read(storage[key]).moves, Save.read(text).moves
        if len(theirs) > len(mine) and theirs[: len(mine)] == mine:
            return {key: text}
    return {} if key in storage else {key: text}


def _is_readable(key: str, text: str) -> bool:
    if key.startswith(SAVES):
        try:
            Save.read(text)
        except InputError:
            return False
    return key != settings.KEY or loaded(text) is not None
