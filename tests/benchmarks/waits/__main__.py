"""Times every wait, beside an older build, and prints the table of docs/figures.md."""

import argparse
import sys
import tempfile
from pathlib import Path

import commands
import elsewhere
import window
from bench import ROOT, Build, Inputs, Row


def as_time(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"


def cells(row: Row, size: int, builds: list[Build]) -> list[str]:
    figures = [row.measure(build, size) if row.is_in(build) else None for build in builds]
    new, old = figures[0], figures[1] if len(figures) > 1 else None
    shown = ["" if x is None else f"{x:.1%}" if row.is_share else as_time(x) for x in (new, old)]
    gain = f"{old / new:.1f}" if new and old and not row.is_share else ""
    return [f"{size:,}" if row.unit else "", *shown, gain]


def main() -> None:
    parser = argparse.ArgumentParser(prog="tests/benchmarks/waits", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows that have any of these")
    parser.add_argument("--new", type=Path, default=ROOT / "build/tric", metavar="PROGRAM")
    parser.add_argument("--site", type=Path, default=ROOT / "build/site", metavar="FOLDER")
    parser.add_argument("--old", type=Path, metavar="PROGRAM", help="an older build")
    parser.add_argument("--old-site", type=Path, metavar="FOLDER", help="and its site")
    parser.add_argument("--small", action="store_true", help="leave out the large inputs")
    parser.add_argument("--slow", action="store_true", help="also compare the review's verdicts")
    options = parser.parse_args()

    rows = [
        row
        for row in (*commands.ROWS, *window.ROWS, *elsewhere.ROWS)
        if options.slow or not row.is_slow
        if any(word.lower() in f"{row.way} {row.work}".lower() for word in options.words or [""])
    ]
    if not rows:
        parser.error("no row has any of those words")
    print("| way in | work | size in | small | now | old | gain | large | now | old | gain |")
    print("|---" * 11 + "|")
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(options.new.resolve(), Path(folder))
        builds = [Build(inputs.program, options.site, inputs, is_old=False)]
        if options.old:
            builds.append(Build(options.old.resolve(), options.old_site, inputs, is_old=True))
        for row in rows:
            try:
                small, large = row.sizes
                line = [row.way, row.work, row.unit, *cells(row, small, builds)]
                line += [""] * 4 if options.small or not large else cells(row, large, builds)
                print("| " + " | ".join(line) + " |", flush=True)
            except (OSError, RuntimeError, ImportError) as fault:
                print(f"{row.way}, {row.work}: {fault}", file=sys.stderr)
                failures += 1
    sys.exit(1 if failures else 0)


main()
