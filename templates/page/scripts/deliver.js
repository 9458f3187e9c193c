// Hands an export to the reader. The page says what to do if the browser refuses.

/** A browser's canvas has no more pixels than this, or pixels to a side. */
const [PIXEL_LIMIT, SIDE_LIMIT] = [16e6, 16e3];

/** @param {{ file: string | null, text: string }} exported */
export async function deliver({ file, text }) {
  if (!file) return navigator.clipboard?.writeText(text).catch(() => {});
  const svg = new Blob([text], { type: "image/svg+xml" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file.endsWith(".png") ? await painted(text) : svg);
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function painted(svg) {
  const [image, canvas] = [new Image(), document.createElement("canvas")];
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(2, Math.sqrt(PIXEL_LIMIT / width / height), SIDE_LIMIT / Math.max(width, height));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}
