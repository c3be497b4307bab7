import copy
import itertools
import pickle
import random
import re
import unittest
from collections.abc import Callable

from support import ROOT, SETUPS, played, sample_record

import tric


class MatchTest(unittest.TestCase):
    def test_the_manuals_examples_run(self) -> None:
        examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
        self.assertGreaterEqual(len(examples), 2)
        for example in examples:
            exec(example, {"print": lambda *_: None})

    def test_a_match_deals_by_itself_and_scores(self) -> None:
        match = played(tric.Match(rounds=6, seed=1))
        self.assertEqual([result["round"] for result in match.results], [1, 2, 3, 4, 5, 6])
        self.assertEqual(match.results[-1]["totals"], match.totals)
        self.assertEqual((match.turn, match.phase, match.legal_moves()), (None, "over", []))
        best = max(match.totals.values())
        self.assertEqual(match.winners, [s for s in tric.SEATS if match.totals[s] == best])

    def test_the_legal_moves_are_the_views_and_every_discard(self) -> None:
        for setup in SETUPS:
            match = tric.Match(rounds=3, seed=2, **setup)
            chance = random.Random(2)
            while not match.over:
                view = match.view(match.turn)
                fours = itertools.combinations(view["hand"], 4)
                expected = view["legal"] or ["discard " + " ".join(four) for four in fours]
                self.assertEqual(match.legal_moves(), expected)
                match.apply(chance.choice(expected))

    def test_an_illegal_move_changes_nothing(self) -> None:
        match = played(tric.Match(rounds=3, seed=3), steps=9)
        before = match.record()
        held = match.view(match.turn)["hand"]
        other = next(card for card in tric.CARDS if card not in held)
        for move in (f"play {other}", "stop", "contract hearts", "", "play", "jump", "play \ud800"):
            with self.assertRaises(ValueError):
                match.apply(move)
        self.assertEqual(match.record(), before)

    def test_bad_arguments_are_named(self) -> None:
        calls: dict[str, Callable[[], object]] = {
            "polish": lambda: tric.Match(game="polsh"),
            "overtrump": lambda: tric.Match(rules=["overtrum"]),
            "quotas": lambda: tric.Match(quotas=[9, 9, 9]),
            "seed": lambda: tric.Match(seed=-1),
            "not 4": lambda: tric.Match(rounds=4),
            "north": lambda: tric.Match().view("north"),
            "record:2": lambda: tric.Match.from_record("rounds 3\nplay 1X\n"),
            '"at"': lambda: tric.Match.from_record(tric.Match().record(), at=2),
        }
        for cause, call in calls.items():
            with self.assertRaisesRegex(ValueError, cause):
                call()

    def test_copies_go_their_own_ways_to_the_same_deals(self) -> None:
        match = played(tric.Match(rounds=3), steps=20)
        before = match.record()
        copies = [
            match.clone(),
            copy.copy(match),
            copy.deepcopy(match),
            pickle.loads(pickle.dumps(match)),
            tric.Match.from_record(before),
        ]
        ends = {played(each).record() for each in copies}
        self.assertEqual(match.record(), before)
        self.assertEqual(ends, {played(match).record()})

    def test_a_record_opens_at_any_step_with_its_own_deals(self) -> None:
        text = sample_record("short-match")
        whole = tric.Match.from_record(text)
        for at in range(whole.steps + 1):
            match = tric.Match.from_record(text, at=at)
            self.assertIn(match.steps, (at, at + 1))
            same = tric.Match.from_record(text, at=match.steps)
            self.assertEqual(match.table()["hands"], same.table()["hands"])
