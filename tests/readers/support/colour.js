/** The WCAG contrast of two colours, as a browser writes them: `rgb(1, 2, 3)`. */
export function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

function luminance(colour) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Runs in the page: each piece of text in a picture, with its place and its ink. */
function findLabels(selector) {
  const pictures = [...document.querySelectorAll(selector)].map((picture) => picture.shadowRoot ?? picture);
  const elements = pictures.flatMap((picture) => [...picture.querySelectorAll("text, text *, foreignObject *")]);
  const texts = elements.flatMap((element) => [...element.childNodes]).filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return texts.map((node) => {
    const range = new Range();
    range.selectNode(node);
    const { x, y, width, height } = range.getBoundingClientRect();
    const style = getComputedStyle(node.parentElement);
    const ink = node.parentElement instanceof SVGElement ? style.fill : style.color;
    return { text: node.data, box: [x + scrollX, y + scrollY, width, height], ink, isOnEdge: !node.parentElement.closest(".node") };
  });
}

/** Runs in the page: the commonest pixel behind each label, and its ink laid over that. */
async function sample([labels, png]) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(image, 0, 0);
  return labels.map(({ box, ink, ...label }) => {
    const [{ data }, counts] = [canvas.getImageData(...box), new Map()];
    for (let i = 0; i < data.length; i += 4) {
      const pixel = data.slice(i, i + 3).join();
      counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    }
    const paper = [...counts].sort((a, b) => b[1] - a[1])[0][0].split(",");
    const [red, green, blue, alpha = 1] = ink.match(/[\d.]+/g);
    const mixed = [red, green, blue].map((part, i) => part * alpha + paper[i] * (1 - alpha));
    return { ...label, ink: `rgb(${mixed})`, paper: `rgb(${paper})` };
  });
}

/** The labels of the pictures that `selector` finds, each with its contrast on the screen. */
export async function labelContrasts(page, selector) {
  const labels = await page.evaluate(findLabels, selector);
  const png = (await page.screenshot({ fullPage: true })).toString("base64");
  const sampled = await page.evaluate(sample, [labels, png]);
  return sampled.map((label) => ({ ...label, contrast: contrast(label.ink, label.paper) }));
}
