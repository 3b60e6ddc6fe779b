import re

import pytest

from tests.support import ROOT

# Safari 16.4, Chrome 112 or Firefox 113 lacks each of these, and Lightning CSS cannot lower it.
TOO_NEW = r":has\(|@scope|@property|@container style\(|\bsubgrid\b|\banchor\(|\d(?:lh|rlh|cap)\b"
SHEETS = sorted(ROOT.glob("static/styles/**/*.css"))


# These two hold what every component shares.
COMPONENTS = [sheet for sheet in SHEETS if sheet.stem not in ("theme", "base")]
# The page from `unfold print` has no other sheet to take away its margin.
NEEDED_ALONE = {"worksheet": ["body"]}


def rules_of(sheet):
    return re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text())


def outermost_selectors(rules):
    """Those of rules that no other style rule holds, and the names of animations."""
    holders = []
    for prelude, brace in re.findall(r"([^{};]*)([{}])", rules):
        if brace == "}":
            holders.pop()
            continue
        prelude = prelude.strip()
        if all(holder.startswith(("@media", "@container", "@supports")) for holder in holders):
            if prelude.startswith("@keyframes"):
                yield f".{prelude.split()[1]}"
            elif not prelude.startswith("@"):
                yield from map(str.strip, re.sub(r"\(.*?\)", "", prelude).split(","))
        holders.append(prelude)


def strays(name, rules):
    return [each for each in outermost_selectors(rules) if not re.match(rf"\.{name}\b", each)]


@pytest.mark.parametrize("sheet", COMPONENTS, ids=lambda path: path.name)
def test_a_sheet_styles_only_its_own_component(sheet):
    assert strays(sheet.stem, rules_of(sheet)) == NEEDED_ALONE.get(sheet.stem, [])


def test_a_rule_for_another_components_class_is_caught():
    rules = ".page { & p { top: 0 } } @media (width > 0) { .page-body, .columns { top: 0 } }"
    assert strays("page", rules) == [".columns"]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: path.name)
def test_a_sheet_needs_nothing_that_the_oldest_browsers_lack(sheet):
    assert re.findall(TOO_NEW, rules_of(sheet)) == []
