"""An export and links from the course, the scissors, the drill and a class, which must last."""

import json
import random
from pathlib import Path

import pytest

from tests.app.tab import Tab
from unfold.app.events import FileRead
from unfold.app.routes import ScreenName
from unfold.learning import hand_ins, set_codes
from unfold.records import answers, class_work, course, draft

EXPORT = Path(__file__).with_name("export-course-and-classes.json").read_bytes()
PICKED = "UFS111DX81QNFQN2NPHH5JBFR737Z74GSN6YD51BBC57J0D90E9GPAP8A23E483RDG"
DESCRIBED = "UFS10PVBND5J6AV9EEDJPRVV81GR3GD9K0H13E0GG641DCXG"
HAND_IN = "UFH10CC82TSV06WTERXSMRHS21JYDWJG"
DOLLS = (
    "#/demo/1CWsOzuSO8Y6UQShpLK3PQ0SakVtL27dM6IPyOcILvuhN0562N8vQIyaxZMV2jvMtwSMcnvZTo6m0zdk8T7"
    "RwY0AyMax10pfropb4YakpWw0X-o6Gylz5L%5Fiaqrra9JihGBeoj7CAopZhkg%5FzzSYpI4ZjlIspPNzJvdv4kLUZ"
    "FMAmhOyEO6381meBTLeODnsJV2jyfDzRvk9ckJMy9i%5FdNB8PJfoXMsJlL2tVmf%5FnhxQnl4K003oNhymbLQfRXe"
    "fSQzg4M5MrpcVS-85N1PFmXtIp97dzpI4-7deir18aUEpmRbvrN%5FShgPqA%5FVcWC4EI9taeJRRoCi2QYuqS8L7x"
    "IPohjnC3gDdV5nrV2YRpr0P3CEpP4wiPP4lx-pF1mn72MYS2S_2-3Lqy"
)


def imported():
    storage = {}
    Tab("#/backup", storage).send(FileRead(EXPORT))
    return storage


def test_the_export_opens_whole():
    storage = imported()
    assert storage == json.loads(EXPORT)["saved"]
    assert course.stars(storage) == {"mirror-1": 3, "door": 3, "dog": 2}
    assert 'href="#/shelf/dog"' in Tab("#/shelf", storage).page
    work = draft.read(storage)
    assert (len(work.folds), len(work.cuts)) == (3, 4)
    assert len(answers.every(storage)) == 5
    assert "2 of 15 right" in Tab("#/drill/eleven/year6?all", storage).page
    pupil = Tab(f"#/set/{PICKED}", storage)
    assert pupil.ui.answer == "d1"
    (earlier,) = class_work.read(storage, set_codes.read(PICKED).tag).earlier
    assert hand_ins.read(earlier)[1:] == ("Zoë", ("a1,d1", "", "", ""))
    assert "李明" in Tab(f"#/results/{DESCRIBED}", storage).page
    assert not [key for key in storage if "unreadable" in key]


def test_a_sets_link_and_a_hand_ins_open_what_was_sent():
    described = Tab(f"#/set/{DESCRIBED}").model.screen
    texts = ["6 R2,R4 f6", "6 U4,R3 f4", "6 R3,U4 f4", "6 L5,L3 b5"]
    assert [puzzle.text for puzzle in described.items] == texts
    picked = Tab(f"#/set/{PICKED}").model.screen
    assert [puzzle.text for puzzle in picked.items] == [
        "4 R2 d1",
        "R4,D4",
        "R3,D3 f6",
        "6 R2,D3 c4",
    ]
    teacher = Tab(f"#/class/{DESCRIBED}").send(f"address #/hand-in/{HAND_IN}")
    assert "李明" in teacher.page


def test_a_link_with_cuts_opens_the_sheet_that_was_stored():
    demo, work = Tab(DOLLS).model.screen.demo, draft.read(imported())
    assert (demo.size, demo.folds, demo.cuts) == (work.size, work.folds, work.cuts)


@pytest.mark.parametrize(
    ("style", "key"),
    [("dat", "DDADAECEAABECBD"), ("cogat", "CABAADACDABDDCB"), ("eleven", "ACBCBBBACECBCBD")],
)
def test_a_tests_link_keeps_its_key(style, key):
    tab = Tab(f"#/drill/{style}/year6").send("start")
    for number, letter in enumerate(key):
        tab.send(f"item {number}", f"key {letter.lower()}")
    assert "15 of 15 right" in tab.send("item 15", "hand-in").page


@pytest.mark.parametrize("seed", range(12))
def test_no_damage_to_these_values_gives_a_blank_page(seed):
    chance = random.Random(seed)
    storage = imported()
    for key, text in storage.items():
        at = chance.randrange(len(text))
        storage[key] = text[:at] + chance.choice(["", "x", "9", '"', ","]) + text[at + 1 :]
    places = ScreenName.LEARN, ScreenName.MAKE, ScreenName.STUDIO, ScreenName.YOU, ScreenName.CLASS
    for address in (*places, "drill/eleven/year6", f"set/{PICKED}", f"results/{DESCRIBED}"):
        assert "<h1" in Tab(f"#/{address}", storage).page
