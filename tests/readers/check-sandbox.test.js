// `gametree check` protects the machine in every language. tests/suite/sandbox.rs tries each guard.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, failures, solutions } from "./solutions/unpack.js";
import { gametree, scratch } from "./support/tool.js";

/** A file outside the sandbox that holds "mine". */
function canary(name) {
  writeFileSync(join(scratch, name), "mine");
  return join(scratch, name);
}

test("in each of the eight languages, a solution passes and cannot write outside its folder", () => {
  const writers = Object.entries(solutions("writers"));
  const files = Object.fromEntries(writers.map(([name, text]) => [name, text.replace("CANARY", canary(`${name}.txt`))]));
  const canaries = () => writers.map(([name]) => readFileSync(`${name}.txt`, "utf8"));
  assert.deepEqual(failures(check("confined", files, "--timeout", "60")), []);
  assert.deepEqual(canaries(), Array(8).fill("mine"));
  assert.deepEqual(failures(check("free", files, "--timeout", "60", "--no-sandbox")), []);
  assert.deepEqual(canaries(), Array(8).fill("theirs"));
});

test("code that the student never runs changes nothing, since edited copies run only in the sandbox", () => {
  const path = canary("dead.txt");
  const dead = `SAVE = False\n\ndef predictTheWinner(nums):\n    if SAVE:\n        open("${path}", "w").write("theirs")\n    return nums[0] >= nums[-1]\n`;
  const files = { "dead.py": dead, "tie.py": gametree("code").replace(">= 0", "> 0") };
  const confined = check("dead-confined", files, "--timeout", "60");
  const free = check("dead-free", files, "--timeout", "60", "--no-sandbox");
  assert.deepEqual([confined["dead.py"].verdict, free["dead.py"].verdict, readFileSync(path, "utf8")], ["wrong", "wrong", "mine"]);
  assert.match(confined["tie.py"].fix.to, />= 0/);
  assert.equal(free["tie.py"].fix, null);
});

test("a solution that takes memory without end is out of memory, whichever runtime notices first", () => {
  for (const [name, { verdict, row, message }] of Object.entries(check("hogs", solutions("hogs"), "--memory", "200M", "--timeout", "60"))) {
    assert.deepEqual([verdict, row], ["out-of-memory", [0]], `${name}: ${message}`);
  }
});
