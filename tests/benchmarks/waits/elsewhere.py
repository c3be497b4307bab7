"""The waits in the page, in Python and at a host."""

import json
import random
import re
import time
from collections.abc import Callable
from functools import cache

from bench import ROOT, SEED, Build, Row, is_new, output, steady

PAGE = ROOT / "tests/web/waits.js"


@cache
def visits(build: Build, matches: int) -> dict[str, float]:
    records = build.inputs.records(matches)
    files = [build.inputs.file("".join(records[half::2])) for half in (0, 1)]
    seconds: dict[str, float] = json.loads(output("node", PAGE, "visits", build.site, *files))
    return seconds


def page_row(work: str, unit: str, key: str, large: int = 200) -> Row:
    def measure(build: Build, matches: int) -> float:
        return visits(build, matches)[key]

    return Row("page", work, unit, (20, large), measure, lambda build: build.site is not None)


def python_row(work: str, sizes: tuple[int, int], key: str) -> Row:
    def measure(_: Build, count: int) -> float:
        import tric

        def moves() -> None:
            for game in range(count):
                match = tric.Match(seed=SEED + game)
                while not match.over:
                    match.apply(chance.choice(match.legal_moves()))

        chance, policy = random.Random(SEED), tric.Player("policy")
        match = tric.Match(seed=SEED)
        for move in policy.play_out(match)["moves"][:11]:
            match.apply(move)
        view = match.view(match.turn)
        batch = tric.Batch(count if key == "batch" else 1, seed=SEED)
        works: dict[str, Callable[[], object]] = {
            "moves": moves,
            "batch": lambda: [bool(batch.step(batch.random_actions())) for _ in range(100)],
            "views": lambda: [match.view("south") for _ in range(count)],
            "samples": lambda: tric.samples(view, count, SEED),
            "play-outs": lambda: [policy.play_out(match) for _ in range(count)],
        }

        def once() -> float:
            before = time.process_time()
            works[key]()
            return time.process_time() - before

        return steady(once)

    return Row(
        "Python", work, "matches" if key in ("moves", "batch") else key, sizes, measure, is_new
    )


@cache
def hosting(build: Build, tables: int) -> list[float]:
    printed = output(build.program.with_name("host_bench"), tables, 8, 0, 0)
    return [float(ms) / 1000 for ms in re.findall(r"([\d.]+) ms", printed)]


ROWS = [
    Row(
        "page",
        "The expert's speed, beside native",
        "effort",
        (10, 100),
        lambda _, effort: float(output("node", PAGE, "expert", effort)),
        is_new,
        is_share=True,
    ),
    page_row("A first visit, to a dealt table", "", "first", 0),
    page_row("Importing", "matches", "import"),
    page_row("A later visit", "stored matches", "later"),
    python_row("Random moves from a loop", (10, 100), "moves"),
    python_row("100 random moves in a batch", (1024, 10_240), "batch"),
    python_row("Views", (1000, 10_000), "views"),
    python_row("Samples", (1000, 10_000), "samples"),
    python_row("Play-outs of 13 tricks by `policy`", (100, 1000), "play-outs"),
    Row("host", "A move", "tables", (10, 100), lambda b, tables: hosting(b, tables)[3], is_new),
    Row(
        "host",
        "A move, until all have it: median, by the clock",
        "tables",
        (10, 100),
        lambda build, tables: hosting(build, tables)[0],
        is_new,
    ),
]
