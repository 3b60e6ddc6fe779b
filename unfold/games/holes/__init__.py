"""Holes: see the folds and the punch, then mark where the holes are once it unfolds.

May import errors, chance, markup, paper, draw, games and games.released.
"""
