// What `gametree check` says of wrong solutions, with the real toolchains.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, solutions } from "./solutions/unpack.js";
import { attempt, root } from "./support/tool.js";

test("each bug gets its smallest row, and a name only if the answers match", () => {
  const results = check("bugs", solutions("bugs"), "--timeout", "60");
  for (const [name, result] of Object.entries(results)) assert.equal(result.verdict, "wrong", name);
  const alwaysTrue = { row: [0, 1, 0], mistakes: ["always-true", "adding", "winning-leaf", "top-down"] };
  for (const [name, expected] of Object.entries({
    "tie.py": { row: [0], expected: true, got: false, mistakes: ["tie-loses"] },
    "both-greedy-right.py": { row: [0, 0, 1, 0], mistakes: ["both-greedy"] },
    "larger-end.py": { row: [0, 1, 0, 0], expected: true, mistakes: ["larger-end"] },
    "greedy-opponent.py": { row: [0, 0, 1, 0, 0], expected: false, mistakes: ["greedy-opponent"] },
    "local-rule.py": { row: [0, 0, 1, 1, 1], mistakes: [] },
    "parity.py": { row: [0, 0, 1, 0, 0, 1, 1], expected: false, got: true, mistakes: ["parity"] },
    "wrong-subgame.py": { row: [0, 1, 0], mistakes: [] },
    "cached-totals.py": { row: [0, 0, 0, 1], expected: true, got: false, mistakes: ["cached-totals"] },
    "cached-totals-to-the-end.py": { row: [0, 0, 1], mistakes: ["cached-totals"] },
    "top-down.py": alwaysTrue,
    "adding.py": alwaysTrue,
    "winning-leaf.py": alwaysTrue,
    "always-true.py": alwaysTrue,
    "only-on-long-rows.py": { mistakes: [] },
    "global-cache.py": { mistakes: [] },
    "unfinished.py": { row: [0], got: "None", mistakes: [] },
  })) {
    assert.deepEqual(results[name], { ...results[name], ...expected });
  }
  assert.equal(results["only-on-long-rows.py"].row.length, 11);
  assert.match(attempt("check", "bugs/global-cache.py").stdout, /global or static cache/);
  assert.match(attempt("check", "bugs/unfinished.py").stdout, /missing return/);
  assert.doesNotMatch(attempt("check", "bugs/tie.py").stdout, /global or static cache/);
});

test("a wrong solution does not pass by luck, and its report does not mislead", () => {
  const results = check("luck", solutions("luck"), "--timeout", "60");
  for (const [name, { verdict, mistakes }] of Object.entries(results)) {
    assert.equal(verdict, "wrong", name);
    if (/key|float/.test(name)) assert.deepEqual(mistakes, [], name);
  }
  assert.equal(results["key-plus.py"].fix, null);
  assert.equal(results["returns-number.py"].got, 0);
  assert.deepEqual(results["one-plus.py"].first_wrong, { row: [1, 4, 2], name: "f(0,1)", expected: 3, got: 5 });
  assert.doesNotMatch(attempt("check", "luck/one-plus.py", "--timeout", "60").stdout, /min\(|are still wrong|guess/);
});

test("a crash or an error in building names the student's own line, and the cause", () => {
  const files = solutions("faults");
  const causes = {
    "crash.py": /^IndexError/,
    "input.py": /^EOFError/,
    "deep.py": /^RecursionError/,
    "crash.java": /IndexOutOfBounds/,
    "build.java": /cannot find symbol/,
    "deep.java": /StackOverflowError/,
    "crash.cpp": /heap-buffer-overflow/,
    "build.cpp": /best/,
    "crash.c": /heap-buffer-overflow/,
    "build.c": /best/,
    "deep.c": /stack-overflow/,
    "crash.js": /^TypeError/,
    "build.js": /^SyntaxError/,
    "deep.js": /^RangeError/,
    "crash.ts": /^TypeError/,
    "build.ts": /expected/,
    "crash.go": /index out of range/,
    "build.go": /undefined: best/,
    "deep.go": /stack overflow/,
    "crash.rs": /index out of bounds/,
    "build.rs": /cannot find value `best`/,
  };
  for (const [name, { verdict, line, message }] of Object.entries(check("faults", files, "--timeout", "60"))) {
    const marked = files[name].split("\n").findIndex((text) => text.includes("HERE")) + 1;
    assert.deepEqual([verdict, line], [/^build/.test(name) ? "not-run" : "crashed", marked], `${name}: ${message}`);
    assert.match(message, causes[name]);
  }
});

test("whole programs are checked by standard input and output", () => {
  const files = solutions("programs");
  const results = check("cses", files, "--judge", "cses-removal", "--timeout", "60");
  for (const [name, { verdict, message }] of Object.entries(results)) {
    assert.equal(verdict === "passed", name.startsWith("right"), `${name}: ${verdict} ${message}`);
  }
  assert.deepEqual(results["difference.c"].mistakes, ["difference-for-score"]);
  // P1 gets at most two of four numbers, and two billion still fit.
  const { mistakes, row, expected, got } = results["narrow.c"];
  assert.deepEqual([mistakes, row.length, Math.abs(expected - got)], [["overflow"], 5, 2 ** 32]);
  assert.deepEqual([results["crash.c"].verdict, results["crash.c"].line], ["crashed", 4]);

  const narrow = files["difference.c"].replace("long long", "int").replaceAll("%lld", "%d");
  const deque = check("deque", { "right.c": files["difference.c"], "narrow.c": narrow }, "--judge", "atcoder-deque");
  assert.deepEqual([deque["right.c"].verdict, deque["narrow.c"].mistakes], ["passed", ["overflow"]]);
});

test("a function that never ends, or never stops printing, gets a verdict", () => {
  const endless = (body) => `def predictTheWinner(nums):\n    while len(nums) == 2: ${body}\n    return True\n`;
  const { "loop.py": loop, "top.py": top } = check("endless", { "loop.py": endless("pass"), "top.py": `while True: pass\n${endless("pass")}` }, "--timeout", "4");
  assert.deepEqual([loop.verdict, loop.row, top.verdict, top.row], ["timed-out", [0, 0], "timed-out", null]);
  const { "print.py": print } = check("flood", { "print.py": endless("print('x' * 9999)") }, "--timeout", "60");
  assert.deepEqual([print.verdict, print.row], ["crashed", [0, 0]]);
  assert.match(print.message, /64 MiB/);
});

test("the transcripts in the docs are real", () => {
  const read = (page) => readFileSync(join(root, page), "utf8");
  for (const [, name, code] of read("docs/students.md").matchAll(/`(\w+\.py)`[^`]*```python\n(.*?)```/gs)) writeFileSync(name, code);
  const blocks = [...(read("README.md") + read("docs/students.md")).matchAll(/```text\n\$ gametree (check .*?)\n(.*?)```/gs)];
  assert.ok(blocks.length > 1);
  for (const [, call, shown] of blocks) assert.equal(attempt(...call.split(" ")).stdout, shown);
});
