// Runs each listing as the page shows it, and compares its answers with the product's.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openLesson } from "./support/lesson.js";
import { rowOf } from "./support/rows.js";
import { gametree, root, run, scratch } from "./support/tool.js";

const ROWS = [[], [7], [2, 2], [1, 5, 2], [1, 3, 1], [1, 5, 233, 7], [-3, 5, -2], [0, 0, 0], JSON.parse(rowOf(13))];
ROWS.push(Array(5).fill([1e9, 1]).flat());

function saved(name, source) {
  writeFileSync(join(scratch, name), source);
  return join(scratch, name);
}

const each = (call) => ROWS.map(call).join("\n");

/** Each prints one answer to a line. */
const RUNNERS = {
  python: (code) => run("python3", ["-c", `${code}\n${each((row) => `print(solve([${row}]))`)}`]),
  java(code) {
    const calls = each((row) => `System.out.println(Game.solve(new long[] {${row}}));`);
    return run("java", [saved("Main.java", `class Main { public static void main(String[] args) {${calls}} }\n${code}`)]);
  },
  typescript(code) {
    const source = saved("main.ts", `${code}\n${each((row) => `console.log(String(solve([${row}].map(BigInt))));`)}`);
    run(join(root, "node_modules/.bin/tsc"), ["--strict", "--target", "es2022", "--skipLibCheck", source], { cwd: scratch });
    return run("node", [join(scratch, "main.js")]);
  },
  rust(code) {
    const source = saved("main.rs", `${code}\nfn main() {${each((row) => `println!("{}", solve(&[${row}]));`)}}`);
    run("rustc", ["--edition=2021", "-Dwarnings", source, "-o", join(scratch, "main")]);
    return run(join(scratch, "main"), []);
  },
};

test("all sixteen listings give the product's answers", async (t) => {
  const page = await openLesson(t, ["1,5,233,7"]);
  const listings = await page.locator(".listing").evaluateAll((all) =>
    all.map((listing) => ({ ...listing.dataset, code: listing.querySelector("code").textContent })),
  );
  assert.equal(listings.length, 16);
  const answers = each((row) => JSON.parse(gametree("solve", `[${row}]`, "--json")).difference);
  for (const { language, method, code } of listings) assert.equal(RUNNERS[language](code).trim(), answers, `${language} ${method}`);
});
