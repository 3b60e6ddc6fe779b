"""Finding the course’s figures, and looking at them: `python -m tools.figures --help`."""
