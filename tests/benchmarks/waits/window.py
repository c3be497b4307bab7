"""The waits in the window, which gets a display of its own. They need Xvfb and xdotool."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from bench import Build, Row, steady


@contextmanager
def running(*words: object, **environment: str) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        [str(word) for word in words],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(what: str, holds: Callable[[], object]) -> None:
    end = time.monotonic() + 120
    while not holds():
        if time.monotonic() > end:
            raise RuntimeError(f"waited in vain for {what}")
        time.sleep(0.005)


class Window:
    def __init__(self, pid: int, display: str, probe: Path) -> None:
        self.pid, self.display, self.probe = pid, display, probe
        wait_for("the first frame", probe.exists)

    def seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def share_of_a_core(self, seconds: float) -> float:
        before = self.seconds()
        time.sleep(seconds)
        return (self.seconds() - before) / seconds

    def settle(self) -> None:
        wait_for("the work to end", lambda: self.share_of_a_core(1) < 0.05)

    def frames(self, actions: str) -> list[float]:
        """The processor time of each frame that is drawn while xdotool does these."""
        lines = set()
        with running(
            "xdotool", "mousemove", 600, 4, *actions.split(), DISPLAY=self.display
        ) as hand:
            while hand.poll() is None:
                with suppress(FileNotFoundError), self.probe.open() as probe:
                    lines.add(probe.readline())
                time.sleep(0.005)
        return [int(line.split()[3]) / 1e6 for line in lines if line]

    def place(self, target: str) -> str:
        def found() -> list[str]:
            return [line for line in self.probe.read_text().splitlines() if f" {target}" in line]

        wait_for(target, found)
        return "mousemove " + " ".join(found()[0].split()[:2])


@contextmanager
def opened(build: Build, *words: object, stored: int = 0) -> Iterator[Window]:
    probe, database = build.inputs.new_path("probe"), build.database(stored)
    with running(
        "Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, "1440x900x24"
    ) as screen:
        assert screen.stdout
        display = ":" + screen.stdout.readline().strip()
        words = (build.program, *words, "--lang", "en", "--db", database)
        with running(*words, DISPLAY=display, TRIC_PROBE=str(probe)) as program:
            yield Window(program.pid, display, probe)


def start(build: Build, matches: int) -> float:
    def once() -> float:
        with opened(build, stored=matches) as window:
            return window.seconds()

    return steady(once)


@cache
def stepping(build: Build, rounds: int) -> list[float]:
    with opened(build, build.inputs.match(rounds), "--at", 1) as window:
        return window.frames("sleep 1 key --repeat 130 --repeat-delay 40 Right")


def slowest(frames: list[float]) -> float:
    return statistics.quantiles(frames, n=100, method="inclusive")[-1]


def walking_deals(build: Build, effort: int) -> float:
    with opened(build, *build.inputs.first_leads(1)) as window:
        window.frames("sleep 1 key o" + (" l" if effort > 100 else ""))
        window.settle()
        frames = []
        for target in ("deals/sorted", "belief/", "belief/", "belief/"):
            frames += window.frames(f"{window.place(target)} click 1 sleep 0.5")
        frames += window.frames(f"{window.place('cell/')} click --repeat 100 --delay 40 5")
        return slowest(frames)


def at_rest(build: Build, rounds: int) -> float:
    with opened(build, build.inputs.match(rounds), "--at", 20) as window:
        window.settle()
        return window.share_of_a_core(5)


ROWS = [
    Row("window", "The start, to the first frame", "stored matches", (10, 1000), start),
    Row(
        "window",
        "A frame of a replay, median",
        "rounds",
        (3, 60),
        lambda build, rounds: statistics.median(stepping(build, rounds)),
    ),
    Row(
        "window",
        "A frame of a replay, 99th percentile",
        "rounds",
        (3, 60),
        lambda build, rounds: slowest(stepping(build, rounds)),
    ),
    Row(
        "window",
        "A frame of a decision's deals, 99th percentile",
        "effort",
        (100, 1000),
        walking_deals,
        lambda build: build.has("deals"),
    ),
    Row("window", "At rest, of a core", "rounds", (3, 0), at_rest, is_share=True),
]
