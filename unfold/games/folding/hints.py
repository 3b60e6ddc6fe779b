"""Finding a hint, in a bounded number of steps."""

from unfold.games.folding.play import FoldingPlay, shared_start
from unfold.games.folding.puzzle import FoldingPuzzle
from unfold.paper.solver import Route, Steps

# A wrong fold can leave no route at all, which is slow to establish.
BUDGET = 1200


def advise(play: FoldingPlay[FoldingPuzzle], budget: int = BUDGET) -> Steps[Route]:
    """A route of at most par + 1 folds, keeping as many of the player's folds as it can."""
    puzzle = play.puzzle
    for kept in range(len(play.folds), 0, -1):
        folds = play.folds[:kept]
        if known := _known_route(play, folds):
            return known
        steps = puzzle.search_from(folds, len(puzzle.route) + 1 - kept)
        try:
            while budget:
                next(steps)
                budget -= 1
                yield
        except StopIteration as end:
            if end.value is not None:
                found: Route = folds + end.value
                return found
    return _known_route(play, ()) or ()


def _known_route(play: FoldingPlay[FoldingPuzzle], folds: Route) -> Route | None:
    """A route already known to be the shortest that starts with those folds."""
    par_route = play.puzzle.route
    if par_route[: len(folds)] == folds:
        return par_route
    advice = play.advice or ()
    # The last advice is shortest only from where its own search began.
    if shared_start(play.advised_at, advice) <= len(folds) == shared_start(folds, advice):
        return advice
    return None
