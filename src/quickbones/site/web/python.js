/** Downloads Pyodide and the packed game, and starts them. */

/**
 * @typedef {object} Contents `engine.json`, which the site's build writes.
 * @property {string} build
 * @property {object} info Pyodide's facts about itself.
 * @property {Record<string, { url: string, size: number }>} files By their own names. Each is gzipped.
 */

const CONTENTS = new URL("../engine.json", import.meta.url);
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

export class DownloadError extends Error {}

/** @param {(loaded: number, total: number) => void} onProgress */
export async function startPython(onProgress) {
  const { build, info, files } = await download(onProgress).catch((cause) => {
    throw new DownloadError(String(cause), { cause });
  });
  const addressOf = (/** @type {string} */ name) => URL.createObjectURL(files[name]);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(addressOf("pyodide.mjs")),
    import(addressOf("pyodide.asm.mjs")),
  ]);
  // Pyodide fetches its other files by name, and cannot be handed them.
  globalThis.fetch = async (url) => new Response(files[String(url).replace(/.*\//, "")]);
  const settings = {
    indexURL: new URL("./", CONTENTS).href,
    createPyodideModule,
    lockFileContents: { info, packages: {} },
  };
  /** @type {import("pyodide").PyodideAPI} */
  const python = await Promise.race([loadPyodide(settings), failureToInstantiate()]);
  python.unpackArchive(await files["game.zip"].arrayBuffer(), "zip");
  return { python, build };
}

/** When a browser refuses its WebAssembly, Pyodide only logs that, and waits for ever. */
function failureToInstantiate() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...all) => {
      const instance = instantiate(...all);
      instance.catch(reject);
      return instance;
    };
  });
}

/** @param {(loaded: number, total: number) => void} onProgress */
async function download(onProgress) {
  /** @type {Contents} */
  const contents = await (await get(CONTENTS)).json();
  const listed = Object.entries(contents.files);
  const total = listed.reduce((sum, [, { size }]) => sum + size, 0);
  const loaded = listed.map(() => 0);
  const fetches = listed.map(async ([name, { url, size }], index) => {
    const content = await unpack(await get(new URL(url, CONTENTS)), (bytes) => {
      loaded[index] = Math.min(size, loaded[index] + bytes);
      onProgress(
        loaded.reduce((sum, each) => sum + each),
        total,
      );
    });
    const type = TYPES[/** @type {keyof typeof TYPES} */ (name.replace(/.*\./, ""))];
    return /** @type {const} */ ([name, new Blob([content], { type })]);
  });
  return { ...contents, files: Object.fromEntries(await Promise.all(fetches)) };
}

/** @param {URL} url */
async function get(url) {
  const response = await fetch(url);
  // A host's own "not found" page, or a hotel's log-in page, may call itself a success.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`${url} is missing.`);
  return response;
}

/**
 * The files are gzipped beforehand, since a plain host compresses nothing. A clever one may have unzipped them.
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 */
async function unpack(response, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    onBytes(piece.value.length);
  }
  const whole = new Blob(pieces);
  const [first, second] = new Uint8Array(await whole.slice(0, 2).arrayBuffer());
  // eslint-disable-next-line floor/js -- engine.js starts no worker without it
  const plain = first === 0x1f && second === 0x8b ? whole.stream().pipeThrough(new DecompressionStream("gzip")) : whole;
  return new Response(plain).arrayBuffer();
}
