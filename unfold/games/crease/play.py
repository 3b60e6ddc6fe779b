"""The rules of playing Crease: the folding moves, until the paper fills the target."""

from unfold.games.crease.puzzle import CreasePuzzle
from unfold.games.folding.play import FoldingPlay


class CreasePlay(FoldingPlay[CreasePuzzle]):
    @property
    def solved(self) -> bool:
        return self.bits == self.puzzle.target

    @property
    def is_dead_end(self) -> bool:
        return self.bits.bit_count() < self.puzzle.target.bit_count()
