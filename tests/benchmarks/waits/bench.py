"""What the rows are made of: a build, the inputs that all builds get, and the clock."""

import re
import resource
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SEED = 7_230_001
NOVICES = ("--south", "novice", "--west", "novice", "--east", "novice")


def output(*words: object) -> str:
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(f"{words[0]} {words[1]} failed: {done.stderr.strip()[-500:]}")
    return done.stdout


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def steady(measure: Callable[[], float]) -> float:
    """The median of five runs, or of as many as begin within a second's work."""
    runs: list[float] = []
    while len(runs) < 5 and sum(runs) < 1:
        runs.append(measure())
    return statistics.median(runs)


@dataclass(eq=False)
class Inputs:
    """Matches of the pupil and two novices, who do not search: a faster search changes none."""

    program: Path
    folder: Path
    played: dict[int, list[str]] = field(default_factory=dict)

    def new_path(self, name: str) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder), name)

    def file(self, text: str) -> Path:
        path = self.new_path("input.358")
        path.write_text(text)
        return path

    def records(self, count: int, rounds: int = 18) -> list[str]:
        known = self.played.setdefault(rounds, [])
        if len(known) < count:
            words = ["--south", "pupil", *NOVICES[2:], "--db", self.new_path("played.db")]
            words += ["--rounds", rounds, "--seed", SEED + len(known)]
            words += ["--rule", "repeat-contracts"] if rounds > 18 else []
            text = output(self.program, "play", "--matches", count - len(known), *words)
            known += re.split(r"(?m)^(?=format 1$)", text)[1:]
        return known[:count]

    def match(self, rounds: int) -> Path:
        return self.file(self.records(1, rounds)[0])

    def first_leads(self, count: int, contract: str = r"\w+") -> list[Path]:
        """Records that stop at the first lead of a round with such a contract."""
        lead = re.compile(rf"^contract {contract}\n(?:(?!discard).*\n)*discard.*\n", re.MULTILINE)
        cut = [text[: at.end()] for text in self.records(count) for at in lead.finditer(text)]
        return [self.file(text) for text in cut[:count]]


@dataclass(eq=False)
class Build:
    program: Path
    site: Path | None
    inputs: Inputs
    is_old: bool
    filled: dict[int, Path] = field(default_factory=dict)

    def has(self, command: str) -> bool:
        return f"\n  {command} " in output(self.program, "--help")

    def database(self, matches: int = 0) -> Path:
        """A new one, in this build's own version."""
        path = self.inputs.new_path("matches.db")
        if matches in self.filled:
            shutil.copy(self.filled[matches], path)
        elif matches > 0:
            records = self.inputs.file("".join(self.inputs.records(matches)))
            output(self.program, "import", records, "--db", path)
            self.filled[matches] = self.inputs.new_path("filled.db")
            shutil.copy(path, self.filled[matches])
        return path

    def seconds(self, *words: object, stored: int = 0) -> float:
        """A command's processor time, with so many matches in its database."""

        def once() -> float:
            database = self.database(stored)
            before = children_seconds()
            output(self.program, *words, "--lang", "en", "--db", database)
            spent = children_seconds() - before
            shutil.rmtree(database.parent)
            return spent

        return steady(once)


@dataclass
class Row:
    way: str
    work: str
    unit: str
    sizes: tuple[int, int]  # a large one of 0 is none
    measure: Callable[[Build, int], float]  # in seconds, unless it is a share
    is_in: Callable[[Build], bool] = lambda build: True
    is_share: bool = False
    is_slow: bool = False


def is_new(build: Build) -> bool:
    return not build.is_old
