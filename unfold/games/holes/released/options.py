"""Options."""

from collections.abc import Iterable, Iterator

from unfold.chance import Chance
from unfold.games.holes.released.exam import Pattern, Punched
from unfold.games.holes.released.faulty import marks_from, possible_mistakes


def with_options(
    sheets: Iterable[Punched], count: int, chance: Chance
) -> Iterator[tuple[Punched, tuple[Pattern, ...]]]:
    for sheet in sheets:
        made = dict.fromkeys(marks_from(*sheet, [each]) for each in possible_mistakes(*sheet))
        wrong = chance.shuffled(marks for marks in made if marks and marks != sheet.holes)
        if len(wrong) >= count - 1:
            yield sheet, tuple(chance.shuffled([sheet.holes, *wrong[: count - 1]]))
