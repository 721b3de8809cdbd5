/**
 * The seam for storage: a folder on Python's disk, each of whose files has a copy in `localStorage`.
 *
 * Unlike IndexedDB, that answers at once. So a save is whole even as the tab closes, another tab's can be read
 * before it is changed, and a refusal reaches Python as the error of a disk, which the game knows what to do with.
 *
 * The game writes every file under a temporary name and then renames it (`levels/files.py`), so it is enough
 * to watch for files that are renamed or deleted. Each is kept as its time, a space, and a letter to each byte.
 */

// `levels/files.py` knows this name, and the two errors that are thrown here.
const FOLDER = "/this-browser";
// The player cannot reach these again, and would otherwise have no way to make room.
const NOT_KEPT = `${FOLDER}/deleted/`;
// A save waits this long, so that it never comes between a key and the frame that answers it.
const SAVE_MILLISECONDS = 50;
const BYTES_AT_A_TIME = 8192;

export class Storage {
  folder = FOLDER;
  #disk;
  #errors;
  #prefix;
  #unlink;
  /** @type {Map<string, string>} What each file was last kept as, by its path. */
  #known = new Map();
  /** @type {import("./events.js").StorageEvents | undefined} */
  #events;

  /**
   * @param {import("pyodide").PyodideAPI} python
   * @param {string} site Other sites on this host share its storage, so each has keys of its own.
   */
  constructor({ FS: disk, ERRNO_CODES: errors }, site) {
    this.#disk = disk;
    this.#errors = errors;
    this.#prefix = `ladderbox:${encodeURIComponent(site)}:`;
    const { rename, unlink } = disk;
    this.#unlink = unlink;
    /** @type {(from: string, to: string) => void} */
    disk.rename = (from, to) => {
      this.#move(from, to);
      rename(from, to);
    };
    /** @param {string} path */
    disk.unlink = (path) => {
      unlink(path);
      this.#keep(path, null);
    };
    disk.mkdirTree(FOLDER);
    this.#fetchAll();
    window.addEventListener("storage", () => this.#fetchAll());
    // A page that comes back by the Back button has heard nothing while it was away.
    window.addEventListener("pageshow", () => this.#fetchAll());
  }

  /** @param {import("./events.js").StorageEvents} events */
  reportTo(events) {
    this.#events = events;
  }

  saveSoon() {
    setTimeout(() => this.#events?.save_all(), SAVE_MILLISECONDS);
  }

  /**
   * Bring a file up to date with its copy, which another tab may have changed.
   * @param {string} path
   */
  fetch(path) {
    const copy = allowedStorage()?.getItem(this.#keyOf(path)) ?? undefined;
    if (copy === this.#known.get(path)) return;
    if (copy === undefined) {
      this.#known.delete(path);
      this.#unlink(path);
      return;
    }
    const space = copy.indexOf(" ");
    const time = Number(copy.slice(0, space)) || 0;
    this.#known.set(path, copy);
    this.#disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#disk.writeFile(path, bytesOf(copy.slice(space + 1)));
    this.#disk.utime(path, time, time);
  }

  #fetchAll() {
    const keys = Object.keys(allowedStorage() ?? {}).filter((key) => key.startsWith(`${this.#prefix}/`));
    const paths = keys.map((key) => FOLDER + key.slice(this.#prefix.length));
    for (const path of new Set([...paths, ...this.#known.keys()])) this.fetch(path);
  }

  /** @type {(from: string, to: string) => void} */
  #move(from, to) {
    const old = this.#known.get(from) ?? null;
    const isKept = to.startsWith(`${FOLDER}/`) && !to.startsWith(NOT_KEPT);
    const copy = isKept
      ? `${Number(this.#disk.stat(from).mtime)} ${textOf(this.#disk.readFile(from))}`
      : null;
    // The old copy goes first, so that a file can be moved in a storage that is full.
    this.#keep(from, null);
    try {
      this.#keep(to, copy);
    } catch (error) {
      this.#keep(from, old);
      throw error;
    }
  }

  /**
   * Keep a file's copy, or with null delete it. Throw a disk's error if the browser refuses.
   * @param {string} path
   * @param {string | null} copy
   */
  #keep(path, copy) {
    if (copy === null) {
      if (this.#known.delete(path)) allowedStorage()?.removeItem(this.#keyOf(path));
      return;
    }
    try {
      localStorage.setItem(this.#keyOf(path), copy);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new this.#disk.ErrnoError(isFull ? this.#errors.ENOSPC : this.#errors.EROFS);
    }
    this.#known.set(path, copy);
  }

  /** @param {string} path */
  #keyOf(path) {
    return this.#prefix + path.slice(FOLDER.length);
  }
}

/** Return `localStorage`, or null if the player's settings forbid it. */
function allowedStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME) {
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_A_TIME));
  }
  return text;
}

/** @param {string} text */
function bytesOf(text) {
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
