"""The only code that touches the DOM, the clock and storage.

May import chance, markup, paper, games, records and app.
"""
