"""The `cut` command."""

import json
import sys
from functools import reduce

from unfold import library
from unfold.draw.words import counted, pieces_words


def cut(size: int, folds: list[str], cuts: list[str], as_json: bool) -> None:
    paper = reduce(library.Paper.cut, cuts, library.fold(folds, size=size))
    # An area is a sum of many fractions, and can need more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    rings = [[[str(x), str(y)] for x, y in ring] for ring in paper.cuts]
    if as_json:
        given = {"size": size, "folds": paper.folds, "removed": str(paper.removed)}
        print(json.dumps(given | {"pieces": paper.pieces, "cuts": rings}))
        return
    print(f"Removed {paper.removed} of {size * size} cells, in {counted(len(rings), 'ring')}.")
    print(pieces_words(paper.pieces))
    for ring in rings:
        print("Cut:", *(f"({x}, {y})" for x, y in ring))
