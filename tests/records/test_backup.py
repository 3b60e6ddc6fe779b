"""An export, as mail programs pass it on."""

import quopri
import textwrap

import pytest

from tests.app.test_progress import RELEASED
from unfold.errors import MalformedError
from unfold.records import backup

TEXT = RELEASED.decode()


def wrapped(text, **options):
    lines = (textwrap.fill(line, 72, **options) for line in text.splitlines())
    return "\r\n".join(lines)


def quoted(text, mark="> "):
    return "On Monday, Sam {home} wrote:\n" + textwrap.indent(text, mark)


@pytest.mark.parametrize("mark", ["> ", ">", ">> ", " > > "])
def test_a_quoted_export_imports(mark):
    assert backup.parse(quoted(TEXT, mark).encode()) == backup.parse(RELEASED)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (wrapped(TEXT), "wrapped"),
        (wrapped(TEXT, break_long_words=False), "wrapped"),
        (quoted(wrapped(TEXT)), "wrapped"),
        (wrapped(quoted(TEXT)), "wrapped"),
        (quopri.encodestring(RELEASED).decode(), "wrapped"),
        (TEXT.replace("unfold-progress", "unfold-\nprogress"), "wrapped"),
        (TEXT.replace(' "', " “").replace('":', "”:"), "curly"),
        (TEXT[:200] + "\n", "cut short"),
        (quoted(wrapped(TEXT))[:900], "cut short"),
        (TEXT[5:], "cut short"),
    ],
    ids=lambda value: value if len(value) < 10 else "",
)
def test_an_export_that_mail_has_changed_names_the_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        backup.parse(text.encode())
