"""Storage as a view reads it, since Python is slow to take a month's results from the page."""

from collections.abc import Iterable, Iterator, Mapping

from unfold.records.stored import Storage


class Glance(Mapping[str, str]):
    """Remembers values until it is told to forget. Only for drawing: it may lag another tab."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str] = {}

    def forget(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._seen.pop(key, None)

    def forget_all(self) -> None:
        self._seen.clear()

    def __getitem__(self, key: str) -> str:
        if key not in self._seen:
            self._seen[key] = self._storage[key]
        return self._seen[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._storage)

    def __len__(self) -> int:
        return len(self._storage)
