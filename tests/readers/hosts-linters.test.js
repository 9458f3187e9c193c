// Prettier and markdownlint have nothing to change in the Markdown that we write.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { format } from "prettier";
import { NAMED, PICTURES, block, folderWith, note, quoted } from "./support/notes.js";
import { GAMES, OTHER_GAMES, rowOf } from "./support/rows.js";
import { gametree, root, run } from "./support/tool.js";

const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];

// A paragraph is one line, however long, since a break would show in Obsidian.
const RULES = { "line-length": false };

let folder;

before(() => {
  const pairs = [...NAMED, ["a  b", "[1]"], ["www.a.org", "a@b.org"]];
  const blocks = (calls) => note(...calls.map((call) => block(call)));
  const files = {
    "pictures.md": blocks([...PICTURES.map((call) => `${call} --legend`), "tree 1,5 --format dot", "tree 1,5 --format json"]),
    "code.md": blocks(["python", "typescript"].map((language) => `code --in ${language}`)),
    "nested.md": note(`- Item\n\n${block("table 2,7,3", "  ")}`, `> Quotation\n>\n${block("table 2,7,3", "> ")}`),
    "page.mdx": note("{/* gametree table 1,5 --format json */}\n{/* /gametree */}"),
  };
  for (const lang of LANGUAGES) {
    files[`tables-${lang}.md`] = blocks(GAMES.map((game) => `table ${game.join(" ")} --trace --lang ${lang}`));
    [...GAMES, ...OTHER_GAMES.slice(0, 3)].forEach((game, i) => (files[`explain-${i}-${lang}.md`] = blocks([`explain ${game.join(" ")} --lang ${lang}`])));
  }
  pairs.forEach((pair, i) => (files[`names-${i}.md`] = blocks([`explain 3,9,1,2 --players=${quoted(pair.join())}`])));
  folder = folderWith("notes", { ...files, ".markdownlint.json": JSON.stringify(RULES) });
  gametree("notes", folder);
  const lessons = [...GAMES, [rowOf(20)], ["7"], ...LANGUAGES.map((lang) => ["3,9,1,2", "--lang", lang])];
  lessons.forEach((args, i) => gametree("report", ...args, "-o", join(folder, `lesson-${i}.md`)));
});

function written() {
  const names = readdirSync(folder).filter((name) => /\.mdx?$/.test(name));
  assert.ok(names.length > 50);
  return names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
}

test("Prettier changes nothing, so it never makes a block stale", async () => {
  for (const [filepath, text] of written()) assert.equal(await format(text, { filepath }), text, filepath);
});

test("markdownlint finds nothing", () => {
  assert.match(run(join(root, "node_modules/.bin/markdownlint-cli2"), ["*.md"], { cwd: folder }), /Linting: \d\d file.*\nSummary: 0 error/);
});

test("Quartz, which drops all between one %% and the next, drops only within lines", () => {
  for (const [name, text] of written()) {
    for (const comment of text.replace(/<!-- gametree.*/g, "").match(/%%[^]*?(%%|$)/g) ?? []) assert.match(comment, /^%%.*%%$/, name);
  }
});
