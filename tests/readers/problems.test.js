// The problems' Python listings, run against `solve`, and `check` on functions of one number.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, failures } from "./solutions/unpack.js";
import { binary, gametree, root, run } from "./support/tool.js";

const published = readFileSync(join(root, "tests/suite/published-problems.tsv"), "utf8").trim().split("\n").map((line) => line.split("\t"));
const problems = [...new Set(published.map(([game]) => game))];

/** The page's seeded random examples of a problem, as the judge's examples write them. */
function examples(game) {
  const events = Array.from({ length: 8 }, (_, chance) => JSON.stringify({ link: `game=${game}`, change: "random=1", chance }));
  const replies = run(binary, ["engine"], { input: events.join("\n") }).trim().split("\n");
  return replies.map((reply) => new URLSearchParams(JSON.parse(reply).link).get("row"));
}

/** What a program reads, given its arguments. */
function judgesInput(game, row) {
  const numbers = row.match(/-?\d+/g);
  if (row.includes("=")) return `${numbers.slice(0, 2).join(" ")}\n${numbers.slice(2).join(" ")}`;
  return `${/nim|stair/.test(game) ? "1\n" : ""}${numbers.length}\n${numbers.join(" ")}`;
}

const CALL_EACH = `
import json, sys
call = getattr(Solution(), dir(Solution)[-1])
takes_a_list = "list" in str(call.__annotations__)
for text in json.load(sys.stdin):
    print(json.dumps(eval(f"call([{text}])" if takes_a_list and "=" not in text else f"call({text})")))`;

for (const game of problems) {
  test(`the listing of ${game} agrees with solve on its published and on seeded inputs`, () => {
    const code = gametree("code", "--game", game);
    const isAFunction = game.startsWith("leetcode");
    const own = published.filter(([name]) => name === game).map(([, input]) => input.replaceAll("\\n", "\n"));
    const inputs = [...own, ...new Set(examples(game).map((row) => (isAFunction ? row : judgesInput(game, row))))];
    assert.ok(inputs.length > own.length + 1);
    const expected = inputs.map((input) => JSON.parse(run(binary, ["solve", "-", "--game", game, "--json"], { input })).answer);
    if (isAFunction) {
      const printed = run("python3", ["-c", code + CALL_EACH], { input: JSON.stringify(inputs) });
      assert.deepEqual(printed.trim().split("\n").map(JSON.parse), expected);
    } else {
      assert.deepEqual(inputs.map((input) => run("python3", ["-c", code], { input }).trim()), expected.map(String));
    }
  });
}

for (const game of ["1140", "1510", "1872", "2029", "375", "1025"]) {
  test(`the listing of ${game} passes check, which goes up to the judge's largest input`, () => {
    const results = check(game, { "mine.py": gametree("code", "--game", game) }, "--timeout", "60");
    assert.deepEqual([failures(results), results["mine.py"].judge], [[], `leetcode-${game}`]);
  });
}

test("a function of one number is called in every language, and a Python one gets its edit", () => {
  const results = check("number", {
    "a.py": gametree("code", "--game", "292"),
    "A.java": "class Solution { public boolean canWinNim(int n) { return n % 4 != 0; } }",
    "a.cpp": "class Solution { public: bool canWinNim(int n) { return n % 4; } };",
    "a.c": "bool canWinNim(int n) { return n % 4; }",
    "a.go": "func canWinNim(n int) bool { return n%4 != 0 }",
    "a.js": "var canWinNim = function(n) { return typeof n === 'number' && n % 4 !== 0; };",
    "wrong.py": "def canWinNim(n):\n    return n % 4 == 0\n",
  });
  const { "wrong.py": wrong, ...right } = results;
  assert.deepEqual(failures(right), []);
  assert.deepEqual([wrong.row, wrong.fix?.line], [[1], 2]);
});
