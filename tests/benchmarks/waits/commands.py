"""The waits at the command line."""

import json
import re
from collections.abc import Callable

from bench import NOVICES, SEED, Build, Row, output

STORED = (10, 1000)


def row(
    work: str, unit: str, sizes: tuple[int, int], measure: Callable[[Build, int], float]
) -> Row:
    command = re.split(r"[` ]", work)[1]
    return Row("command", work, unit, sizes, measure, lambda build: build.has(command))


def review(build: Build, rounds: int) -> float:
    records = build.inputs.records(rounds // 18)
    return sum(build.seconds("review", build.inputs.file(text)) for text in records)


def verdicts_that_stand(build: Build, rounds: int) -> float:
    def verdicts(text: str, *effort: object) -> list[str]:
        printed = output(build.program, "review", build.inputs.file(text), "--json", *effort)
        return [decision["verdict"] for decision in json.loads(printed)["decisions"]]

    same = [
        quick == slow
        for text in build.inputs.records(rounds // 18)
        for quick, slow in zip(verdicts(text), verdicts(text, "--effort", 500), strict=True)
    ]
    return sum(same) / len(same)


def solving(contract: str) -> Callable[[Build, int], float]:
    return lambda build, deals: sum(
        build.seconds("solve", lead) for lead in build.inputs.first_leads(deals, contract)
    )


def at_leads(command: str, option: str) -> Callable[[Build, int], float]:
    return lambda build, size: sum(
        build.seconds(command, lead, *option.format(size).split())
        for lead in build.inputs.first_leads(3)
    )


def playing(*words: str) -> Callable[[Build, int], float]:
    return lambda build, matches: build.seconds(*words, "--matches", matches, "--seed", SEED)


def importing(pattern: str, instead: str = "") -> Callable[[Build, int], float]:
    def measure(build: Build, matches: int) -> float:
        text = re.sub(f"(?m)^{pattern}", instead, "".join(build.inputs.records(matches)))
        return build.seconds("import", build.inputs.file(text))

    return measure


def stored(*words: str) -> Callable[[Build, int], float]:
    return lambda build, matches: build.seconds(*words, stored=matches)


def backup(build: Build, matches: int) -> float:
    return build.seconds("backup", build.inputs.new_path("backup.db"), stored=matches)


def sheet(build: Build, rounds: int) -> float:
    page = build.inputs.new_path("sheet.html")
    return build.seconds("sheet", build.inputs.match(rounds), "--no-review", "-o", page)


def mine(build: Build, puzzles: int) -> float:
    found = build.inputs.new_path("puzzles.358")
    return build.seconds("mine", "--count", puzzles, "--seed", SEED, "-o", found)


def check(build: Build, tests: int) -> float:
    lead = build.inputs.first_leads(1)[0].read_text()
    legal = json.loads(output(build.program, "show", build.inputs.file(lead), "--json"))["legal"]
    test = lead + "".join(f"note best {move}\n" for move in legal)
    return build.seconds("check", build.inputs.file(test * tests))


ROWS = [
    row("`review`", "rounds", (18, 180), review),
    Row(
        "command",
        "`review`: verdicts that stand at ten times the effort",
        "rounds",
        (18, 54),
        verdicts_that_stand,
        is_share=True,
        is_slow=True,
    ),
    row("`audit novice`", "matches", (1, 120), playing("audit", "novice")),
    row("`solve` at first leads in No tricks", "deals", (3, 20), solving("notricks")),
    row("`solve` at other first leads", "deals", (3, 20), solving(r"(?!notricks)\w+")),
    row("`play` among novices", "matches", (10, 100), playing("play", *NOVICES)),
    row("`import` with hands", "matches", (20, 200), importing("(?!)")),
    row("`import` with no hands", "matches", (20, 200), importing("(hand|kitty|discard) .*")),
    row("`import` with South's hand", "matches", (20, 200), importing("(hand [we]|discard ).*")),
    row(
        "`think` at three first leads",
        "effort",
        (100, 1000),
        at_leads("think", "--bot expert:effort={}"),
    ),
    row("`why` at the same", "effort", (50, 500), at_leads("why", "--effort {}")),
    row("`deals` at the same", "deals", (1000, 10_000), at_leads("deals", "--count {}")),
    row("`check`", "tests", (3, 50), check),
    row("`mine`", "puzzles", (1, 10), mine),
    row("`arena pupil novice`", "matches", (2, 200), playing("arena", "pupil", "novice")),
    row("`league` of three", "matches", (2, 100), playing("league", "pupil", "novice", "random")),
    row("`show`", "rounds", (3, 60), lambda b, rounds: b.seconds("show", b.inputs.match(rounds))),
    row("`sheet --no-review`", "rounds", (3, 60), sheet),
    row("`export --all`", "stored matches", STORED, stored("export", "--all")),
    row("`list`", "stored matches", STORED, stored("list")),
    row("`list --search`", "stored matches", STORED, stored("list", "--search", "pupil")),
    row("`stats`", "stored matches", STORED, stored("stats")),
    row("`backup`", "stored matches", STORED, backup),
    row("`load`", "matches", STORED, lambda b, matches: b.seconds("load", b.database(matches))),
]
