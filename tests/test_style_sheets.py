import re

import pytest

from tests.support import ROOT

# Safari 16.4, Chrome 112 or Firefox 113 lacks each of these, and Lightning CSS cannot lower it.
TOO_NEW = r":has\(|@scope|@property|@container style\(|\bsubgrid\b|\banchor\(|\d(?:lh|rlh|cap)\b"
SHEETS = sorted(ROOT.glob("static/styles/**/*.css"))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: path.name)
def test_a_sheet_needs_nothing_that_the_oldest_browsers_lack(sheet):
    rules = re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text())
    assert re.findall(TOO_NEW, rules) == []
