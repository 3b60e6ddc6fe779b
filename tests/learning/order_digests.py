"""Digests of puzzles made to order, each under `ORDER COUNT SEED`."""

import hashlib
import json
from itertools import islice
from pathlib import Path

from unfold.learning.orders import Order, made_to_order

PINNED = json.loads(Path(__file__).with_name("pinned_orders.json").read_bytes())


def digest(description):
    text, count, seed = description.split(" ", 2)
    items = islice(made_to_order(Order.read(text), seed), int(count))
    made = [(item.puzzle.text, list(map(sorted, item.options)), item.answer) for item in items]
    return hashlib.sha256(repr(made).encode()).hexdigest()[:12]
