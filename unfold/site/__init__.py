"""Builds the static site, and serves it for development.

May import errors, markup, draw, games, games.released, records and app.
"""
