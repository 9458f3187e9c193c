/** Runs in the page: the text of a picture that is out of its place. */
export function misplacedText(picture) {
  const faults = [];
  const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const frame = picture.getBoundingClientRect();
  const items = [...picture.querySelectorAll(".node, .label, .cell, .legend text")].map((item) => {
    const box = (item.querySelector("rect") ?? item).getBoundingClientRect();
    if (!inside(box, frame)) faults.push(`${item.textContent} leaves the picture`);
    for (const text of item.querySelectorAll("text")) {
      if (!inside(text.getBoundingClientRect(), box)) faults.push(`${text.textContent} leaves its box`);
    }
    return { box, text: item.textContent };
  });
  items.forEach((one, i) => {
    for (const other of items.slice(0, i)) if (overlap(one.box, other.box)) faults.push(`${one.text} is on ${other.text}`);
  });
  return items.length > 0 ? faults : ["the picture is empty"];
}
