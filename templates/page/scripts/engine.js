// Starts the engine, and passes it events.

/**
 * @typedef {{ frames: string[], scale: number, delay: number }} Animation
 * @typedef {{ how: "copy", text: string } | { how: "save" | "page" | "png", file: string, text: string } | { how: "gif", file: string, animation: Animation }} Export
 * @typedef {{ link: string, draft: string, adds_history: boolean, lang: string, title: string, body: string, export: Export | null }} Reply
 * @typedef {{ reply(event: object): Reply, gif(pictures: AsyncIterable<ImageData>, delay: number): Promise<Uint8Array<ArrayBuffer>> }} Engine
 * @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, reply(): number, begin_gif(width: number, delay: number): void, add_frame(): void, finish_gif(): number }} EngineExports
 */

/**
 * @param {string} packed The engine, gzipped, in base64.
 * @returns {Promise<Engine>}
 */
export async function startEngine(packed) {
  const binary = atob(packed);
  const gzipped = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) gzipped[i] = binary.charCodeAt(i);
  // The engine is compiled while it is being unzipped.
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiateStreaming(new Response(bytes, { headers: { "content-type": "application/wasm" } }));
  const exports = /** @type {EngineExports} */ (/** @type {unknown} */ (instance.exports));

  /** Resizing the buffer may move the engine's memory, so the memory is looked up afterwards. */
  const buffer = (/** @type {number} */ length) => {
    const start = exports.buffer(length) >>> 0;
    return new Uint8Array(exports.memory.buffer, start, length);
  };
  return {
    reply(event) {
      const sent = new TextEncoder().encode(JSON.stringify(event));
      buffer(sent.length).set(sent);
      return JSON.parse(new TextDecoder().decode(buffer(exports.reply())));
    },
    async gif(pictures, delay) {
      let hasBegun = false;
      for await (const { width, data } of pictures) {
        if (!hasBegun) exports.begin_gif(width, delay);
        hasBegun = true;
        buffer(data.length).set(data);
        exports.add_frame();
      }
      return buffer(exports.finish_gif()).slice();
    },
  };
}
