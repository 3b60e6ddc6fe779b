"""Paper as SVG, FOLD and words.

May import errors, markup and paper.
"""
