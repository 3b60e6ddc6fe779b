"""Makes the daily puzzles and seeded sets of Crease. Never change what it makes.

May import errors, chance, paper and games.released.
"""
