// Calls the function in solution.js on each row of rows.txt, and writes answers.txt.
// The line in hook.cjs starts that file, so that what it does not export can be looked up.

const { openSync, readFileSync, writeFileSync, writeSync } = require("node:fs");
const Module = require("node:module");
const { argv } = require("node:process");

// The function's argument is a "list" or a "number".
const [form, ...spellings] = argv.slice(2);

function lookUp(name) {
  try {
    return globalThis.lookUpInSolution(name);
  } catch {
    return undefined;
  }
}

/** A function of a row, and its name. A method gets a new object each time. */
function find() {
  for (const Class of ["Solution", ...spellings].map(lookUp)) {
    for (const name of spellings) {
      if (Class?.prototype?.[name]) return { name: `${Class.name}.${name}`, call: (row) => new Class()[name](row) };
      if (Class?.[name]) return { name: `${Class.name}.${name}`, call: (row) => Class[name](row) };
    }
  }
  const found = spellings.flatMap((name) => [lookUp(name), lookUp("module.exports")?.[name]].map((call) => ({ name, call })));
  return found.find(({ call }) => typeof call === "function");
}

// The student's other files are not here, so each is taken to be empty.
const load = Module.prototype.require;
Module.prototype.require = function (name) {
  return this !== module && name.startsWith(".") ? {} : load.call(this, name);
};

let missingPackage;
try {
  require("./solution.js");
} catch (error) {
  // The file's own tests may fail, as long as its function is there.
  if (!find()) throw error;
  if (error.code === "MODULE_NOT_FOUND") missingPackage = error;
}
const found = find();
if (!found) throw new ReferenceError(`found no function named ${spellings[0]}`);
writeFileSync("called.txt", found.name);

function answerTo(row) {
  try {
    return found.call(form === "number" ? row[0] : row);
  } catch (error) {
    // The file stopped loading at that package, which is then the likelier cause.
    throw missingPackage ?? error;
  }
}

const answers = openSync("answers.txt", "w");
for (const line of readFileSync("rows.txt", "utf8").split("\n").filter(Boolean)) {
  const answer = answerTo(line.split(" ").map(Number));
  const text = typeof answer === "string" ? `"${answer}"` : String(answer);
  writeSync(answers, `${text.replaceAll("\n", " ")}\n`);
}
