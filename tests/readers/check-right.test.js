// Right solutions pass `gametree check`, with the real toolchains.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, failures, solutions } from "./solutions/unpack.js";
import { gametree, root } from "./support/tool.js";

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
  assert.deepEqual(failures(check("shapes", files, "--timeout", "60")), []);
});

for (const judge of ["leetcode-877", "leetcode-1406", "leetcode-1690"]) {
  test(`solutions of ${judge} pass`, () => {
    assert.deepEqual(failures(check(judge, solutions("siblings"), "--judge", judge, "--timeout", "60")), []);
  });
}
