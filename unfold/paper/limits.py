"""The stated limits on a sheet, its folds and its cuts. docs/commands.md gives the reasons."""

from unfold.errors import RefusedError

MAX_SIZE = 26
MAX_FOLDS = 12
MAX_DIGITS = 12
# A fold is written back as three whole numbers. Clearing the fractions can give one of them the
# digits from both sides of its own point, and those of the other two denominators.
MAX_WHOLE_DIGITS = 4 * MAX_DIGITS
MAX_TEXT = 4000
MAX_CUTS = 100
MAX_CORNERS = 500
# Enough for a float as programs print it.
MAX_CUT_DIGITS = 20
# Of all the cuts together, each counted once for every layer.
MAX_OPENED_CORNERS = 200_000


def check_size(size: int) -> None:
    if not 1 <= size <= MAX_SIZE:
        raise RefusedError(f"The size must be from 1 to {MAX_SIZE}.")


def check_fold_count(count: int) -> None:
    if count > MAX_FOLDS:
        raise RefusedError(f"A sheet takes at most {MAX_FOLDS} folds.")


def check_corner_count(count: int) -> None:
    if count > MAX_CORNERS:
        raise RefusedError(f"A cut may have at most {MAX_CORNERS} corners.")


def check_cuts(count: int, opened_corners: int) -> None:
    if count > MAX_CUTS:
        raise RefusedError(f"A sheet takes at most {MAX_CUTS} cuts.")
    if opened_corners > MAX_OPENED_CORNERS:
        raise RefusedError(
            f"The cuts’ corners, times the layers, may come to at most {MAX_OPENED_CORNERS}."
        )


def check_within(cell: tuple[int, int], size: int) -> None:
    if min(cell) < 0 or max(cell) >= size:
        raise RefusedError("The punch must land within the flat sheet’s square.")
