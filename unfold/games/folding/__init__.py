"""What the games in which the player folds have in common.

May import errors, markup, paper, draw and games.
"""
