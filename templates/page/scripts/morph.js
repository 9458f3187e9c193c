// Makes the page look like new markup, while keeping focus, scrolling and whatever is unfolded.

/**
 * @param {Element} element
 * @param {string} markup Its new contents.
 * @param {Element | null} typing A field that keeps what the reader is typing.
 */
export function morph(element, markup, typing) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  morphChildren(element, template.content, typing);
}

/**
 * @param {Node} old
 * @param {Node} wanted
 * @param {Element | null} typing
 */
function morphChildren(old, wanted, typing) {
  const children = [...wanted.childNodes];
  children.forEach((child, i) => {
    const present = old.childNodes[i];
    if (!present) {
      old.appendChild(child);
    } else if (present.nodeName !== child.nodeName) {
      present.replaceWith(child);
    } else if (!(present instanceof Element && child instanceof Element)) {
      if (present.nodeValue !== child.nodeValue) present.nodeValue = child.nodeValue;
    } else if (present.id !== child.id) {
      present.replaceWith(child);
    } else {
      morphElement(present, child, typing);
    }
  });
  while (old.childNodes.length > children.length) old.lastChild?.remove();
}

/**
 * @param {Element} old
 * @param {Element} wanted
 * @param {Element | null} typing
 */
function morphElement(old, wanted, typing) {
  const isField = wanted.matches("input, select, textarea");
  const { value, checked } = /** @type {HTMLInputElement} */ (wanted);
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, wanted, typing);
  if (isField && old !== typing) Object.assign(old, { value }, old instanceof HTMLInputElement && { checked });
}
