"""Writing a build into a folder without harming anything that a build did not write."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from unfold.errors import RefusedError

MANIFEST = ".unfold-build"


def check_output(folder: Path) -> None:
    if not next(path for path in (folder, *folder.resolve().parents) if path.exists()).is_dir():
        raise RefusedError(f"{folder} cannot be a folder, since a file is in the way.")
    if folder.exists() and any(folder.iterdir()) and not (folder / MANIFEST).is_file():
        raise RefusedError(f"{folder} has files that Unfold did not write; choose an empty folder.")


def write_output(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces the last build's files, and leaves any others, such as a CNAME or .git."""
    folder.mkdir(parents=True, exist_ok=True)
    manifest = folder / MANIFEST
    earlier = set(manifest.read_text().splitlines()) if manifest.exists() else set()
    # Listed before they are written, so that an interrupted build can be built over.
    manifest.write_text("\n".join(sorted(earlier | files.keys())))
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for index, content in enumerate(files.values()):
            Path(scratch, str(index)).write_bytes(content)
        for index, name in enumerate(files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, str(index)).replace(folder / name)
    for name in earlier - files.keys():
        stale = (folder / name).resolve()
        if stale.is_file() and stale.is_relative_to(folder.resolve()):
            stale.unlink()
            if not any(stale.parent.iterdir()):
                stale.parent.rmdir()
    manifest.write_text("\n".join(sorted(files)))
