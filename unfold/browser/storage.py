"""localStorage, which may throw on any use, or be full."""

from collections.abc import Iterator, Mapping

import js
from pyodide.ffi import JsException

from unfold.records.stored import PREFIX


class LiveStorage(Mapping[str, str]):
    """Reads a key only when asked, so that years of history cost nothing until they are wanted.

    What could not be written is kept in memory, and lasts as long as the page.
    """

    def __init__(self) -> None:
        self._unsaved: dict[str, str | None] = {}
        try:
            self._store = js.localStorage or None
        except JsException:
            self._store = None

    def __getitem__(self, key: str) -> str:
        value = self._unsaved[key] if key in self._unsaved else self._read(key)
        if not isinstance(value, str):
            raise KeyError(key)
        return value

    def __iter__(self) -> Iterator[str]:
        stored = [] if self._store is None else js.Object.keys(self._store).to_py()
        keys = dict.fromkeys([*stored, *self._unsaved])
        return (k for k in keys if k.startswith(PREFIX) and self._unsaved.get(k, "") is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def write(self, changes: Mapping[str, str | None]) -> bool:
        """Whether all the changes were stored. Earlier failures are tried again first."""
        self._unsaved.update(changes)
        if self._store is None:
            return not self._unsaved
        # Nothing is removed until all that stands in for it is safely written.
        for key, value in sorted(self._unsaved.items(), key=lambda change: change[1] is None):
            try:
                if value is None:
                    self._store.removeItem(key)
                else:
                    self._store.setItem(key, value)
            except JsException:
                return False
            del self._unsaved[key]
        return True

    def write_whole(self, changes: Mapping[str, str | None]) -> bool:
        return self.write(changes)

    def _read(self, key: str) -> object:
        try:
            return None if self._store is None else self._store.getItem(key)
        except JsException:
            return None
