"""The modules that the daily puzzles do not need, which come in an archive of their own."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any
from zipimport import zipimporter

import js

_ARCHIVE = Path("rest.zip")


class Rest:
    def __init__(self, settled: Callable[[], None]) -> None:
        """`settled` hears of the end of every fetch, whether or not it has brought them."""
        self._settled = settled
        self.is_here = False

    def fetch(self) -> None:
        js.unfoldRest().add_done_callback(self._arrived)

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        """A package may have modules in both archives, so its own path is not enough."""
        return zipimporter(str(_ARCHIVE.joinpath(*name.split(".")[:-1]))).find_spec(name)

    def _arrived(self, done: Any) -> None:
        if (content := done.result()) and not self.is_here:
            _ARCHIVE.write_bytes(content.to_bytes())
            sys.meta_path.append(self)
            self.is_here = True
        self._settled()
