// One choice of programming language for every listing on the page.

import { all } from "./dom.js";

export function setUpListings() {
  /** @type {HTMLSelectElement[]} */
  const selects = all(document, "select.language");
  /** @type {HTMLDetailsElement[]} */
  const listings = all(document, ".listing");

  /** @param {string} language */
  function show(language) {
    for (const select of selects) select.value = language;
    for (const listing of listings) listing.open = listing.dataset.language === language;
  }
  for (const select of selects) select.addEventListener("change", () => show(select.value));
  if (selects.length > 0) show(selects[0].value);
}
