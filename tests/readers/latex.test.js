// pdfLaTeX compiles our TikZ and our tables.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COURSE_TREES, GAMES, NAMES, NODE_NAMES, OTHER_GAMES, VIEWS, rowOf, treeWith } from "./support/rows.js";
import { attempt, gametree, run, scratch } from "./support/tool.js";

/** Writes a call's LaTeX to a file, and returns it. */
function write(name, ...args) {
  const source = gametree(...args, "--format", args[0] === "tree" ? "tikz" : "latex");
  writeFileSync(join(scratch, `${name}.tex`), source);
  return source;
}

/** The text of each page of the PDF, without white space. */
function compile(name) {
  run("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", `${name}.tex`], { cwd: scratch });
  const text = run("pdftotext", ["-raw", join(scratch, `${name}.pdf`), "-"]);
  return text.split("\f").slice(0, -1).map((page) => page.replace(/\s/g, ""));
}

/** LaTeX's fonts have their own forms of quotation marks. */
const letters = (text) => text.replace(/[\s'`"’‘”]/g, "");

function typeset(...args) {
  write("figure", ...args);
  const pages = compile("figure");
  assert.equal(pages.length, 1);
  return pages[0];
}

/** Each call on a page of one document, which inputs them as their first line advises. */
function inputAll(calls, ending = "") {
  const sources = calls.map((call, i) => write(`part${i}`, ...call));
  const advised = sources[0].match(/^%.*(\\usepackage\{\w+\}) and the \\use lines below/)[1];
  const lines = new Set(sources.flatMap((source) => source.match(/^\\use.*/gm)));
  const body = calls.map((_, i) => `\\input{part${i}}\\clearpage`);
  const document = ["\\documentclass{article}", advised, ...lines, "\\pdfpagewidth=60cm \\begin{document}", ...body, ending, "\\end{document}"];
  writeFileSync(join(scratch, "notes.tex"), document.join("\n"));
  return compile("notes");
}

test("files can be input as their first line advises, and nothing leaks from them", () => {
  const calls = [["tree", "1,5,2", "--theme", "dark"], ["table", "1,5,2", "--lang", "zh-Hans"], ["tree", "1,5", "--lang", "zh-Hant"]];
  const leaks = String.raw`\familydefault=\csname f@family\endcsname, \csname f@size\endcsname,
    \ifdefined\hans macro\fi \ifcsname\string\color@gtpaper\endcsname colour\fi \pgfkeysifdefined{/tikz/best/.@cmd}{style}{}`;
  const pages = inputAll(calls, leaks);
  assert.match(pages[0], /P1takes1/);
  assert.match(pages[1], /答案是/);
  assert.match(pages[3], /^lmr=lmr,10,4$/);
  const corner = run("pdftoppm", ["-f", "4", "-W", "1", "-H", "1", join(scratch, "notes.pdf")], { encoding: "buffer" });
  assert.deepEqual([...corner.subarray(-3)], [255, 255, 255]);
});

test("the other games and minimal labels compile in every view", () => {
  const roots = [/A3/, /\[1,2\]/, /XOXOO··X·/, /Edgesshow|Eachnodeshows|Nodesshow|Bold/];
  const pages = inputAll(OTHER_GAMES.flatMap((game) => VIEWS.map((view) => ["tree", ...game, "--view", view])));
  const drawn = pages.filter((page) => page.length > 2);
  assert.equal(drawn.length, OTHER_GAMES.length * VIEWS.length);
  drawn.forEach((page, i) => assert.match(page, roots[Math.floor(i / VIEWS.length)]));
  assert.match(drawn[VIEWS.indexOf("alphabeta")], /C≤2α3β\+∞2≤α=3/);
});

test("a course's tree compiles, whatever its nodes are called", () => {
  const names = NODE_NAMES.filter((name) => !name.includes("😀"));
  const calls = [...COURSE_TREES, ...names.map(treeWith)];
  const pages = inputAll(calls.map((call) => ["tree", ...call])).filter((page) => page.length > 2);
  assert.equal(pages.length, calls.length);
  for (const text of ["59/6", "1/2", "1/3", "1/6"]) assert.ok(pages[0].includes(text), pages[0]);
  names.forEach((name, i) => assert.ok(letters(pages[COURSE_TREES.length + i]).includes(letters(name)), name));
});

test("every view compiles", () => {
  for (const view of VIEWS) assert.match(typeset("tree", "1,5,233,7", "--view", view), /\[5,233,7\]/);
  assert.match(typeset("tree", "[]"), /minimax0/);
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
    assert.ok(letters(text).includes(letters(`${name}takes5`)), `${name}: ${text}`);
  }
  const refusal = attempt("tree", "5", "--format", "tikz", "--players", "Zoë 😀,Other");
  assert.equal(refusal.status, 2);
  assert.match(refusal.stderr, /😀/);
});
