// Solutions for `gametree check`, kept several to a text file. A line `=== name` starts each.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, root, run, scratch } from "../support/tool.js";

// For tsc.
process.env.PATH += delimiter + join(root, "node_modules/.bin");
process.chdir(scratch);

/** The solutions of a text file, by name. */
export function solutions(bundle) {
  const parts = readFileSync(new URL(`${bundle}.txt`, import.meta.url), "utf8").split(/^=== (.*)\n/m);
  return Object.fromEntries(parts.flatMap((name, i) => (i % 2 ? [[name, parts[i + 1]]] : [])));
}

/** Writes the files into a new folder. */
export function save(folder, files) {
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** Saves the files, and gives what `check` says of each. */
export function check(folder, files, ...options) {
  save(folder, files);
  const { stdout, stderr } = attempt("check", folder, "--json", ...options);
  if (!stdout) throw new Error(stderr);
  const { results } = JSON.parse(stdout);
  if (results.length !== Object.keys(files).length) throw new Error(`not all were checked: ${stderr}`);
  return Object.fromEntries(results.map((result) => [result.file.slice(folder.length + 1), result]));
}

/** Puts a toolchain that .ci/install has made first on the PATH, until the test ends. */
export function useToolchain(t, name) {
  const usual = process.env.PATH;
  t.after(() => (process.env.PATH = usual));
  process.env.PATH = join(root, "target", name, "bin") + delimiter + usual;
}

/** Runs the work once with the usual Python, and once with 3.13. */
export function underEachPython(test, title, work) {
  test(title, () => work("usual"));
  test(`${title}, in Python 3.13`, (t) => {
    useToolchain(t, "python-3.13");
    assert.match(run("python3", ["--version"]), /^Python 3\.13/);
    work("newer");
  });
}

/** The files whose names match. */
export const only = (pattern, files) => Object.fromEntries(Object.entries(files).filter(([name]) => pattern.test(name)));

/** The results that are not a pass. */
export function failures(results) {
  return Object.values(results).filter((result) => result.verdict !== "passed");
}
