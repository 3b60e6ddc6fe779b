"""Crease on screen."""

from unfold.games.crease.play import CreasePlay
from unfold.games.folding.ui import FoldingUi


class CreaseUi(FoldingUi[CreasePlay]):
    """Folding is all there is to it."""
