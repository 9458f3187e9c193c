// Makes the page look like new markup, while keeping focus, scrolling and whatever is unfolded.

/** What the reader has unfolded, and what the other scripts have set: each attribute, with its owners. */
const KEPT = new Map([
  ["open", "details"],
  ["viewBox", ".viewer > svg"],
  ["data-far", ".viewer"],
  ["data-pans", ".viewer"],
  ["data-playing", "[data-play]"],
  ["data-state", ".exported"],
]);

/**
 * @param {Element} element
 * @param {string} markup Its new contents.
 * @param {Element | null} typing A field that keeps what the reader is typing.
 */
export function morph(element, markup, typing) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  morphChildren(element, template.content);
  for (const field of element.querySelectorAll("input, select, textarea")) if (field !== typing) reset(field);
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function morphChildren(old, wanted) {
  const [olds, children] = [[...old.childNodes], [...wanted.childNodes]];
  children.forEach((child, i) => {
    const present = olds[i];
    if (!present) {
      old.appendChild(child);
    } else if (present.isEqualNode(child)) {
      return;
    } else if (present instanceof Element && child instanceof Element && present.nodeName === child.nodeName && present.id === child.id) {
      morphAttributes(present, child);
      morphChildren(present, child);
    } else {
      present.replaceWith(child);
    }
  });
  for (const extra of olds.slice(children.length)) extra.remove();
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function morphAttributes(old, wanted) {
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    const owners = KEPT.get(name);
    if ((owners && old.matches(owners)) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

/**
 * Gives a field the value that its markup has, whatever the reader did to it.
 * @param {Element} field
 */
function reset(field) {
  if (field instanceof HTMLSelectElement) {
    const chosen = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
    if (field.selectedIndex !== chosen) field.selectedIndex = chosen;
  } else if (field instanceof HTMLInputElement && /checkbox|radio/.test(field.type)) {
    field.checked = field.defaultChecked;
  } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}
