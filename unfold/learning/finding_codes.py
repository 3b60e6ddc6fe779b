"""Finding hand-in codes in whatever text a teacher pastes."""

import re
from contextlib import suppress
from unicodedata import normalize

from unfold.errors import MalformedError, RefusedError
from unfold.learning import lettering
from unfold.learning.hand_ins import PREFIX

LONGEST_TEXT = 2_000_000
# No word of any language has this prefix and goes on for so long.
_LOOKS_LIKE_ONE = re.compile(f"(?<![A-Z0-9]){PREFIX[:-1]}[0-9][A-Z0-9]{{2,1700}}")
# Where a code's length may be: after its prefix, or what a careless selection has left of that.
_AFTER_A_PREFIX = re.compile(r"U\W*F\W*H\W*[1IL]|(?<![A-Z0-9])(?=[A-Z0-9]{20})(?:F?H1|1|)")


def codes_in(text: str) -> list[str]:
    """Each once, in order. A sound one has its own spelling, and a damaged one is as it came."""
    if len(text) > LONGEST_TEXT:
        raise RefusedError(f"Paste at most {LONGEST_TEXT:,} characters at a time.")
    capitals = normalize("NFKC", text).upper()
    found = {match.start(): match[0] for match in _LOOKS_LIKE_ONE.finditer(capitals)}
    for match in _AFTER_A_PREFIX.finditer(capitals):
        with suppress(MalformedError):
            data = lettering.read(PREFIX, capitals, match.end())
            found[match.start()] = lettering.written(PREFIX, data)
    return list(dict.fromkeys(found[start] for start in sorted(found)))
