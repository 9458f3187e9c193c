// gift-pegjs and text2qti read the question banks. Each question is solved again from its own text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import gift from "gift-pegjs";
import { gametree, root, run, scratch } from "./support/tool.js";

/** Prints each item of a QTI archive, with the answers that score. */
const READ_QTI = `
import json, sys, zipfile, xml.etree.ElementTree as xml
archive = zipfile.ZipFile(sys.argv[1])
quiz = next(name for name in archive.namelist() if name.endswith(".xml") and "text2qti_assessment" in name.split("/")[-1])
tree, items = xml.fromstring(archive.read(quiz)), []
for item in tree.iterfind(".//{*}item"):
    options = {label.get("ident"): label.findtext(".//{*}mattext") for label in item.iterfind(".//{*}response_label")}
    scoring = next(it for it in item.iterfind(".//{*}respcondition") if it.find("{*}setvar") is not None)
    wrong = list(scoring.iterfind(".//{*}not/{*}varequal"))
    right = [options.get(it.text) or it.text for it in scoring.iterfind(".//{*}varequal") if it not in wrong]
    feedback = [it.text for it in item.iterfind("{*}itemfeedback//{*}mattext")]
    items.append({"html": item.findtext(".//{*}mattext"), "right": right, "feedback": "".join(feedback)})
pictures = [name.split("/")[-1] for name in archive.namelist() if archive.read(name).startswith(b"\\x89PNG")]
print(json.dumps({"title": tree.find("{*}assessment").get("title"), "items": items, "pictures": pictures}))
`;

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"' };
const textOf = (html) =>
  html.replace(/<[^>]*>/g, "").replace(/&(#?)(\w+);/g, (_, numeric, name) => (numeric ? String.fromCodePoint(name) : ENTITIES[name]));

const readers = {
  gift(file) {
    const entries = gift.parse(readFileSync(file, "utf8"));
    const questions = entries.filter(({ type }) => type !== "Category").map(({ type, stem, choices, globalFeedback }) => {
      assert.equal(stem.format, "html");
      const right = choices.filter(({ isCorrect, weight }) => (weight === null ? isCorrect : weight > 0));
      if (right.length > 1) assert.ok(Math.abs(right.reduce((sum, { weight }) => sum + weight, 0) - 100) < 0.001);
      return { html: stem.text, feedback: globalFeedback.text, hasPicture: /<svg.*<path.*<\/svg>/s.test(stem.text), right: right.map(({ text }) => (type === "Numerical" ? text.number : text.text)) };
    });
    return { title: entries[0].title.split("/")[1], questions };
  },
  text2qti(file) {
    // It keeps its settings in the home folder.
    run(join(root, ".venv/bin/text2qti"), [file], { cwd: scratch, env: { ...process.env, HOME: scratch } });
    const { title, items, pictures } = JSON.parse(run(join(root, ".venv/bin/python"), ["-c", READ_QTI, join(scratch, "bank.zip")]));
    const read = (answer) => (answer.startsWith("<") ? textOf(answer) : Number(answer));
    const hasPicture = (html) => pictures.includes(/<img [^>]*src="[^"]*\/([^"/]*)"/.exec(html)?.[1]);
    return { title, questions: items.map(({ html, right, feedback }) => ({ html, feedback, hasPicture: hasPicture(html), right: right.map(read) })) };
  },
};

const worths = (row) => [row[0] - value(row.slice(1)), row.at(-1) - value(row.slice(0, -1))];
const value = (row) => (row.length ? Math.max(...worths(row)) : 0);
const greedy = (row) => (row.length ? (row[0] >= row.at(-1) ? row[0] - greedy(row.slice(1)) : row.at(-1) - greedy(row.slice(0, -1))) : 0);
const minimax = (node, sign = 1) => (Array.isArray(node) ? sign * Math.max(...node.map((child) => sign * minimax(child, -sign))) : node);

/** Fail-soft alpha-beta: the unread leaves, and alpha and the result at the root's last child. */
function search(tree) {
  const [unread, found] = [[], {}];
  let place = 0;
  const visit = (node, isMax, alpha, beta) => {
    if (!Array.isArray(node)) return ++place && node;
    let best = isMax ? -Infinity : Infinity;
    for (const child of node) {
      if (alpha >= beta) {
        unread.push(...[child].flat(9).map((leaf) => `leaf ${++place} (value ${leaf})`));
        continue;
      }
      const result = visit(child, !isMax, alpha, beta);
      if (node === tree) Object.assign(found, { alpha, result });
      if (isMax) [best, alpha] = [Math.max(best, result), Math.max(alpha, result)];
      else [best, beta] = [Math.min(best, result), Math.min(beta, result)];
    }
    return best;
  };
  visit(tree, true, -Infinity, Infinity);
  return { unread, ...found };
}

const SOLVERS = [
  [/diff after the last move/, (row) => [greedy(row)]],
  [/What is the minimax value/, (row) => [value(row)]],
  [/What is dp\[1\]\[3\]/, (row) => [value(row.slice(1))]],
  [/take first/, (row) => [worths(row)[0] === value(row) ? `the ${row[0]} on the left` : `the ${row.at(-1)} on the right`]],
  [/How much lower/, (row) => [Math.abs(worths(row)[0] - worths(row)[1])]],
  // A position is reached twice if it has lost numbers at both ends.
  [/cache hits do they get/, (row) => [row.reduce((hits, number, i) => hits + (i > 0 && number % 2 ? row.length - 1 - i : 0), 0)]],
  [/value of A/, (tree) => [minimax(tree)]],
  [/leaves are pruned/, (tree) => search(tree).unread],
  [/What is α/, (tree) => [search(tree).alpha]],
  [/What does . return/, (tree) => [search(tree).result]],
];

for (const [format, read] of Object.entries(readers)) {
  function bank(...options) {
    const file = join(scratch, "bank.txt");
    gametree("worksheet", "--format", format, ...options, "--seed", "0", "-o", file);
    return read(file);
  }

  for (const [count, ...options] of [
    [120, "--students", "20"],
    [80, "--students", "20", "--game", "leaves"],
    [4, "--game", "leaves", "[[0.5,1.25],[-0.75,-2,3]]"],
  ]) {
    test(`${format} gives the right answers back: ${options.join(" ")}`, () => {
      const { questions } = bank(...options);
      assert.equal(questions.length, count);
      for (const { html, hasPicture, right } of questions) {
        assert.equal(hasPicture, options.includes("leaves"));
        const [input, asked] = [/<code>(.*?)<\/code>/, /<strong>(.*?)<\/strong>/].map((part) => textOf(part.exec(html)[1]));
        const solve = SOLVERS.find(([pattern]) => pattern.test(asked))[1];
        const expected = solve(JSON.parse(input)).map((answer) => (typeof answer === "number" ? answer + 0 : answer.replace("-", "−")));
        assert.deepEqual(right, expected, `${input} ${asked}`);
      }
    });
  }

  test(`${format} has the same numbers in Chinese, and takes the sibling games`, () => {
    const numbers = ({ questions }) => questions.map(({ right }) => right.map((answer) => `${answer}`.match(/\d+/g)));
    for (const [game, lang] of [["ends", "zh-Hans"], ["leaves", "zh-Hant"], ["front", "zh-Hans"], ["remainder", "zh-Hant"]]) {
      const [english, chinese] = ["en", lang].map((it) => numbers(bank("--students", "2", "--game", game, "--lang", it)));
      assert.ok(english.length >= 8);
      assert.deepEqual(chinese, english);
    }
  });

  test(`${format} keeps names and titles as text`, () => {
    const [names, title] = [["{=a~b#c}::\\n <b>&amp;", "$x$ `y` *z* _w_ \\num{1} <!-- -->"], "Quiz: {1} <i> & $2$ = 50%"];
    // Every question says who starts, so each name has a turn at that.
    for (const order of [names, names.toReversed()]) {
      const read = bank("--players", order.join(), "--title", title);
      assert.equal(read.title, title);
      assert.deepEqual(read.questions.map(({ right }) => right), bank().questions.map(({ right }) => right));
      for (const { html } of read.questions) assert.ok(textOf(html).includes(order[0]), html);
      for (const name of names) assert.ok(read.questions.some(({ feedback }) => textOf(feedback).includes(name)), name);
    }
  });

  test(`${format} keeps a node's name as text in its feedback`, () => {
    const [{ feedback }] = bank("--game", "leaves", "<i>z</i>: [[3,5],[2,9]]").questions;
    assert.match(textOf(feedback), /^At <i>z<\/i>, /);
  });
}
