// With nothing but the ready-made page, each export is made in Chromium and handed to its real reader.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage } from "./support/browser.js";
import { choose, copy, save } from "./support/export.js";
import { LAPTOP, PHONE, assertAccessible, assertSound, button, plain, said, type, visit } from "./support/page.js";
import { binary, root, run, scratch } from "./support/tool.js";

const alone = join(mkdtempSync(join(scratch, "alone")), "index.html");
copyFileSync(join(root, "docs/index.html"), alone);

async function openFile(t, path, link = "", options = LAPTOP) {
  const page = await visit(t, pathToFileURL(path).href + link, options);
  await page.waitForSelector("#bar");
  return page;
}

const menu = (page, name) => page.getByRole("combobox", { name, exact: true });

/** The text that Mermaid draws of each diagram. */
async function mermaidText(t, sources) {
  const page = await newPage(t);
  await page.addScriptTag({ path: join(root, "node_modules/mermaid11/dist/mermaid.min.js") });
  const draw = async (source) => {
    document.body.innerHTML = (await window.mermaid.render(`diagram${(window.drawn = (window.drawn ?? 0) + 1)}`, source)).svg;
    return document.body.innerText;
  };
  const texts = [];
  for (const source of sources) texts.push(plain(await page.evaluate(draw, source)));
  return texts;
}

const fenced = (markdown, language) => [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map((match) => match[1]);

const graphvizText = (source) => plain(run("dot", ["-Tsvg"], { input: source }).replace(/<[^>]*>/g, " ").replaceAll("&#45;", "-"));

function latexText(path) {
  run("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", path], { cwd: dirname(path) });
  return plain(run("pdftotext", ["-raw", path.replace(/tex$/, "pdf"), "-"]));
}

async function svgText(t, path) {
  const page = await visit(t, pathToFileURL(path).href);
  return plain((await page.locator("text").allTextContents()).join(" "));
}

/** Each frame as Chromium decodes it: its width, its milliseconds, and its pixels in the colours of the two lines. */
function frames(page, path, type) {
  const decode = async ([bytes, type]) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)), type });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const { displayWidth: width, displayHeight: height } = image;
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, width, height);
      const frame = { width, time: image.duration / 1000, green: 0, red: 0 };
      for (let i = 0; i < data.length; i += 4) {
        frame.green += data[i + 1] > data[i] + 80 && data[i + 1] > data[i + 2] + 50;
        frame.red += data[i] > data[i + 1] + 140;
      }
      frames.push(frame);
    }
    return frames;
  };
  return page.evaluate(decode, [readFileSync(path, "base64"), type]);
}

test("with no link the page begins with the lesson, and a link keeps its meaning", async (t) => {
  assert.match(await said(await openFile(t, alone), "#lesson h1"), /^Why greedy fails/);
  const linked = await openFile(t, alone, "#row=4,8,1,9&step=3");
  assert.match(await said(linked, "#explore .progress"), /\b3\b/);
});

test("the finished tree comes first, and each reader draws both of its lines", async (t) => {
  const page = await openFile(t, alone);
  await button(page, "Export").click();
  const diagrams = [await copy(page, "Copy as Mermaid"), ...fenced(await copy(page, "Copy as Markdown"), "mermaid")];
  const texts = [
    ...(await mermaidText(t, diagrams)),
    graphvizText(await copy(page, "Copy as DOT")),
    await svgText(t, await save(page, "Save as SVG")),
    latexText(await save(page, "Save as TikZ")),
  ];
  assert.equal(texts.length, 5);
  for (const text of texts) {
    for (const part of [/P1 takes 1/, /P1 takes 7/, /\+222/, /-222/]) assert.match(text, part);
    assert.doesNotMatch(text, /\?/);
  }
  const [png] = await frames(page, await save(page, "Save as PNG"), "image/png");
  assert.ok(png.width > 1000 && png.green > 500 && png.red > 500, JSON.stringify(png));
});

test("bare and blank are switches, and the picture on screen is the one that is saved", async (t) => {
  const page = await openFile(t, alone, "#game=leaves");
  await choose(page, "Tree");
  for (const name of ["Picture only", "Blank"]) await page.getByRole("switch", { name }).click();
  const path = await save(page, "Save as SVG");
  assert.equal(await svgText(t, path), "MAX MIN A B C D 3 12 8 2 4 6 14 5 2");
  const shown = await page.locator(".preview img").getAttribute("src");
  assert.equal(decodeURIComponent(shown.slice(shown.indexOf(",") + 1)), readFileSync(path, "utf8"));
});

test("a step is drawn by each reader", async (t) => {
  const page = await openFile(t, alone, "#method=cache&step=2");
  await choose(page, "This step");
  const texts = [
    ...(await mermaidText(t, [await copy(page, "Copy as Mermaid")])),
    graphvizText(await copy(page, "Copy as DOT")),
    await svgText(t, await save(page, "Save as SVG")),
  ];
  for (const text of texts) assert.match(text, /\[5,233,7\].*\?/);
  assert.ok((await frames(page, await save(page, "Save as PNG"), "image/png"))[0].width > 1000);
});

test("the run is a GIF at the chosen pace, and greedy's last frame has best play in it", async (t) => {
  const page = await openFile(t, alone);
  await choose(page, "Animation");
  await menu(page, "Method").selectOption({ label: "Greedy" });
  await menu(page, "Speed").selectOption({ label: "1 s per step" });
  const count = Number(/last of (\d+) frames/.exec(await said(page, ".preview"))[1]);
  const film = await frames(page, await save(page, "Save as GIF"), "image/gif");
  assert.deepEqual(film.map((frame) => frame.time), [...Array(count - 1).fill(1000), 3000]);
  assert.ok(film.at(-1).green > film.at(-2).green + 500 && film.at(-1).red > 300, JSON.stringify(film));
});

test("the table is read as Markdown, LaTeX, SVG and PNG", async (t) => {
  const page = await openFile(t, alone);
  await choose(page, "DP table");
  const html = run(join(root, ".venv/bin/python"), ["-m", "markdown", "-x", "tables"], { input: await copy(page, "Copy as Markdown") });
  const texts = [
    plain(/<table>.*<\/table>/s.exec(html)[0].replace(/<[^>]*>/g, " ")),
    latexText(await save(page, "Save as LaTeX")),
    await svgText(t, await save(page, "Save as SVG")),
  ];
  for (const text of texts) assert.match(text, /1 4 229 222/);
  assert.ok((await frames(page, await save(page, "Save as PNG"), "image/png"))[0].width > 400);
});

test("the Java code of the one array compiles, and answers as LeetCode's examples do", async (t) => {
  const page = await openFile(t, alone);
  await choose(page, "Code");
  await menu(page, "Method").selectOption({ label: "Space-optimized DP" });
  await menu(page, "Code in").selectOption({ label: "Java" });
  const ask = (row) => `System.out.println(new Solution().predictTheWinner(new int[] {${row}}));`;
  const main = `public class Main { public static void main(String[] none) { ${ask("1,5,2")} ${ask("1,5,233,7")} } }`;
  writeFileSync(join(scratch, "Solution.java"), await copy(page, "Copy"));
  writeFileSync(join(scratch, "Main.java"), main);
  run("javac", ["Solution.java", "Main.java"], { cwd: scratch });
  assert.equal(run("java", ["Main"], { cwd: scratch }), "false\ntrue\n");
});

test("the saved lesson is the command's, opens offline, works, and can save a lesson in its turn", async (t) => {
  const page = await openFile(t, alone);
  await type(page, "3,9,1,2");
  await choose(page, "Lesson");
  await menu(page, "Code in").selectOption({ label: "Java" });
  await page.getByRole("textbox", { name: "Title" }).fill("Week 3 </title> $& <b>");
  await menu(page, "Language").selectOption("zh-Hans");
  const path = await save(page, "保存为 HTML");
  run("sh", ["-c", await copy(page, "复制命令")], { cwd: scratch, env: { PATH: `${dirname(binary)}:${process.env.PATH}` } });
  assert.ok(readFileSync(path).equals(readFileSync(join(scratch, "lesson.html"))), "the command writes another file");

  const lesson = await openFile(t, path);
  assert.equal(await said(lesson, "h1"), "Week 3 </title> $& <b>");
  assert.equal(await lesson.locator("html").getAttribute("lang"), "zh-Hans");
  assert.match(await said(lesson, "#part-table pre"), /int\[\] nums/);
  await menu(lesson, "语言").selectOption("en");
  await button(lesson, "take the 3 on the left").click();
  assert.match(await said(lesson, ".remarks"), /costs 12/);
  await assertSound(lesson);
  await type(lesson, "1,5,2");
  await choose(lesson, "Lesson");
  const next = await openFile(t, await save(lesson, "Save as HTML"));
  assert.match(await said(next, "#lesson"), /\[1, 5, 2\]/);
});

test("Mermaid draws every diagram of the Markdown lesson", async (t) => {
  const page = await openFile(t, alone);
  await choose(page, "Lesson");
  const texts = await mermaidText(t, fenced(readFileSync(await save(page, "Save as Markdown"), "utf8"), "mermaid"));
  assert.ok(texts.length >= 2);
  for (const text of texts) assert.match(text, /222/);
});

for (const [link, options] of [["#step=5", LAPTOP], ["#game=leaves&lang=zh-Hant", { ...PHONE, colorScheme: "dark" }]]) {
  test(`every thing of Export is legible and accessible at ${link}`, async (t) => {
    const page = await openFile(t, alone, `${link}&export=tree`, options);
    const things = await page.locator("#export .switch button").all();
    assert.ok(things.length >= 6);
    for (const thing of things) {
      await thing.click();
      await assertSound(page);
      await assertAccessible(page);
    }
  });
}
