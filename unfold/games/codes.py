"""Puzzle codes: a whole puzzle in a short, URL-safe string. docs/formats.md has the format."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

from unfold import games
from unfold.chance import Chance, fnv1a
from unfold.errors import MalformedError, RefusedError
from unfold.games.puzzle import Puzzle

VERSION = "1"
MAX_LENGTH = 600
LONGEST_TITLE = 60
_DAMAGED = "This puzzle code is damaged or cut short."
_ONE_CASE = "This puzzle code is damaged: it has been changed to all capitals or all small letters."
# No code this long has letters of only one case by chance.
_SURELY_MIXED = 24


def encode(puzzle: Puzzle, title: str = "") -> str:
    title = _tidied(title)
    return seal(f"{puzzle.game} {puzzle.text}" + (f"\n{title}" if title else ""))


def decode(code: str) -> Puzzle:
    name, _, text = _opened(code)[0].partition(" ")
    return games.load(name).read(text)


def title_of(code: str) -> str:
    return _opened(code)[1]


def _opened(code: str) -> tuple[str, str]:
    """The puzzle's line, and its title."""
    line, _, title = unseal(code).partition("\n")
    return line, _tidied(title)


def _tidied(title: str) -> str:
    """The title on one line, with nothing in it that could rearrange the text around it."""
    if len(title) > LONGEST_TITLE:
        raise RefusedError(f"A title may be at most {LONGEST_TITLE} characters long.")
    # Joiners are invisible, but some scripts and emoji need them.
    return " ".join(
        "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in title).split()
    )


def seal(text: str) -> str:
    check = fnv1a(text)
    sealed = check.to_bytes(4, "big") + _scrambled(text.encode(), check)
    return VERSION + urlsafe_b64encode(sealed).decode().rstrip("=")


def unseal(code: str) -> str:
    if len(code) > MAX_LENGTH:
        raise RefusedError(f"A puzzle code may be at most {MAX_LENGTH} characters long.")
    if not re.fullmatch("[1-9][-_A-Za-z0-9]{6,}", code):
        raise MalformedError(_DAMAGED)
    if code[0] != VERSION:
        raise MalformedError("This puzzle code is damaged, or from a newer version of Unfold.")
    cause = _ONE_CASE if _has_one_case(code) else _DAMAGED
    try:
        check, data = _unscrambled(code)
        text = data.decode()
    except ValueError:
        raise MalformedError(cause) from None
    if fnv1a(text) != check:
        raise MalformedError(cause)
    return text


def readable_length(code: str) -> int:
    """About how many characters from the start of a damaged code still give text."""
    # Padded with zero bits, so that a code of any length can be read.
    data = _unscrambled(code + "A" * (-len(code[1:]) % 4))[1]
    readable = re.split("[\0-\t\v-\x1f\ufffd]", data.decode(errors="replace"))[0]
    return len(VERSION) + (4 + len(readable.encode())) * 4 // 3


def _has_one_case(code: str) -> bool:
    return len(code) >= _SURELY_MIXED and (code.islower() or code.isupper())


def _unscrambled(code: str) -> tuple[int, bytes]:
    """Its check, and the bytes of its text."""
    sealed = urlsafe_b64decode(code[1:] + "=" * (-len(code[1:]) % 4))
    check = int.from_bytes(sealed[:4], "big")
    return check, _scrambled(sealed[4:], check)


def _scrambled(data: bytes, seed: int) -> bytes:
    # This keeps an answer from a glance. It is no secret.
    return (int.from_bytes(data) ^ _noise(seed, len(data))).to_bytes(len(data))


# Repairing a code tries hundreds that begin alike.
@lru_cache(8)
def _noise(seed: int, length: int) -> int:
    chance = Chance(seed)
    return int.from_bytes(bytes(chance.below(256) for _ in range(length)))
