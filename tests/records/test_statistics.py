from datetime import date, timedelta

from tests.app.tab import TODAY, Tab
from unfold.games.puzzle import Dated
from unfold.records import results
from unfold.records.results import Result
from unfold.records.statistics import statistics, streak_days


def day(offset):
    return TODAY + timedelta(offset)


def history(*plays):
    storage = {}
    for offset, level, *result in plays:
        storage |= results.record(storage, Dated("holes", day(offset), level), Result(*result, "1"))
    return storage


def test_a_day_solved_under_a_wrong_clock_counts_for_nothing_until_it_comes():
    wrong = date(2031, 3, 25)
    storage = Tab(today=wrong).solve().storage
    assert statistics(storage, "holes", TODAY).streaks == (0, 0)
    assert streak_days(storage, "holes", TODAY) == set()
    assert statistics(storage, "holes", wrong).streaks == (1, 1)


def test_streak_days_leave_out_the_archive_and_stop_at_tomorrow():
    storage = history(*((offset, "easy", 3, 9, offset != -1) for offset in range(-5, 4)))
    assert streak_days(storage, "holes", TODAY) == set(map(day, (-5, -4, -3, -2, 0, 1)))
    assert streak_days(storage, "crease", TODAY) == set()
    assert statistics(storage, "holes", TODAY).streaks == (2, 4)


def test_a_failed_puzzle_is_played_but_not_solved():
    storage = history(
        (0, "easy", 3, 40, True),
        (-1, "easy", 1, 10, True),
        (-2, "easy", 0, 5, False),
        (0, "hard", 2, 70, True),
    )
    so_far = statistics(storage, "holes", TODAY)
    assert (so_far.played, so_far.solved, so_far.stars) == (4, 3, 6)
    page = Tab("#/stats", storage).page
    assert "<dt>Solved</dt><dd>3</dd>" in page
    assert "Easy</th><td>2 of 3</td><td>0:10</td><td>0:25</td>" in page
    assert "Hard</th><td>1 of 1</td><td>1:10</td><td>1:10</td>" in page
