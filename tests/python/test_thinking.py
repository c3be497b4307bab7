import json
import pickle
import random
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support import ROOT, SETUPS, played, run_python

import tric

FINESSE = """position
contract notrump
leader west
hand south AH QH 2H
hand west JH 3H 4H
hand east 9H 5H 6H
play JH 9H
"""


class SampleTest(unittest.TestCase):
    def test_a_sample_gives_its_view_back_and_can_be_played_on(self) -> None:
        for seed, setup in enumerate(SETUPS):
            match = tric.Match(rounds=3, seed=seed, **setup)
            while not match.over:
                played(match, match.steps + (7 if match.phase == "play" else 1))
                for seat in tric.SEATS:
                    view = match.view(seat)
                    world = tric.sample(view, infer=match.steps % 2 == 0)
                    self.assertEqual(world.view(seat), view)
                    self.assertEqual(tric.Match.from_record(world.record()).view(seat), view)
            self.assertTrue(played(tric.sample(tric.Match(3, **setup).view("east"))).over)

    def test_the_seed_alone_chooses_and_every_place_is_as_likely(self) -> None:
        view = played(tric.Match(seed=4), steps=3).view("west")
        self.assertEqual(tric.sample(view, 1).record(), tric.sample(view, seed=1).record())
        self.assertNotEqual(tric.sample(view, 1).record(), tric.sample(view, 2).record())
        worlds = tric.samples(view, 1000, seed=1)
        counts = Counter(card for world in worlds for card in world.view("east")["hand"])
        self.assertEqual(set(counts), set(tric.CARDS) - set(view["hand"]) - set(view["kitty"]))
        self.assertTrue(all(430 < count < 570 for count in counts.values()), counts)

    def test_inferred_samples_follow_the_experts_beliefs(self) -> None:
        match = tric.Match(seed=5)
        novice = tric.Player("novice")
        while match.steps < 18:
            match.apply(novice.decide(match.view(match.turn))["move"])
        view = match.view("west")
        worlds = tric.samples(view, 1000, infer=True)
        counts = Counter(card for world in worlds for card in world.view("south")["hand"])
        for card, chances in tric.beliefs(view).items():
            self.assertAlmostEqual(counts[card] / 1000, chances["south"], delta=0.1)

    def test_a_view_that_contradicts_itself_is_refused(self) -> None:
        view = tric.Match(seed=1).view("south")
        view["hand"].pop()
        with self.assertRaisesRegex(ValueError, "hand"):
            tric.sample(view)


class PlayerTest(unittest.TestCase):
    def test_a_play_out_is_the_players_own_round(self) -> None:
        match = tric.Match(rounds=3, seed=6)
        player = pickle.loads(pickle.dumps(tric.Player("pupil")))
        rest = player.play_out(match, "contract clubs")
        match.apply(rest["moves"][0])
        for move in rest["moves"][1:]:
            self.assertEqual(player.decide(match.view(match.turn))["move"], move)
            match.apply(move)
        [result] = match.results
        self.assertEqual(result["contract"], "clubs")
        self.assertEqual((result["taken"], result["points"]), (rest["taken"], rest["points"]))

    def test_only_built_in_players_are_made(self) -> None:
        for name in ("human", "cmd:true", "exprt", f"expert:weights={ROOT / 'LICENSE'}"):
            with self.assertRaises(ValueError):
                tric.Player(name)

    def test_the_solver_and_the_grader_know_a_finesse(self) -> None:
        match = tric.Match.from_record(FINESSE)
        solver = tric.Solver()
        self.assertEqual(solver.tricks(match, "south"), 2)
        self.assertEqual(solver.moves(match), {"play 2H": 2, "play QH": 2, "play AH": 2})
        with self.assertRaisesRegex(ValueError, "play phase"):
            solver.moves(tric.Match())
        with self.assertRaisesRegex(ValueError, "does not hold"):
            tric.grade(match, "play 3H")

    def test_a_review_grades_as_the_grader_does(self) -> None:
        match = played(tric.Match(rounds=3, seed=7), steps=4)
        grades = tric.review(match, effort=5)
        self.assertGreater(sum(grade["loss"] for grade in grades), 0.5)
        for grade in grades:
            before = tric.Match.from_record(match.record(), at=grade["at"])
            alone = tric.grade(before, grade["move"], effort=5)
            assert alone is not None
            self.assertEqual((alone["best"], alone["loss"]), (grade["best"], grade["loss"]))


class ThreadTest(unittest.TestCase):
    def test_threads_may_share_every_object(self) -> None:
        ending = played(tric.Match(seed=8), steps=33)
        view = ending.view(ending.turn)
        expert, novice, solver = (
            tric.Player("expert:effort=2"),
            tric.Player("novice"),
            tric.Solver(),
        )
        match, batch = tric.Match(seed=8), tric.Batch(16, rounds=3, seed=8)

        def work(job: int) -> object:
            try:
                match.apply(random.Random(job).choice(match.legal_moves()))
                batch.step(batch.random_actions())
            except ValueError:
                pass  # another thread moved first
            self.assertEqual(sum(novice.play_out(match)["taken"].values()), 16)
            self.assertFalse(batch.match(job % 16).over)
            return expert.decide(view), solver.moves(ending)

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(work, range(120))), [work(0)] * 120)

    ENDLESS = """
import os, signal, threading, tric
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's & has it ignored
def think():
    view = tric.Match(seed=1).view("south")
    tric.Player("expert:effort=600000").decide(view)
"""

    def test_another_thread_runs_meanwhile_and_ctrl_c_stops_a_search(self) -> None:
        script = "threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start(); think()"
        ran = run_python("-c", self.ENDLESS + script)
        self.assertTrue(ran.stderr.endswith("KeyboardInterrupt\n"), ran.stderr)

    def test_python_ends_cleanly_while_a_daemon_searches(self) -> None:
        script = "threading.Thread(target=think, daemon=True).start(); threading.Event().wait(0.2)"
        ran = run_python("-c", self.ENDLESS + script)
        self.assertEqual((ran.returncode, ran.stderr), (0, ""))


class ServeTest(unittest.TestCase):
    def test_what_a_bot_prints_goes_to_its_log(self) -> None:
        view = json.dumps(tric.Match(seed=1).view("south"))
        bot = "import tric; tric.serve(lambda view: print('thinking') or view['legal'][0])"
        ran = run_python("-c", bot, given=f"{view}\n\n{view}")
        self.assertEqual(ran.stdout, '{"move": "contract spades"}\n' * 2)
        self.assertEqual(ran.stderr, "thinking\n" * 2)

    def test_a_nan_among_its_own_figures_does_not_cost_the_move(self) -> None:
        bot = """
import math, tric
tric.serve(lambda view: {
    "move": "contract spades",
    "beliefs": {"AS": {"west": math.nan}},
    "columns": {"bound": {"contract spades": math.inf, "contract clubs": 0.5}},
})"""
        ran = run_python("-c", bot, given=json.dumps(tric.Match(seed=1).view("south")))
        reply = json.loads(ran.stdout)
        self.assertEqual(reply["beliefs"], {"AS": {"west": "NaN"}})
        self.assertEqual(list(reply["columns"]["bound"].values()), ["Infinity", 0.5])

    def test_the_monte_carlo_sample_shows_its_thinking(self) -> None:
        path = ROOT / "samples/monte_carlo.py"
        self.assertLess(len(path.read_text().splitlines()), 60)
        match = played(tric.Match(seed=9), steps=30)
        view = match.view(match.turn)
        reply = json.loads(run_python(str(path), given=json.dumps(view)).stdout)
        self.assertEqual(list(reply["values"]), view["legal"])
        self.assertEqual(list(reply["columns"]["tricks"]), view["legal"])
        self.assertEqual(reply["line"][0], reply["move"])
        self.assertLessEqual(set(reply["beliefs"]), set(tric.beliefs(view)))
