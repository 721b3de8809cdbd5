/** Downloading and starting Python, in the page or in a worker. `site/building.py` makes what this reads. */

/**
 * @typedef {object} Site What site.json says, with each address in full.
 * @property {{ids: string[]}} identity What the player's files are kept under.
 * @property {string | null} opens The path, on Python's disk, of the pack or level to open.
 * @property {string} music The address of the music's folder, with its last slash.
 * @property {Record<string, string>} parcels The address of each parcel, by its name.
 * @property {Record<string, number>} sizes The size of each of this build's files, by its address.
 */

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/** A file did not arrive whole. */
export class DownloadError extends Error {}

/** The browser lacks something that Python needs. */
export class UnsupportedError extends Error {}

export const SITE_ADDRESS = inFull("site.json");

/** @type {Promise<Site> | undefined} */
let site;

/** @returns {Promise<Site>} */
export function readSite() {
  site ??= download(SITE_ADDRESS, async (response) => {
    /** @type {Site} */
    const read = await response.json();
    return {
      ...read,
      music: inFull(read.music),
      parcels: Object.fromEntries(Object.entries(read.parcels).map(([name, path]) => [name, inFull(path)])),
      sizes: Object.fromEntries(Object.entries(read.sizes).map(([path, size]) => [inFull(path), size])),
    };
  });
  return site;
}

/**
 * Return a Python that can import numpy, pydantic and the game, and has all its assets but the music.
 * @param {(share: number) => void} [onProgress] Is told how much has been downloaded, from 0 to 1.
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function loadPython(onProgress = () => {}) {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new UnsupportedError("It lacks WebAssembly or DecompressionStream.");
  }
  const { parcels, sizes } = await readSite();
  const total = sum(Object.values(parcels).map((address) => sizes[address]));
  /** @type {Map<string, number>} */
  const arrived = new Map();
  const fetchParcel = (/** @type {string} */ address) =>
    download(address, (response) =>
      openParcel(response, (bytes) => onProgress(sum(arrived.set(address, bytes).values()) / total)),
    );

  // Python starts while the rest is still on its way.
  const { python: runtime, ...others } = parcels;
  const [python, ...contents] = await Promise.all([
    startPython(fetchParcel(runtime)),
    ...Object.values(others).map(fetchParcel),
  ]);
  for (const [path, bytes] of contents.flatMap((files) => [...files])) {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, bytes, { canOwn: true });
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}

/**
 * Fetch a file and read it. Its address has a hash, so the browser's own copy will do, unless that is damaged.
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
export async function download(address, read) {
  const attempt = async (/** @type {RequestCache} */ cache) => {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return read(response);
  };
  return attempt("force-cache")
    .catch(() => attempt("reload"))
    .catch((cause) => Promise.reject(new DownloadError(`${address}: ${cause}`, { cause })));
}

/**
 * Import a module. One that cannot be fetched is a TypeError to the browser, and a DownloadError here.
 * @template T
 * @param {() => Promise<T>} importing
 * @returns {Promise<T>}
 */
export function importModule(importing) {
  return importing().catch((cause) => {
    throw cause instanceof TypeError ? new DownloadError(cause.message, { cause }) : cause;
  });
}

/**
 * Return the files in a parcel: gzip, of a line of JSON with their paths and sizes, and then their bytes.
 * @param {Response} response
 * @param {(bytes: number) => void} onArrival Is told how many bytes have come so far.
 * @returns {Promise<Files>}
 */
async function openParcel(response, onArrival) {
  let count = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      count += chunk.length;
      onArrival(count);
      stream.enqueue(chunk);
    },
  });
  const opened = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(opened).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Files} */
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.set(path, bytes.subarray(at, at + size));
    at += size;
  }
  return files;
}

/**
 * Start Pyodide from files in memory. It would fetch them itself, but with no progress and no word of a failure.
 * @param {Promise<Files>} parcel
 */
async function startPython(parcel) {
  const [files, { loadPyodide }] = await Promise.all([parcel, importModule(() => import("./pyodide.js"))]);
  const file = (/** @type {string} */ name) => files.get(name) ?? new Uint8Array();
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(file("pyodide.asm.wasm"))) {
    throw new UnsupportedError("Its WebAssembly lacks features that Python needs.");
  }
  const addresses = [
    new Blob([file("pyodide.asm.mjs")], { type: "text/javascript" }),
    new Blob([file("pyodide.asm.wasm")], { type: "application/wasm" }),
    new Blob([file("python_stdlib.zip")]),
  ].map((blob) => URL.createObjectURL(blob));
  const [script, wasm, stdLibURL] = addresses;
  try {
    return await loadPyodide({
      createPyodideModule: (await import(script)).default,
      // Pyodide adds the file's name to this. After a "#", that changes nothing.
      indexURL: `${wasm}#`,
      lockFileContents: new TextDecoder().decode(file("pyodide-lock.json")),
      stdLibURL,
    });
  } finally {
    for (const address of addresses) URL.revokeObjectURL(address);
  }
}

/** @param {string} path */
function inFull(path) {
  return new URL(path, import.meta.url).href;
}

/** @param {Iterable<number>} numbers */
function sum(numbers) {
  return [...numbers].reduce((a, b) => a + b, 0);
}
