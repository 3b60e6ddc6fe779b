"""Everything that `update` can ask of the page, which stores, then redraws, then does the rest."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from unfold.app.routes import Address
from unfold.games.effects import UiEffect


class Store(NamedTuple):
    """Write these keys in order, or remove those with None. Once one fails, the rest must not
    be written: so a copy is always safe before its original is replaced."""

    changes: Mapping[str, str | None]


class StoreWhole(NamedTuple):
    """Write all of these changes or none. `Stored` says which, and a failure leaves no trace."""

    changes: Mapping[str, str | None]


class Go(NamedTuple):
    address: Address
    # Whether the present address is dropped from the browser's history.
    instead: bool = False


class GoBack(NamedTuple):
    steps: int


class Keep(NamedTuple):
    """Leave this text at the present point in the tab's history. Empty text leaves nothing."""

    text: str


class Proceed(NamedTuple):
    """Let the page breathe, then send `News.PROCEED`, for a screen's long work to go on."""

    milliseconds: int = 0


class Hand(NamedTuple):
    """Hand text to the share sheet or the clipboard. `Handed` says what came of it."""

    text: str
    by_share_sheet: bool = False


class Download(NamedTuple):
    name: str
    media_type: str
    text: str


class DownloadPng(NamedTuple):
    """Download an SVG as a PNG. `PngMade` says what came of it."""

    name: str
    svg: str


class MakeQr(NamedTuple):
    """Work out the QR code of this text. `QrMade` brings it."""

    text: str


class Ask(NamedTuple):
    """Ask the browser to keep storage for good, to print, or for the clipboard as a `FileRead`."""

    request: Literal["persist", "print", "paste"]


class Report(NamedTuple):
    """Tell the page that frames this one, if any, how a puzzle has ended."""

    puzzle: str
    outcome: str
    stars: int
    seconds: int


Effect: TypeAlias = (
    UiEffect
    | Store
    | StoreWhole
    | Go
    | GoBack
    | Keep
    | Proceed
    | Hand
    | Download
    | DownloadPng
    | MakeQr
    | Ask
    | Report
)
