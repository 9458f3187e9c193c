// pdfLaTeX compiles our TikZ and our tables.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, NAMES, VIEWS, rowOf } from "./support/rows.js";
import { attempt, gametree, run, scratch } from "./support/tool.js";

/** The text of the PDF, without white space. */
function typeset(...args) {
  writeFileSync(join(scratch, "figure.tex"), gametree(...args, "--format", args[0] === "tree" ? "tikz" : "latex"));
  const log = run("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "figure.tex"], { cwd: scratch });
  assert.match(log, /\(1 page,/);
  return run("pdftotext", ["-raw", join(scratch, "figure.pdf"), "-"]).replace(/\s/g, "");
}

test("every view compiles", () => {
  for (const view of VIEWS) assert.match(typeset("tree", "1,5,233,7", "--view", view), /\[5,233,7\]/);
  assert.match(typeset("tree", "[]"), /diff0|di.0/);
  assert.match(typeset("tree", rowOf(9)), /folded/);
});

test("every game's tree and table compile", () => {
  for (const game of GAMES) {
    assert.match(typeset("tree", ...game), /P1takes/);
    assert.match(typeset("table", ...game, "--trace"), /Theansweris/);
  }
  assert.match(typeset("table", "1,5,233,7"), /14229222/);
});

test("both kinds of Chinese compile", () => {
  assert.match(typeset("tree", "1,5,2", "--lang", "zh-Hans"), /最优路线/);
  assert.match(typeset("table", "1,5,2", "--lang", "zh-Hant"), /答案是/);
});

test("no name breaks the document", () => {
  for (const name of NAMES.filter((name) => !name.includes("😀"))) {
    const text = typeset("tree", "5", "--players", `${name},Other`, "--title", name);
    // LaTeX's fonts have their own forms of quotation marks.
    const letters = (text) => text.replace(/[\s'`"’‘”]/g, "");
    assert.ok(letters(text).includes(letters(`${name}takes5`)), `${name}: ${text}`);
  }
  const refusal = attempt("tree", "5", "--format", "tikz", "--players", "Zoë 😀,Other");
  assert.equal(refusal.status, 2);
  assert.match(refusal.stderr, /😀/);
});
