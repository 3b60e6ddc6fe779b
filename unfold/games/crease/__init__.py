"""Crease: fold the sheet to fill an outline exactly.

May import errors, chance, markup, paper, draw, games, games.released and games.folding.
"""
