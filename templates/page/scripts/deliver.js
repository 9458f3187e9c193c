// Hands an export to the reader. The page says what to do if the browser refuses.

/** A browser's limits on a canvas: its pixels in all, and its pixels per side. */
const PIXEL_LIMIT = 16e6;
const SIDE_LIMIT = 16e3;

const PNG_SCALE = 2;

/**
 * The engine makes one GIF at a time, so each waits for the one before.
 * @type {Promise<unknown>}
 */
let encoding = Promise.resolve();

/**
 * Delivers an export, and sets the state of the message that reports on it.
 * @param {import("./engine.js").Export} exported
 * @param {import("./engine.js").Engine} engine
 * @param {Element} message
 */
export async function deliver(exported, engine, message) {
  message.setAttribute("data-state", "drawing");
  try {
    await handOver(exported, engine, message.querySelector("progress"));
    message.setAttribute("data-state", "saved");
  } catch {
    message.setAttribute("data-state", "failed");
  }
}

/**
 * @param {import("./engine.js").Export} exported
 * @param {import("./engine.js").Engine} engine
 * @param {HTMLProgressElement | null} progress
 */
async function handOver(exported, engine, progress) {
  switch (exported.how) {
    case "copy":
      return navigator.clipboard?.writeText(exported.text).catch(() => {});
    case "save":
      return download(exported.file, exported.text);
    case "page":
      return download(exported.file, withAssets(exported.text));
    case "png":
      return download(exported.file, await png(exported.text));
    case "gif": {
      const encode = () => engine.gif(framesOf(exported.animation, progress), exported.animation.delay);
      const gif = encoding.then(encode, encode);
      encoding = gif;
      return download(exported.file, await gif);
    }
  }
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Fills the elements that the engine has left empty with those of this page.
 * @param {string} page
 */
function withAssets(page) {
  const assets = [...document.querySelectorAll("#styles, #start, #engine, #modules")];
  const emptied = (/** @type {Element} */ asset) => /** @type {Element} */ (asset.cloneNode()).outerHTML;
  return assets.reduce((text, asset) => text.replace(emptied(asset), () => asset.outerHTML), page);
}

/**
 * @param {string} svg
 * @param {number} wanted The scale, if a canvas can be that large.
 */
async function painted(svg, wanted, canvas = document.createElement("canvas")) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(wanted, Math.sqrt(PIXEL_LIMIT / width / height), SIDE_LIMIT / Math.max(width, height));
  // Setting the size also clears the canvas.
  Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen;
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function png(svg) {
  const { canvas } = await painted(svg, PNG_SCALE);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))));
}

/**
 * @param {import("./engine.js").Animation} animation
 * @param {HTMLProgressElement | null} progress
 */
async function* framesOf({ frames, scale }, progress) {
  // A browser frees canvases late, so all frames share one.
  const canvas = document.createElement("canvas");
  for (const [done, frame] of frames.entries()) {
    if (progress) progress.value = done / frames.length;
    // Yield between frames to stay responsive, unless the page is hidden and timers are throttled.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
    const pen = await painted(frame, scale, canvas);
    yield pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  }
}
