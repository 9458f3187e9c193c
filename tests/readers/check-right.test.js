// Right solutions pass `gametree check`, with the real toolchains.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, failures, only, solutions, useToolchain } from "./solutions/unpack.js";
import { gametree, root, run } from "./support/tool.js";

const EXTENSIONS = { python: "py", java: "java", cpp: "cpp", go: "go", rust: "rs", typescript: "ts" };

function listings(methods, text) {
  const of = ([language, extension]) => methods.map((method) => [`${method}.${extension}`, text(language, method)]);
  return Object.fromEntries(Object.entries(EXTENSIONS).flatMap(of));
}

test("all 30 listings pass, on over 4,000 rows each", () => {
  const code = (language, method) => gametree("code", "--in", language, "--method", method);
  // Plain recursion in Python is slow on a busy machine.
  const results = check("listings", listings(["recursion", "cache", "table", "diagonals", "array"], code), "--timeout", "60");
  assert.deepEqual(failures(results), []);
  assert.equal(Object.values(results).filter(({ rows }) => rows > 4000).length, 30);
});

test("the page's searches pass, and its greedy listing is named for what it is", () => {
  const section = (language, method) =>
    readFileSync(join(root, `templates/code/${language}.txt`), "utf8").split(` == ${method}\n`)[1].split(/^\S+ == /m)[0];
  const results = check("page", listings(["greedy", "minimax", "alphabeta"], section), "--timeout", "60");
  for (const [name, { verdict, mistakes, message }] of Object.entries(results)) {
    const expected = name.startsWith("greedy") ? ["wrong", ["both-greedy"]] : ["passed", []];
    assert.deepEqual([verdict, mistakes], expected, `${name}: ${message}`);
  }
});

test("files pass as people save them", () => {
  const files = solutions("shapes");
  files["notepad.py"] = Buffer.from(`\ufeff# 预测赢家\n${files["judge-imports.py"]}`.replaceAll("\n", "\r\n"), "utf16le");
  const results = check("shapes", files, "--timeout", "60");
  assert.deepEqual(failures(results), []);
  assert.equal(results["two-classes.cpp"].notes[0], "Solution is defined more than once. The last one was checked, on line 11.");
});

test("on Python 3.8, a solution for the judge's Python passes, or is told which Python it needs", (t) => {
  useToolchain(t, "python-3.8");
  assert.match(run("python3", ["--version"]), /^Python 3\.8/);
  const files = { ...only(/\.py$/, solutions("versions")), "listing.py": gametree("code") };
  for (const [name, { verdict, message }] of Object.entries(check("old-python", files, "--timeout", "60"))) {
    assert.match(`${verdict} ${message}`, name.startsWith("needs") ? /^not-run .*Python 3\.\d+ or later/ : /^passed/, name);
  }
});

test("a solution that uses Go's newer packages passes on a new Go, and says so on an old one", (t) => {
  const outcome = (folder) => Object.values(check(folder, only(/\.go$/, solutions("versions")), "--timeout", "60"))[0];
  const { verdict, message } = outcome("usual-go");
  const isOld = Number(/go1\.(\d+)/.exec(run("go", ["version"]))[1]) < 21;
  assert.match(`${verdict} ${message}`, isOld ? /^not-run .*Go 1\.21 or later/ : /^passed/);
  useToolchain(t, "go-nocgo-1.26");
  assert.equal(outcome("new-go").verdict, "passed");
});

test("our stand-in for bits/stdc++.h builds a contest template", () => {
  const template = "using namespace std; mt19937 rng(chrono::steady_clock::now().time_since_epoch().count()); complex<double> z;";
  run("c++", ["-std=c++2b", "-fsyntax-only", "-include", join(root, "templates/check/headers.h"), "-x", "c++", "-"], { input: template });
});

for (const judge of ["leetcode-877", "leetcode-1406", "leetcode-1690"]) {
  test(`solutions of ${judge} pass`, () => {
    assert.deepEqual(failures(check(judge, solutions("siblings"), "--judge", judge, "--timeout", "60")), []);
  });
}
