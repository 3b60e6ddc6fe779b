"""The commands.

May import errors, markup, paper, draw, games, games.released, games.holes, games.crease, learning,
app, library and site.
"""
