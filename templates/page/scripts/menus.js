// The menus that drop down from a button, and the search field in the list of games.

/** @param {Element | null} clicked A menu that contains this stays open. */
export function closeMenus(clicked) {
  for (const menu of document.querySelectorAll(".menu[open]")) if (!menu.contains(clicked)) menu.removeAttribute("open");
}

/**
 * Shows only the menu's buttons that contain every word in its search field.
 * @param {HTMLInputElement} field
 */
export function filterMenu(field) {
  const words = field.value.normalize("NFKC").toLowerCase().split(/\s+/);
  for (const button of field.parentElement?.querySelectorAll("button") ?? []) {
    const text = button.textContent?.toLowerCase() ?? "";
    button.hidden = !words.every((word) => text.includes(word));
  }
}

/**
 * A menu opens with an empty search field. That gets the focus, except on touch, where the keyboard
 * would cover the list.
 * @param {Event} event
 */
export function onToggle({ target: menu }) {
  const field = menu instanceof HTMLDetailsElement && menu.open && menu.querySelector("[data-filter]");
  if (!(field instanceof HTMLInputElement)) return;
  field.value = "";
  filterMenu(field);
  if (matchMedia("(pointer: fine)").matches) field.focus();
}
