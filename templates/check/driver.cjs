// Calls the function in solution.js on each row of rows.txt, and writes answers.txt.
// The line in hook.cjs starts that file, so that what it does not export can be looked up.

const { openSync, readFileSync, writeSync } = require("node:fs");
const Module = require("node:module");
const { argv } = require("node:process");

const spellings = argv.slice(2);

function lookUp(name) {
  try {
    return globalThis.lookUpInSolution(name);
  } catch {
    return undefined;
  }
}

/** A function of a row. A method gets a new object each time. */
function find() {
  const classes = ["Solution", ...spellings].map(lookUp);
  for (const name of spellings) {
    for (const Class of classes) {
      if (Class?.prototype?.[name]) return (row) => new Class()[name](row);
      if (Class?.[name]) return (row) => Class[name](row);
    }
  }
  const found = spellings.flatMap((name) => [lookUp(name), lookUp("module.exports")?.[name]]);
  return found.find((value) => typeof value === "function");
}

// The student's other files are not here, so each is taken to be empty.
const load = Module.prototype.require;
Module.prototype.require = function (name) {
  return this !== module && name.startsWith(".") ? {} : load.call(this, name);
};

try {
  require("./solution.js");
} catch (error) {
  // The file's own tests may fail, as long as its function is there.
  if (!find()) throw error;
}
const solve = find();
if (!solve) throw new ReferenceError(`found no function named ${spellings[0]}`);

const answers = openSync("answers.txt", "w");
for (const line of readFileSync("rows.txt", "utf8").split("\n").filter(Boolean)) {
  const answer = solve(line.split(" ").map(Number));
  writeSync(answers, `${String(answer).replaceAll("\n", " ")}\n`);
}
