"""./run python tests/benchmarks/python_bench.py: the module's speeds, by processor time."""

import random
import time
from collections.abc import Callable

import tric

SECONDS = 2


def report(what: str, work: Callable[[], int]) -> None:
    start, count = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        count += work()
    print(f"{count / spent:12,.0f} {what} a second")


def random_match() -> int:
    match = tric.Match(seed=random.getrandbits(32))
    while not match.over:
        match.apply(random.choice(match.legal_moves()))
    return match.steps - len(match.results)


def batch_step(batch: tric.Batch) -> int:
    batch.step(batch.random_actions())
    return len(batch)


def main() -> None:
    random.seed(1)
    batch, match, policy = tric.Batch(1024, seed=1), tric.Match(seed=1), tric.Player("policy")
    for move in policy.play_out(match)["moves"][:11]:
        match.apply(move)
    view = match.view(match.turn)
    report("random moves from a loop", random_match)
    report("random moves in a batch of 1,024", lambda: batch_step(batch))
    report("views", lambda: len([match.view("south")]))
    report("samples", lambda: len(tric.samples(view, 100)))
    report("play-outs of 13 tricks by the policy", lambda: len([policy.play_out(match)]))


if __name__ == "__main__":
    main()
