"""Bytes as capitals and digits, with a length and a check.

A puzzle's code needs its letter case and its `_` and `-`. These go through chat, mail and
spreadsheets, or are copied by hand, so they use Crockford's Base32, which a QR code also holds in
the least room.
"""

import re
from zlib import crc32

from unfold.errors import MalformedError, RefusedError

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_INT_READS_THEM = str.maketrans(_LETTERS + "OILU", "0123456789abcdefghijklmnopqrstuv" + "011r")
_BITS = 5
_LENGTH_LETTERS = 2
_MOST_BYTES = len(_LETTERS) ** _LENGTH_LETTERS - 1
CHECK_BYTES = 4
# What may have been put into a code on its way: markup, quoted-printable, and any other non-letter.
_INSERTED = re.compile("<[A-Z/][^<>]{0,40}>|&[A-Z]{2,4};|=(?:20|0D|0A)|[^A-Z0-9]")
# Room for quoted lines, or a space between every few letters.
_MOST_SPREAD = 3


def written(prefix: str, data: bytes) -> str:
    if len(data) > _MOST_BYTES:
        raise RefusedError("That is too much to fit in a code.")
    checked = data + check_of(prefix, data)
    count = _letters_for(len(checked))
    padded = int.from_bytes(checked) << (count * _BITS - 8 * len(checked))
    return prefix + _letters(len(data), _LENGTH_LETTERS) + _letters(padded, count)


def check_of(prefix: str, data: bytes) -> bytes:
    return crc32(prefix.encode() + data).to_bytes(CHECK_BYTES)


def read(prefix: str, text: str, start: int = 0) -> bytes:
    """The data of the code whose length is at `start`, in a text of capitals.

    A code says how long it is, so it may be wrapped, and other words may run into it.
    """
    length = _number(_INSERTED.sub("", text[start : start + 40])[:_LENGTH_LETTERS])
    count = _LENGTH_LETTERS + _letters_for(length + CHECK_BYTES)
    letters = text[start : start + count]
    if _INSERTED.search(letters):
        letters = _INSERTED.sub("", text[start : start + _MOST_SPREAD * count + 40])[:count]
    checked = unchecked(letters)
    data, check = checked[:length], checked[length:]
    if check != check_of(prefix, data):
        raise MalformedError("This code is damaged or cut short.")
    return data


def unchecked(letters: str) -> bytes:
    """All that follows the length, for as far as it goes."""
    letters = letters[_LENGTH_LETTERS:]
    count, spare = divmod(len(letters) * _BITS, 8)
    return (_number(letters) >> spare).to_bytes(count)


def _letters_for(byte_count: int) -> int:
    return -(-8 * byte_count // _BITS)


def _letters(number: int, count: int) -> str:
    return "".join(_LETTERS[number >> _BITS * place & 31] for place in reversed(range(count)))


def _number(letters: str) -> int:
    return int(letters.translate(_AS_INT_READS_THEM) or "0", 32)
