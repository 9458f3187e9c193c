// What `gametree check` finds inside a Python function: the first wrong value, one edit, and the work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, failures, only, save, solutions, underEachPython } from "./solutions/unpack.js";
import { attempt, gametree } from "./support/tool.js";

const SLIPS = solutions("slips");

/** By hand: the edit, and the first wrong value as its row, its name, what it should be and what it is. */
const CLUES = {
  "base-case.py": [[5, "i >= j", "i > j"], [[1, 3, 2], "f(0,0)", 1, 0]],
  "one-short.py": [[6, "range(2, n)", "range(2, n + 1)"], [[1, 4, 2], "dp[0][2]", -1, 0]],
  "swapped-subscripts.py": [[8, "dp[j-1][i]", "dp[i][j-1]"], [[1, 4, 2], "dp[0][2]", -1, 2]],
  "no-diagonal.py": [[5, "i + 1", "i"], [[1, 3, 2], "dp[0][0]", 1, 0]],
  "max-for-min.py": [null, [[1, 4, 2], "score(0,2)", 3, 6]],
  "max-on-both-turns.py": [null, [[1, 4, 2], "diff(0,1)", -3, 3]],
  "half.py": [[8, "sum(nums) // 2", "sum(nums) / 2"], null],
  "past-the-end.py": [[6, "len(nums)", "len(nums) - 1"], null],
  "class-cache.py": [null, null],
  "greedy.py": [null, null],
};

function applied(text, { line, from, to }) {
  const lines = text.split("\n");
  return lines.with(line - 1, lines[line - 1].replace(from, () => to)).join("\n");
}

underEachPython(test, "each ordinary slip is pointed to", (folder) => {
  const results = check(folder, SLIPS, "--timeout", "60");
  for (const [name, clues] of Object.entries(CLUES)) {
    const { fix, first_wrong } = results[name];
    assert.deepEqual([fix, first_wrong].map((clue) => clue && Object.values(clue)), clues, name);
  }
  assert.match(results["strict.py"].fix.to, />= 0$/);
  assert.equal(readFileSync(`${folder}/base-case.py`, "utf8"), SLIPS["base-case.py"]);
});

test("a report tells the student what to do next", () => {
  save("told", SLIPS);
  const report = (name, ...options) => attempt("check", `told/${name}`, "--timeout", "60", ...options).stdout;
  const short = report("one-short.py");
  assert.match(short, /It answers true on all [\d,]+ rows\. Many/);
  assert.match(short, /assumed to be\n +the current player's best lead over the opponent\.\n/);
  assert.match(short, /i=0 +1 +3 +0\* +i=0 +1 +3 +-1\n/);
  assert.match(short, /max\(1 - dp\[1\]\[2\], 2 - dp\[0\]\[1\]\)\n += max\(1 - 2, 2 - 3\) = -1/);
  assert.match(short, /line 6[^]*gametree table 1,4,2 --trace/);
  assert.doesNotMatch(short, /n \+ 1|winning-leaf|are still wrong/);
  assert.match(report("one-short.py", "--fix"), /Change `range\(2, n\)` to `range\(2, n \+ 1\)`/);
  assert.match(report("one-row.py"), /is a guess[^]*are the same list[^]*Some values are still wrong/);
  assert.match(report("strict.py"), /All values that your code computes are correct, so the bug is in the last step, from lead\(0,3\)/);
  assert.match(report("half.py"), /the current player's best score\.[^]*in the last step/);

  const greedy = report("greedy.py");
  assert.doesNotMatch(greedy, /Your values/);
  assert.match(gametree(.../See why: gametree (.*)/.exec(greedy)[1].split(" ")), /^Why greedy fails/);
});

test("right values are not called wrong, whatever they mean", () => {
  const strict = Object.entries(solutions("meanings")).map(([name, text]) => [name, text.replace(/>=(?=.*\n$)/, ">")]);
  for (const { file, fix, first_wrong } of Object.values(check("meanings", Object.fromEntries(strict), "--timeout", "60"))) {
    assert.deepEqual([fix?.to.includes(">="), first_wrong], [true, null], file);
  }
  for (const name of ["from-one", "by-length", "mirrored", "pairs", "turns", "two-tables"]) {
    assert.match(attempt("check", `meanings/${name}.py`, "--timeout", "60").stdout, /computes are correct/, name);
  }
});

test("an edit that only switches a cache off is not offered", () => {
  const cached = only(/^cached-totals/, solutions("bugs"));
  // This one's slip is that it caches at all, and `or` would mend that.
  const guarded = cached["cached-totals.py"].replace("not in seen:", "not in seen and True:");
  const results = check("caches", { ...cached, "guarded.py": guarded }, "--timeout", "60");
  for (const { file, verdict, fix } of Object.values(results)) assert.deepEqual([verdict, fix], ["wrong", null], file);
});

test("an edit that fails only on the rows that its search never saw is not offered", () => {
  // Of all batches of rows, only one of those has about a thousand.
  const twoFaced = SLIPS["strict.py"].replace(/return (.* > 0)/, "return IS_USUAL and $1");
  const files = (usual) => ({ "mine.py": `import os\nIS_USUAL = ${usual}\n${twoFaced}` });
  const batch = 'os.path.exists("rows.txt") and len(open("rows.txt").readlines()) in range(700, 2000)';
  assert.match(check("honest", files("True"), "--timeout", "60")["mine.py"].fix.to, />= 0/);
  assert.equal(check("two-faced", files(`not (${batch})`), "--timeout", "60")["mine.py"].fix, null);
});

test("the other judges' functions get an edit too", () => {
  const [right] = Object.values(only(/\.py$/, solutions("siblings")));
  for (const [judge, text, fix] of [
    ["877", SLIPS["one-short.py"].replace("predictTheWinner", "stoneGame").replace(">= 0", "> 0"), "range(2, n + 1)"],
    ["1406", right.replace("min(i + 3,", "min(i + 2,"), "i + 3"],
    ["1690", right.replace("dp[j] = max(", "dp[j] = min("), "max("],
  ]) {
    const { "mine.py": result } = check(judge, { "mine.py": text }, "--judge", `leetcode-${judge}`, "--timeout", "60");
    assert.ok(result.fix?.to.startsWith(fix), `${judge}: ${JSON.stringify(result.fix)}`);
  }
});

test("only a solution without a cache is told of its calls", () => {
  const listings = Object.fromEntries(["recursion", "cache", "table"].map((method) => [`${method}.py`, gametree("code", "--method", method)]));
  const calls = Object.values(check("work", listings, "--timeout", "60")).map((result) => result.calls);
  assert.deepEqual(calls, [null, { length: 20, made: 2 ** 20 - 1, needed: (20 * 21) / 2 }, null]);
  assert.match(gametree("check", "work/recursion.py", "--timeout", "60"), /1,048,575 calls, but there are only 210 positions\.\n +Memoization would avoid/);
});

/** Ways to spoil one place of a program. They are written apart from the edits that mend it. */
const SPOILERS = [
  [/[<>]=?|==/g, (_, pick) => pick(["<", "<=", ">", ">=", "==", "!="])],
  [/ [-+] /g, (sign) => (sign === " + " ? " - " : " + ")],
  [/ [-+] 1\b/g, () => ""],
  [/\b\d\b/g, (digit, pick) => `${Math.abs(Number(digit) + pick([-1, 1]))}`],
  [/\b(max|min)\b/g, (word) => (word === "max" ? "min" : "max")],
  [/\b[ij]\b(?! in|\):)/g, (name) => (name === "i" ? "j" : "i")],
  [/(?<=\w\[)\w+(?=\])/g, (index, pick) => `${index} ${pick(["+", "-"])} 1`],
  [/\[([^[\]]+)\]\[([^[\]]+)\]/g, (both) => both.replace(/(\[.*?\])(.*)/, "$2$1")],
];

test("an edit is found for nine in ten seeded slips, and each passes when it is applied", (t) => {
  let seed = Number(process.env.SEED ?? 486);
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const shapes = [
    ...["cache", "table", "diagonals", "array"].map((method) => gametree("code", "--method", method).replace(/ *#.*| -> bool/g, "")),
    SLIPS["max-for-min.py"].replaceAll("+ max(", "+ min("),
    SLIPS["max-on-both-turns.py"].replace("return max(", "pick = max if sign > 0 else min\n        return pick("),
    SLIPS["strict.py"].replace("> 0", ">= 0"),
    SLIPS["half.py"].replace("// 2", "/ 2"),
    solutions("verdicts")["right-array.py"],
  ];
  const named = (texts) => Object.fromEntries(texts.map((text, i) => [`${i}.py`, text]));
  assert.deepEqual(failures(check("right", named(shapes), "--timeout", "60")), []);

  const spoilt = new Set();
  while (spoilt.size < Number(process.env.SLIPS ?? 54)) {
    const [text, [pattern, spoil]] = [shapes[spoilt.size % shapes.length], pick(SPOILERS)];
    const place = pick([...text.matchAll(pattern)]);
    if (place) spoilt.add(text.slice(0, place.index) + spoil(place[0], pick) + text.slice(place.index + place[0].length));
  }
  const files = named([...spoilt]);
  const failing = Object.entries(check("spoilt", files, "--timeout", "30")).filter(([, { verdict }]) => verdict !== "passed");
  const mended = failing.filter(([, { fix }]) => fix).map(([name, { fix }]) => applied(files[name], fix));
  t.diagnostic(`${mended.length} of ${failing.length} failing programs got an edit`);
  assert.ok(failing.length > spoilt.size / 2);
  assert.ok(mended.length >= 0.9 * failing.length, failing.filter(([, { fix }]) => !fix).map(([name]) => files[name]).join("\n"));
  assert.deepEqual(failures(check("mended", named(mended), "--timeout", "60")), []);
});
