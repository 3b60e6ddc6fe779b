"""Unfold: daily paper-folding puzzles.

The names below are the whole public library. Every module inside the package is internal.
"""

from typing import TYPE_CHECKING

from unfold.errors import InputError

if TYPE_CHECKING:
    from unfold.library import (
        Marking,
        Paper,
        Puzzle,
        Score,
        Solution,
        UndatedPuzzle,
        daily,
        fold,
        generate,
        punch,
        puzzle,
        score,
        solve,
    )

__all__ = [
    "InputError",
    "Marking",
    "Paper",
    "Puzzle",
    "Score",
    "Solution",
    "UndatedPuzzle",
    "daily",
    "fold",
    "generate",
    "punch",
    "puzzle",
    "score",
    "solve",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, since the page imports this package and needs none of it.
        if name not in __all__:
            raise AttributeError(f"module 'unfold' has no attribute {name!r}")
        from unfold import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return __all__
