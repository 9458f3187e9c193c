// The rules of the page that span several actions. They remember what the reader has seen and typed.

import assert from "node:assert/strict";

/** In the page: what these rules compare. Nothing in it depends on the size of the window. */
export function glance() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
  const values = (selector) => [...document.querySelectorAll(selector)].map((field) => (/box|radio/.test(field.type) ? (field.checked ? "on" : "") : field.value));
  const box = document.querySelector("#input textarea");
  const isKeyShown = Boolean(document.querySelector('[data-set="key="]'));
  return {
    tab: document.querySelector("main").id,
    input: [values("#bar :is(textarea, select, input[name])"), texts(".games summary")].join(),
    language: document.documentElement.lang,
    isInPractise: Boolean(document.querySelector('nav [aria-current][data-set="tab=practise"]')),
    hasAnError: box.ariaInvalid === "true",
    showsTheError: Boolean(document.querySelector(".problem")),
    hasExported: Boolean(document.querySelector(".exported")),
    steps: texts(".progress").join(),
    // The language of the listings is one setting for the whole page.
    work: [texts("main :is(.progress, .status, .unknown, .switch [aria-pressed=true]:not(.views *), section > p)"), values('main select:not([name="code"])')].join("\n"),
    task: isKeyShown ? undefined : document.querySelector("#practise h1")?.textContent,
    answers: values("#practise .form input"),
    title: document.querySelector('[name="title"]')?.value,
  };
}

/** Gives a function that checks one action, from the glances before and after it. */
export function memory() {
  const [tabs, tasks] = [new Map(), new Map()];
  let title;
  return (action, before, after) => {
    if (after.language !== before.language) tasks.clear();
    if (action.kind === "back") {
      [tabs, tasks].forEach((seen) => seen.clear());
      title = undefined;
    }
    const hasANewInput = after.input !== before.input || action.replacesTheInput;

    // The page is about what the editor says.
    if (after.hasAnError) assert.ok(after.showsTheError, "the editor has an error, and no message says so");
    if (before.hasAnError && after.hasAnError && !hasANewInput && action.kind !== "back") {
      assert.ok(!after.hasExported, "an older input was exported");
      if (after.tab === before.tab) assert.equal(after.steps, before.steps, "an older input was stepped through");
    }

    // A tab changes only its own state.
    if (hasANewInput) tabs.clear();
    if (action.isATab && tabs.has(after.tab)) assert.equal(after.work, tabs.get(after.tab), "another tab changed this one");
    tabs.set(after.tab, after.work);

    // Work is kept, until the reader replaces it.
    const isReplaced = action.isAnAnswer || (hasANewInput && after.isInPractise && after.language === before.language);
    if (after.task && !isReplaced && tasks.get(after.task)?.some(Boolean)) assert.deepEqual(after.answers, tasks.get(after.task), "a task's answers are gone");
    if (isReplaced && !after.task) tasks.clear();
    if (after.task) tasks.set(after.task, after.answers);
    if (title && after.title !== undefined && action.field !== "title") assert.equal(after.title, title, "the title is gone");
    title = after.title ?? title;
  };
}
