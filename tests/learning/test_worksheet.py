import re

from unfold.games import codes
from unfold.learning import sets, worksheet


def sections(puzzles):
    return re.findall("<section>(.*?)</section>", worksheet.pages(puzzles, "a4"), re.DOTALL)


def test_four_puzzles_a_page_then_a_square_to_fold_then_six_answers_a_page():
    pages = sections(sets.from_seed("holes", "easy", 7, "class5"))
    assert [re.search("<h3>Unfold · (.*?)</h3>", page)[1] for page in pages] == [
        *["Holes, easy, set class5"] * 2,
        "Cut out and fold: 4 × 4",
        *["Answers: Holes, easy, set class5"] * 2,
    ]
    numbers = ["".join(re.findall(r"<b>(\d)\. Holes, easy\.</b>", page)) for page in pages]
    assert numbers == ["1234", "567", "", "123456", "7"]
    assert ["<span>Name</span>" in page for page in pages] == [True, True, False, False, False]


def test_only_the_key_gives_the_answer_away():
    question, square, answer = sections(sets.from_code(codes.seal("holes 4 R2 d1")))
    assert "<svg" in square
    assert "Draw each crease" not in question + answer
    assert ("Draw the holes" in question, "Unfolded" in question) == (True, False)
    assert ("Draw the holes" in answer, "Unfolded" in answer) == (False, True)


def test_a_puzzle_of_folds_has_a_blank_sheet_for_each_and_its_key_has_none():
    question, _, answer = sections(sets.from_code(codes.seal("crease R4,D4")))
    assert "Draw each crease." in question
    assert "Draw each crease." not in answer
    assert sorted(set(re.findall(r"Fold \d", question))) == ["Fold 1", "Fold 2"]
