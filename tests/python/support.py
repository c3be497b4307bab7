import os
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

import tric

ROOT = Path(__file__).resolve().parents[2]
SETUPS: list[dict[str, Any]] = [
    {},
    {"game": "polish"},
    {"game": "sergeant-major"},
    {"rules": ["hidden-kitty", "discard-first", "overtrump"], "quotas": (9, 5, 2)},
]


def played(match: tric.Match, steps: int | None = None) -> tric.Match:
    """The match, after the same random moves each time."""
    while not match.over and (steps is None or match.steps < steps):
        match.apply(random.Random(match.steps).choice(match.legal_moves()))
    return match


def sample_record(name: str) -> str:
    return (ROOT / "samples" / f"{name}.358").read_text(encoding="utf-8")


def run_python(*arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, *arguments],
        input=given,
        capture_output=True,
        text=True,
        timeout=120,
        env=os.environ | {"PYTHONDEVMODE": "1"},
    )
