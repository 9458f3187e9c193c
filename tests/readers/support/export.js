// Takes things from the page's Export, as a reader does.

import { join } from "node:path";
import { button } from "./page.js";
import { scratch } from "./tool.js";

/** Opens Export at a thing such as "Tree". */
export async function choose(page, thing) {
  if (!(await page.locator("#export").count())) await button(page, "Export").click();
  await button(page.locator("#export"), thing).click();
}

/** Presses a button that copies, and gives the text. */
export async function copy(page, name) {
  await button(page, name).click();
  return page.locator(".exported textarea").inputValue();
}

/** Presses a button that saves, and gives the file's path. */
export async function save(page, name) {
  const saving = page.waitForEvent("download");
  await button(page, name).click();
  const download = await saving;
  const path = join(scratch, "saved", download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
