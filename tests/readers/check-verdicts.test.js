// `gametree check` gives the judge's verdict, or says why it can give none.

import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { check, failures, only, solutions, underEachPython } from "./solutions/unpack.js";
import { binary, gametree, run } from "./support/tool.js";

const FILES = solutions("verdicts");

/** Checks the files of each judge in a folder of their own, since a folder is held to one judge. */
function checkByJudge(folder, files, ...options) {
  const judges = [/877/, /1406/, /1690/, /^\D*$|from-18/].map((judge) => only(judge, files));
  const groups = judges.filter((group) => Object.keys(group).length > 0);
  const results = Object.assign({}, ...groups.map((group, i) => check(`${folder}-${i}`, group, ...options)));
  assert.deepEqual(Object.keys(results).sort(), Object.keys(files).sort());
  return results;
}

function assertAsNamed(results) {
  for (const [name, { verdict, message }] of Object.entries(results)) {
    assert.equal(verdict === "passed", name.startsWith("right"), `${name}: ${verdict} ${message}`);
  }
}

underEachPython(test, "a Python file passes if the judge would accept it", (folder) => {
  const results = checkByJudge(folder, only(/^(?!.*deque).*\.py$/, FILES), "--timeout", "6");
  assertAsNamed(results);
  assert.match(results["right-helper-with-underscore.py"].notes.join(), /Solution\.predictTheWinner, on line 2/);
  assert.deepEqual([results["wrong-returns-text.py"].expected, results["wrong-returns-text.py"].got], [true, "true"]);
  assert.deepEqual([results["wrong-last-class-fails.py"].verdict, results["wrong-last-class-fails.py"].line], ["not-run", 10]);
  assert.equal(results["wrong-from-18.py"].row.length, 19);
  assert.deepEqual([results["wrong-1406-quadratic.py"].verdict, results["wrong-1406-quadratic.py"].row.length], ["timed-out", 50_000]);
  assert.deepEqual([results["right-877.py"].judge, results["right-array.py"].notes], ["leetcode-877", []]);
  assert.match(results["right-877.py"].notes[0], /checked as leetcode-877/);
  const slow = results["right-1690-fixed-table.py"];
  assert.match(slow.notes[1], new RegExp(`slow.* it ran on ${slow.rows.toLocaleString("en")} of the 6,`));

  assert.deepEqual(failures(check(`${folder}-deque`, only(/deque.*\.py$/, FILES), "--judge", "atcoder-deque", "--timeout", "60")), []);
  assert.deepEqual(failures(check(`${folder}-shapes`, only(/\.py$/, solutions("shapes")), "--timeout", "60")), []);
});

underEachPython(test, "a recursion that only this Python stops is not the student's fault", (python) => {
  const { "stones.py": result } = check(`${python}-deep`, only(/\.py$/, solutions("siblings")), "--judge", "leetcode-1406", "--timeout", "60");
  if (python === "usual") assert.equal(result.verdict, "passed");
  else assert.match(`${result.verdict} ${result.message}`, /^not-run .*deep recursion/);
});

test("so does a file in another language", () => {
  const results = checkByJudge("others", only(/^(?!.*(deque|\.py$))/, FILES), "--timeout", "6");
  assertAsNamed(results);
  for (const [name, called] of Object.entries({
    "wrong-below-right-class.cpp": "Solution::predictTheWinner, on line 9",
    "wrong-below-right-class.java": "Solution.PredictTheWinner",
    "wrong-below-right-class.rs": "Solution::predict_the_winner, on line 5",
    "wrong-with-right-helper.go": "predictTheWinner, on line 8",
    "right-helper-with-underscore.js": "PredictTheWinner",
  })) {
    assert.ok(results[name].notes[0]?.endsWith(`was ${called}.`), `${name}: ${results[name].notes}`);
    assert.match(results[name].verdict, /passed|wrong/, name);
  }
  for (const language of ["js", "java"]) assert.equal(results[`wrong-returns-text.${language}`].got, "true");
  assert.match(results["right-where-the-sanitizer-hangs.c"].notes[0], /rebuilt without/);
  assertAsNamed(check("deque", only(/deque.*\.c(pp)?$/, FILES), "--judge", "atcoder-deque", "--timeout", "60"));
});

test("what cannot be run here is not run, and what it needs is named", () => {
  const { "this.cpp": deducing, ...results } = check("lacks", solutions("lacks"), "--timeout", "60");
  const needs = {
    "module.py": "the module no_such_module",
    "xrange.py": "Python 2, for its xrange",
    "print.py": "Python 2, for its print",
    "lodash.js": "lodash",
    "required.js": "the package no-such-package",
    "junit.java": "JUnit",
    "atcoder.cpp": "ac-library",
    "crate.rs": "the crate itertools",
  };
  for (const [name, { verdict, message }] of Object.entries(results)) {
    assert.ok(verdict === "not-run" && message.includes(needs[name]), `${name}: ${verdict} ${message}`);
  }
  const canDeduce = /__cpp_explicit_this_parameter/.test(run("c++", ["-std=c++2b", "-dM", "-E", "-x", "c++", "-"], { input: "" }));
  assert.match(`${deducing.verdict} ${deducing.message}`, canDeduce ? /^passed/ : /^not-run .*GCC 14 or clang 18/);
});

test("a tool is also found under its other names", () => {
  mkdirSync("tools");
  symlinkSync(run("python3", ["-c", "import sys; print(sys.executable, end='')"]), "tools/python");
  writeFileSync("listing.py", gametree("code"));
  assert.match(run(binary, ["check", "listing.py"], { env: { PATH: `${process.cwd()}/tools` } }), /passed all/);
});
