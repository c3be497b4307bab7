from collections.abc import Iterable, Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tric.forms import Decisions, Grade, PlayOut, Reply, Result, Step, View

__version__: Final[str]
SEATS: Final[tuple[str, str, str]]
CARDS: Final[tuple[str, ...]]
ACTIONS: Final[tuple[str, ...]]
FEATURES: Final[dict[str, slice]]

class Match:
    """A match with all cards known, which deals by itself."""

    def __init__(
        self,
        rounds: int = 18,
        game: str = "standard",
        *,
        rules: Sequence[str] = (),
        quotas: Sequence[int] | None = None,
        seed: int | None = None,
    ) -> None: ...
    @staticmethod
    def from_record(text: str | bytes, *, at: int | None = None, seed: int | None = None) -> Match:
        """The main line of a record, or its first `at` steps. `seed` gives the deals to come."""
    @property
    def over(self) -> bool: ...
    @property
    def turn(self) -> str | Any:
        """The seat to move; None once the match is over."""
    @property
    def phase(self) -> str: ...
    @property
    def round(self) -> int: ...
    @property
    def steps(self) -> int: ...
    @property
    def totals(self) -> dict[str, int]: ...
    @property
    def results(self) -> list[Result]: ...
    @property
    def winners(self) -> list[str]: ...
    def legal_moves(self) -> list[str]:
        """Record lines, all 4,845 in a discard."""
    def apply(self, move: str) -> None:
        """An illegal move raises ValueError, and changes nothing."""
    def view(self, seat: str) -> View: ...
    def table(self) -> dict[str, Any]:
        """What `tric show --json` prints, with every hand."""
    def record(self) -> str: ...
    def clone(self) -> Match: ...
    def __copy__(self) -> Match: ...
    def __deepcopy__(self, memo: object) -> Match: ...

class Player:
    """A built-in player, named as on the command line."""

    def __init__(self, name: str) -> None: ...
    @property
    def name(self) -> str: ...
    def decide(self, view: View) -> Reply: ...
    def play_out(self, match: Match, move: str | None = None) -> PlayOut:
        """Make `move` on a copy, and play every seat, on its own view, to the round's end."""

class Solver:
    """Exact tricks with all cards open. It grows quicker with use, so keep one."""

    def __init__(self) -> None: ...
    def tricks(self, match: Match, seat: str) -> int:
        """The tricks that the seat ends with, if the other two play against it."""
    def moves(self, match: Match) -> dict[str, int]:
        """The same for the seat to move, after each of its cards."""

class Batch:
    """Many matches that step in one call. One that ends gives its place to a new one."""

    def __init__(
        self,
        size: int,
        rounds: int = 18,
        game: str = "standard",
        *,
        rules: Sequence[str] = (),
        quotas: Sequence[int] | None = None,
        seed: int | None = None,
    ) -> None: ...
    def __len__(self) -> int: ...
    def observe(self) -> Step: ...
    def step(self, actions: ArrayLike) -> Step:
        """An illegal action raises ValueError, and changes no match."""
    def random_actions(self) -> NDArray[np.int64]: ...
    def match(self, index: int) -> Match:
        """A copy, without a discard that is not yet whole."""

def sample(view: View, seed: int | None = None, *, infer: bool = False) -> Match:
    """A match that fits the view. With `infer`, it is drawn by the expert's beliefs."""

def samples(view: View, count: int, seed: int | None = None, *, infer: bool = False) -> list[Match]:
    """As `sample`, and quicker for many."""

def beliefs(view: View) -> dict[str, dict[str, float]]:
    """For each unseen card, the expert's chance that each seat holds it."""

def grade(match: Match, move: str, *, effort: int = 50) -> Grade | None:
    """The grade of a move that could be made now; None if it is forced."""

def review(match: Match, *, effort: int = 50, threads: int = 0) -> list[Grade]:
    """The grades of all the unforced moves so far."""

def decisions(matches: Iterable[Match], *, effort: int = 10, threads: int = 0) -> Decisions:
    """Every unforced decision, with the expert's values (none if `effort` is 0) and the outcome."""
