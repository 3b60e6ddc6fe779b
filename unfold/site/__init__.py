"""Builds the static site, and serves it for development.

May import errors, draw, games, games.released, records and app.
"""
