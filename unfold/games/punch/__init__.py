"""Punch: fold the sheet so that one punch makes a pattern of holes.

May import errors, chance, markup, paper, draw, games, games.released and games.folding.
"""
