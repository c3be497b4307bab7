"""The keys of the dicts that the module takes and gives. "By seat" is a dict with three keys."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class View(TypedDict):
    """All that one seat may know, as in the bot protocol."""

    seat: str
    rounds: int
    round: int
    rules: list[str]
    quotas: list[int]
    phase: str
    dealer: str
    caller: str
    used: dict[str, list[str]]
    totals: dict[str, int]
    balance: dict[str, int]
    contract: str | None
    hand: list[str]
    kitty: list[str]
    out: list[str]
    exchanges: list[dict[str, str]]
    leader: str
    plays: list[str]
    tricks: list[dict[str, Any]]
    taken: dict[str, int]
    legal: list[str]
    seed: int


class _Move(TypedDict):
    move: str


class Reply(_Move, total=False):
    """A player's answer to a view, as in the bot protocol."""

    why: str
    values: dict[str, float]
    ranges: dict[str, float]
    deals: dict[str, int]
    idea: str | None
    maxim: str | None
    exception: str | None
    beliefs: dict[str, dict[str, float]]
    columns: dict[str, dict[str, float | str]]
    line: list[str]


class Result(TypedDict):
    """A finished round."""

    round: int
    caller: str
    contract: str
    taken: dict[str, int]
    points: dict[str, int]
    totals: dict[str, int]


class PlayOut(TypedDict):
    """The rest of a round."""

    moves: list[str]
    taken: dict[str, int]
    points: dict[str, int]


class _Loss(_Move):
    step: int
    at: int
    round: int
    seat: str
    phase: str
    best: str
    loss: float
    margin: float
    verdict: str
    open_tricks: int | None
    best_open_tricks: int | None


class Grade(_Loss, total=False):
    """A decision of `tric review --json`. One that is fine has none of these keys."""

    idea: str | None
    maxim: str | None
    exception: str | None
    why: str


class _Observed(TypedDict):
    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int8]


class Step(_Observed):
    """A row for each match of a batch."""

    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class Decisions(_Observed):
    """A row for each unforced action of some matches."""

    actions: NDArray[np.int64]
    values: NDArray[np.float32]
    points: NDArray[np.float32]
    totals: NDArray[np.float32]
    matches: NDArray[np.int64]
    at: NDArray[np.int64]
