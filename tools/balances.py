"""Estimates opening balances, like those in games/holes/released/balances.py, in some minutes.

Those are frozen. A later generator of options would need its own.
"""

from itertools import islice
from textwrap import fill

from unfold.chance import Chance
from unfold.games.holes.released.ledger import CREDIT, Ledger
from unfold.games.holes.released.options import with_options
from unfold.games.holes.released.ordered import settled, sheets
from unfold.games.holes.released.shortcuts import Likeness, Looks
from unfold.games.released.wishes import Wish
from unfold.learning.orders import CHOICES

SETS, ITEMS = 120, 20


def balances(wish):
    """One ledger is carried from set to set. These are its means over the later half."""
    ledger = Ledger(wish.choices, "0 " * wish.choices * len(Looks._fields + Likeness._fields))
    states = []
    for seed in range(SETS):
        made = sheets(wish, f"balances {seed}")
        list(islice(with_options(made, ledger, Chance(seed)), ITEMS))
        states.append([excess for measure in ledger.excess for excess in measure])
    later = states[SETS // 2 :]
    return [round(sum(each) / len(later) / CREDIT) for each in zip(*later, strict=True)]


for wish in (Wish(preset="dat"), *(Wish(choices=choices) for choices in CHOICES)):
    numbers = " ".join(map(str, balances(settled(wish))))
    print(wish.preset or wish.choices, fill(numbers, 92), sep="\n", end="\n\n", flush=True)
