import unittest

import numpy as np
from numpy.typing import NDArray
from support import SETUPS, played, sample_record

import tric


def cards_in(observation: NDArray[np.int8], feature: str, plane: int = 0) -> set[str]:
    flags = observation[tric.FEATURES[feature]].reshape(-1, 52)[plane]
    return {tric.CARDS[index] for index in np.flatnonzero(flags)}


def move_for(action: int, match: tric.Match) -> str:
    name = tric.ACTIONS[action]
    if name in tric.CARDS:
        return f"{match.phase} {name}"
    seat = tric.SEATS.index(match.turn)
    return name.replace("left", tric.SEATS[seat - 2]).replace("right", tric.SEATS[seat - 1])


class BatchTest(unittest.TestCase):
    def check_row(self, step: tric.forms.Step, row: int, match: tric.Match) -> None:
        view = match.view(match.turn)
        seen, seat = step["observations"][row], step["seats"][row]
        self.assertEqual(tric.SEATS[seat], match.turn)
        picked = cards_in(seen, "out") if match.phase == "discard" else set()
        self.assertEqual(cards_in(seen, "hand"), set(view["hand"]) - picked)
        self.assertEqual(cards_in(seen, "out"), set(view["out"]) | picked)
        self.assertEqual(cards_in(seen, "kitty"), set(view["kitty"]))
        plays = [cards_in(seen, "played", plane) for plane in range(3)]
        self.assertEqual(set.union(*plays), set(view["plays"]))
        order = [tric.SEATS[(seat + place) % 3] for place in range(3)]
        for name in ("taken", "balance", "totals"):
            self.assertEqual(list(seen[tric.FEATURES[name]]), [view[name][s] for s in order])
        for plane, other in enumerate(order[1:]):
            self.assertFalse(cards_in(seen, "lacks", plane) & set(match.view(other)["hand"]))
        rules = seen[tric.FEATURES["rules"]]
        self.assertEqual(rules.sum(), len(view["rules"]))
        allowed = {move_for(int(action), match) for action in np.flatnonzero(step["masks"][row])}
        discards = {f"discard {card}" for card in set(view["hand"]) - picked}
        self.assertEqual(allowed, set(view["legal"]) or discards)

    def test_a_batch_plays_as_a_match_does_and_begins_again(self) -> None:
        for setup in SETUPS:
            batch = tric.Batch(2, rounds=3, seed=10, **setup)
            match = tric.Match(rounds=3, seed=11, **setup)
            step, rewards = batch.observe(), np.zeros(3)
            discard: list[str] = []
            while not step["done"][1]:
                self.check_row(step, 1, match)
                self.assertEqual(batch.match(1).record(), match.record())
                actions = batch.random_actions()
                if match.phase != "discard":
                    match.apply(move_for(actions[1], match))
                elif len(discard := [*discard, tric.CARDS[actions[1]]]) == 4:
                    match.apply("discard " + " ".join(discard))
                    discard = []
                step = batch.step(actions)
                rewards += step["rewards"][1]
                self.assertEqual(list(rewards), list(match.totals.values()))
            self.assertTrue(match.over)
            self.check_row(step, 1, tric.Match(rounds=3, seed=13, **setup))

    def test_an_observation_owes_nothing_to_the_unseen_cards(self) -> None:
        for seed, setup in enumerate(SETUPS):
            match = played(tric.Match(rounds=3, seed=seed, **setup))
            rows = tric.decisions([match], effort=0)
            for at in np.unique(rows["at"]):
                before = tric.Match.from_record(match.record(), at=int(at))
                world = tric.sample(before.view(before.turn))
                world.apply(world.legal_moves()[0])
                other = tric.decisions([world], effort=0)
                row = np.argmax(other["at"] == world.steps - 1)
                real = rows["observations"][np.argmax(rows["at"] == at)]
                np.testing.assert_array_equal(other["observations"][row], real)

    def test_bad_actions_change_nothing(self) -> None:
        batch = tric.Batch(2, seed=1)
        good = batch.random_actions()[0]
        for actions in ([good, 0], [good, -1], [good, 163], [good], [good, float(good)], "ab"):
            with self.assertRaises(ValueError):
                batch.step(actions)
        self.assertEqual(batch.match(0).steps, 1)


class DecisionsTest(unittest.TestCase):
    def test_rows_hold_the_moves_with_their_values_and_outcomes(self) -> None:
        matches = [played(tric.Match(3, seed=1)), played(tric.Match(3, seed=2), steps=8)]
        rows = tric.decisions(iter(matches), effort=1, threads=2)
        for name, array in tric.decisions(matches, effort=1, threads=1).items():
            np.testing.assert_array_equal(array, dict(rows)[name])
        index = np.arange(len(rows["actions"]))
        self.assertTrue(rows["masks"][index, rows["actions"]].all())
        self.assertFalse(np.isnan(rows["values"][index, rows["actions"]]).any())
        self.assertTrue(np.isnan(rows["values"][~rows["masks"]]).all())
        self.assertTrue((rows["masks"].sum(axis=1) > 1).all())
        np.testing.assert_array_equal(np.isnan(rows["points"]), rows["matches"] == 1)
        for row in np.flatnonzero(rows["matches"] == 0):
            before = tric.Match.from_record(matches[0].record(), at=int(rows["at"][row]))
            self.assertEqual(tric.SEATS[rows["seats"][row]], before.turn)
            points = matches[0].results[before.round - 1]["points"]
            self.assertEqual(rows["points"][row], points[before.turn])
            self.assertEqual(rows["totals"][row], matches[0].totals[before.turn])

    def test_positions_real_tables_and_no_matches_are_exported(self) -> None:
        for name in ("position", "real-table"):
            rows = tric.decisions([tric.Match.from_record(sample_record(name))], effort=1)
            self.assertTrue(rows["masks"][np.arange(len(rows["at"])), rows["actions"]].all())
        self.assertEqual(tric.decisions([])["masks"].shape, (0, len(tric.ACTIONS)))
