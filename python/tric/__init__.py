"""The card game 3-5-8, on tric's own engine. See docs/python.md."""

from tric._engine import (
    ACTIONS,
    CARDS,
    FEATURES,
    SEATS,
    Batch,
    Match,
    Player,
    Solver,
    __version__,
    beliefs,
    decisions,
    grade,
    review,
    sample,
    samples,
)
from tric._serving import serve
from tric.forms import Reply, View

__all__ = [
    "ACTIONS",
    "CARDS",
    "FEATURES",
    "SEATS",
    "Batch",
    "Match",
    "Player",
    "Reply",
    "Solver",
    "View",
    "__version__",
    "beliefs",
    "decisions",
    "grade",
    "review",
    "sample",
    "samples",
    "serve",
]
