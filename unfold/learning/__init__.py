"""What is built from many puzzles, for the page and the commands alike: ratings, tallies, sets.

May import errors, markup, paper, draw, games and games.released.
"""
