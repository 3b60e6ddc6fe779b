"""Paper as SVG, FOLD and words.

May import errors, chance, markup and paper.
"""
