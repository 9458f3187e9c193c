// MkDocs Material and mdBook build sites from our notes, and Chromium shows them without a network.

import assert from "node:assert/strict";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage } from "./support/browser.js";
import { labelContrasts } from "./support/colour.js";
import { NAMED, PICTURES, block, folderWith, note, quoted } from "./support/notes.js";
import { binary, gametree, python, root, run } from "./support/tool.js";

const MKDOCS = `
site_name: Notes
use_directory_urls: false
plugins: []
theme:
  name: material
  font: false
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, toggle: { icon: material/weather-night, name: Dark } }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, toggle: { icon: material/weather-sunny, name: Light } }
markdown_extensions:
  - admonition
  - pymdownx.details
  - pymdownx.superfences:
      custom_fences:
        - { name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_code_format "" }
`;

const BOOK = `
[preprocessor.gametree]
command = "'${binary}' mdbook"
`;

/** Pages whose text must come out the same on every host. A stray `[2]` would link to the slides. */
const TEXTS = {
  "table.md": note(block("table 2,7,3 --trace"), block("explain 2"), "See [the slides][2].\n\n[2]: https://example.org/slides"),
  "names.md": note(...NAMED.map((pair) => block(`explain 3,9,1,2 --players=${quoted(pair.join())} --title=${quoted(pair[0])}`))),
};
const LESSONS = { "lesson.md": ["1,5,233,7"], "lesson-zh.md": ["3,9,1,2", "--lang", "zh-Hans"] };

let site, book;

before(() => {
  const pages = { "index.md": note(...PICTURES.map((call) => block(call))), ...TEXTS };
  const chapters = [...Object.keys(pages), ...Object.keys(LESSONS)].map((name) => `- [Chapter](${name})\n`);
  const within = (folder) => Object.fromEntries(Object.entries(pages).map(([name, text]) => [`${folder}/${name}`, text]));
  const more = note(block("tree 2,7,3 --theme plain"), `???+ note "Answer"\n\n${block("tree 2,7", "    ")}`);
  site = folderWith("site", { "mkdocs.yml": MKDOCS, ...within("docs"), "docs/more.md": more });
  book = folderWith("book", { "book.toml": BOOK, ...within("src"), "src/SUMMARY.md": chapters.join("") });
  for (const [name, args] of Object.entries(LESSONS)) {
    for (const folder of [join(site, "docs"), join(book, "src")]) gametree("report", ...args, "-o", join(folder, name));
  }
  gametree("notes", site);
  run(python, ["-m", "mkdocs", "build", "--strict", "--quiet"], { cwd: site });
  run("mdbook", ["build"], { cwd: book });
});

async function open(t, path, colorScheme = "light") {
  const page = await newPage(t, { colorScheme });
  // Material fetches Mermaid 11, and draws where no script could look.
  await page.route("**/mermaid@11/dist/mermaid.min.js", (route) => route.fulfill({ path: join(root, "node_modules/mermaid11/dist/mermaid.min.js") }));
  await page.addInitScript(() => {
    const attach = Element.prototype.attachShadow;
    Element.prototype.attachShadow = function () {
      return attach.call(this, { mode: "open" });
    };
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}

async function assertLegible(page, selector, pictures, scheme) {
  await page.waitForFunction(([selector, n]) => document.querySelectorAll(selector).length === n, [selector, pictures]);
  const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor + getComputedStyle(document.documentElement).backgroundColor);
  assert.equal(paper.includes("rgb(255, 255, 255)"), scheme === "light", paper);
  const labels = await labelContrasts(page, selector);
  assert.ok(labels.some(({ isOnEdge }) => isOnEdge) && labels.some(({ isOnEdge }) => !isOnEdge));
  assert.deepEqual(labels.filter(({ contrast }) => contrast < 4.5), []);
}

for (const scheme of ["light", "dark"]) {
  test(`MkDocs Material: every label can be read in the ${scheme} scheme`, async (t) => {
    await assertLegible(await open(t, join(site, "site/index.html"), scheme), "div.mermaid", PICTURES.length, scheme);
    await assertLegible(await open(t, join(site, "site/more.html"), scheme), "div.mermaid", 2, scheme);
  });

  test(`mdBook: every label can be read in the ${scheme} scheme, and no picture is cut off`, async (t) => {
    const page = await open(t, join(book, "book/index.html"), scheme);
    await assertLegible(page, "main svg", PICTURES.length, scheme);
    assert.ok(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
  });
}

/** Runs in the page: its prose, with how each piece is nested. */
function outline(page) {
  page.querySelectorAll("pre, .mermaid, .headerlink").forEach((element) => element.remove());
  const pieces = [...page.querySelectorAll("h1, h2, h3, h4, p, li, th, td, summary")].filter((piece) => !piece.matches("li > p"));
  const depth = (piece) => (piece ? piece.matches("li, blockquote, details") + depth(piece.parentElement) : 0);
  const words = (piece) => piece.textContent.replace(/\s+/g, " ").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();
  return pieces.filter(words).map((piece) => `${depth(piece)} ${piece.localName} ${words(piece)}`);
}

async function outlines(t, name) {
  const inMkDocs = await (await open(t, join(site, "site", name))).$eval("article", outline);
  return [inMkDocs, await (await open(t, join(book, "book", name))).$eval("main", outline)];
}

test("a cell's name is code, and no link", async (t) => {
  for (const [path, main] of [[join(site, "site/table.html"), "article"], [join(book, "book/table.html"), "main"]]) {
    const page = await open(t, path);
    assert.deepEqual(await page.locator(`${main} a[href*=slides]`).allTextContents(), ["the slides"]);
    assert.equal(await page.locator(`${main} p code`).last().textContent(), "dp[0][2]");
  }
});

test("names stay text", async (t) => {
  for (const pieces of await outlines(t, "names.html")) {
    const titles = pieces.filter((piece) => piece.startsWith("0 h3 ")).map((piece) => piece.slice(5));
    assert.deepEqual(titles, NAMED.map(([first]) => first));
    for (const [, second] of NAMED) assert.ok(pieces.some((piece) => piece.includes(`and ${second} takes it`)), second);
  }
});

test("the lesson reads in MkDocs as it does in CommonMark", async (t) => {
  for (const name of Object.keys(LESSONS)) {
    const [inMkDocs, inCommonMark] = await outlines(t, name.replace(".md", ".html"));
    assert.ok(inCommonMark.length > 20);
    assert.deepEqual(inMkDocs, inCommonMark);
    assert.deepEqual(inMkDocs.filter((piece) => /\\|\*\*|`/.test(piece)), []);
  }
});
