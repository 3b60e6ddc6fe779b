"""The page without a browser: a model, how events change it, and how it looks.

May import errors, chance, markup, paper, draw, games, games.released, games.folding, learning and
records.
"""
