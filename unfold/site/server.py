"""`unfold serve`: the built site on loopback, with the headers that netlify.toml sets."""

import contextlib
import os
import tempfile
import threading
import tomllib
import webbrowser
from fnmatch import fnmatchcase
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar

from unfold.errors import RefusedError
from unfold.site.build import site_files
from unfold.site.output import write_output
from unfold.site.sources import ROOT

# Saves belong to an origin, so the same port each time keeps the player's progress.
_USUAL_PORT = 8000
_DAYS_AHEAD = 7


def headers_for(path: str, origin: str) -> dict[str, str]:
    config = (ROOT / "netlify.toml").read_text(encoding="utf-8")
    rules = tomllib.loads(config.replace("https://site.invalid", origin))["headers"]
    matching = (rule["values"] for rule in rules if fnmatchcase(path, rule["for"]))
    return {name: text for values in matching for name, text in values.items()}


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table may get these wrong, and then the page never starts.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
    }

    def end_headers(self) -> None:
        for name, value in self._site_headers().items():
            if name != "Content-Type":
                self.send_header(name, value)
        super().end_headers()

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return self._site_headers().get("Content-Type") or super().guess_type(path)

    def _site_headers(self) -> dict[str, str]:
        port = self.connection.getsockname()[1]
        path = getattr(self, "path", "").partition("?")[0]
        return headers_for(path, f"http://127.0.0.1:{port} http://localhost:{port}")

    def handle(self) -> None:
        # A browser that leaves in mid-download is no fault.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Stays quiet: a line for every file would bury the address."""


def site_server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))
    except OSError as error:
        raise RefusedError(f"Port {port} cannot be used: {error.strerror}.") from None


def serve(port: int | None, no_open: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="unfold-") as scratch:
        try:
            server = site_server(Path(scratch), _USUAL_PORT if port is None else port)
        except RefusedError:
            if port is not None:
                raise
            server = site_server(Path(scratch), 0)
        with server, contextlib.suppress(KeyboardInterrupt):
            write_output(Path(scratch), site_files(days=_DAYS_AHEAD))
            address = f"http://127.0.0.1:{server.server_port}/"
            with contextlib.suppress(OSError):
                print(f"Unfold is at {address} (Ctrl+C stops it)", flush=True)
            if not no_open:
                # A browser that runs in the foreground must not hold up the server.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.serve_forever()
