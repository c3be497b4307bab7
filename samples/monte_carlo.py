"""A Monte Carlo bot: it deals the unseen cards many times, and plays each move out on every deal.

tric arena "cmd:./run python samples/monte_carlo.py" novice --rounds 3 --matches 10
"""

from collections import Counter
from statistics import fmean

import tric

DEALS = 24
PLAYER = tric.Player("policy")  # plays every seat in a play-out


def candidates(view: tric.View) -> list[str]:
    if view["phase"] in ("contract", "play"):
        return view["legal"]
    # There are 4,845 discards and some 30 gifts: too many to tell apart on so few deals.
    return [PLAYER.decide(view)["move"]]


def beliefs(view: tric.View, worlds: list[tric.Match]) -> dict[str, dict[str, float]]:
    """Where the unseen cards lay in the sampled deals."""
    counts: dict[str, Counter[str]] = {}
    for world in worlds:
        for seat, hand in world.table()["hands"].items():
            for card in set(hand) - set(view["hand"]):
                counts.setdefault(card, Counter())[seat] += 1
    return {
        card: {seat: count / len(worlds) for seat, count in seats.items()}
        for card, seats in counts.items()
    }


def decide(view: tric.View) -> tric.Reply:
    seat = view["seat"]
    worlds = tric.samples(view, DEALS, infer=True)
    plays = {move: [PLAYER.play_out(w, move) for w in worlds] for move in candidates(view)}
    values = {move: fmean(p["points"][seat] for p in outs) for move, outs in plays.items()}
    best = max(values, key=values.__getitem__)
    print(f"{len(plays)} moves on {DEALS} deals")  # to the log
    return {
        "move": best,
        "why": f"It scored most on {DEALS} sampled deals.",
        "values": values,
        "beliefs": beliefs(view, worlds),
        "columns": {
            "tricks": {m: fmean(p["taken"][seat] for p in outs) for m, outs in plays.items()},
            "worst": {m: min(p["points"][seat] for p in outs) for m, outs in plays.items()},
        },
        "line": plays[best][0]["moves"],
    }


if __name__ == "__main__":
    tric.serve(decide)
