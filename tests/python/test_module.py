"""The installed module. `.ci/try-installing` runs this outside the checkout, beside the notebook and the docs."""

import functools
import itertools
import json
import re
import subprocess
import sys
import traceback
import unittest
from pathlib import Path

import gametree
import nbclient
import nbformat


def halving(n):
    if n > 0:
        yield "-1", n - 1
        yield "/2", n // 2


@functools.cache
def wins(n):
    return n == 0 or not wins(n - 1) or not wins(n // 2)


class OwnGame(unittest.TestCase):
    def refused(self, start, moves, result=lambda _: -1):
        with self.assertRaises(gametree.Error) as caught:
            gametree.Game(start, moves, result)
        return str(caught.exception)

    def test_the_halving_game_agrees_with_plain_recursion(self):
        for n in range(1, 16):
            game = gametree.Game(start=n, moves=halving, result=lambda _: 1)
            self.assertEqual(game.value, 1 if wins(n) else -1)
            self.assertEqual(game.best_moves, [name for name, to in halving(n) if wins(to) != wins(n)])

    def test_a_game_with_gains_needs_no_result_and_gets_the_story_of_greedy(self):
        def ends(row):
            return [("left", row[1:], row[0]), ("right", row[:-1], row[-1])] if row else None

        game = gametree.Game((1, 5, 233, 7), ends)
        self.assertEqual((game.value, game.best_moves), (222, ["left"]))
        self.assertIn("Why greedy fails on (1, 5, 233, 7)", game.explain())
        self.assertIn("222", game.table())

    def test_positions_with_one_label_stay_apart(self):
        game = gametree.Game(5, halving, lambda _: 1, label=lambda n: "x #2" if n == 3 else "x")
        self.assertEqual(len(json.loads(game.json())["positions"]), 6)
        self.assertEqual(game.value, 1 if wins(5) else -1)

    def test_a_game_without_an_end_stops_at_the_solvers_limits(self):
        endless = [lambda n: [("up", n + 1)], lambda n: ((str(k), k) for k in itertools.count(1))]
        for moves in endless:
            self.assertIn("has no end, or is over the limit of 500,000 positions", self.refused(0, moves))
        # The longest game that is listed is also the longest that is solved.
        self.assertEqual(gametree.Game(10_000, lambda n: [("down", n - 1)] * (n > 0), lambda _: 1).value, 1)
        with self.assertRaisesRegex(gametree.Error, "500,000 positions or 2,000,000 moves"):
            gametree.tree([1000, 1000], game="nim")

    def test_a_cycle_is_named_with_its_path(self):
        self.assertIn("0 → 1 → 2 → 0", self.refused(0, lambda n: [("on", (n + 1) % 3)]))

    def test_common_mistakes_in_the_rules_are_named(self):
        self.assertIn("use a tuple", self.refused([1, 2], halving))
        self.assertIn("(name, next position)", self.refused(3, lambda n: [n - 1]))
        self.assertIn("at 0 it is False", self.refused(1, halving, lambda _: False))
        self.assertIn("at 1 it is 0.5", self.refused(1, lambda n: [("half", 0, 0.5)] * n))
        self.assertIn("needs a result", self.refused(1, halving, None))

    def test_an_exception_in_the_rules_keeps_its_traceback(self):
        def broken(n):
            yield "on", 1 // n - 1

        try:
            gametree.Game(1, broken, lambda _: 1)
        except ZeroDivisionError as error:
            self.assertEqual(traceback.extract_tb(error.__traceback__)[-1].name, "broken")
        else:
            self.fail("nothing was raised")

    def test_a_lesson_holds_the_graph_as_text(self):
        game = gametree.Game(2, halving, lambda _: 1, label=lambda n: f"<b>甲{n}</b>")
        game.lesson(Path("own.html"))
        page = Path("own.html").read_text(encoding="utf-8")
        self.assertRegex(page, 'data-home="row=[^"]*game=graph')
        self.assertNotIn("<b>甲", page)


class BuiltIn(unittest.TestCase):
    def test_a_diagram_has_each_format(self):
        diagram = gametree.tree([1, 5, 233, 7], title="-Week 3", players=["Ann", "Bob"])
        self.assertIn("Ann takes 7", diagram.mermaid())
        self.assertIn("digraph", diagram.dot())
        self.assertIn("-Week 3", diagram.svg())
        diagram.save("tree.png")
        self.assertEqual(Path("tree.png").read_bytes()[:4], b"\x89PNG")

    def test_an_input_is_a_list_a_number_a_dict_or_text(self):
        self.assertEqual(gametree.solve([2, 7, 9, 4, 4], game=1140)["answer"], 10)
        self.assertIs(gametree.solve(4, game=1510)["answer"], True)
        self.assertEqual(gametree.solve({"bobValues": [2, 1], "aliceValues": [1, 3]}, game=1686)["answer"], 1)
        self.assertIs(gametree.solve("++++", game=294)["answer"], True)
        self.assertEqual(gametree.solve([[3, 12], [2, 4]], game="leaves")["value"], 3)
        self.assertIn("Why greedy fails", gametree.explain((1, 5, 233, 7)))

    def test_errors_are_raised_and_notices_are_warnings(self):
        with self.assertRaisesRegex(gametree.Error, "`1.5` has a decimal point"):
            gametree.tree([1.5, 2])
        with self.assertWarnsRegex(UserWarning, "line 1 was ignored"):
            gametree.solve("Week three\n1,5,2")


class Examples(unittest.TestCase):
    def test_the_notebook_runs_in_jupyter_and_shows_its_diagrams(self):
        notebook = nbclient.execute(nbformat.read("halving.ipynb", as_version=4))
        value, graph, story, row = [it.data for cell in notebook.cells for it in cell.get("outputs", [])]
        self.assertEqual(value["text/plain"], "(1, ['-1'])")
        self.assertIn(">11<", graph["image/svg+xml"])
        self.assertTrue(story["text/plain"].startswith("From 11, best play ends in"))
        self.assertIn("[1,5,233,7]", row["image/svg+xml"])
        self.assertTrue(Path("halving.html").exists())

    def test_the_example_of_the_docs_prints_what_it_says(self):
        code = re.search(r"```python\n(.*?)```", Path("own-game.md").read_text(encoding="utf-8"), re.DOTALL)[1]
        printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        self.assertIn(f"# {printed}", code)
