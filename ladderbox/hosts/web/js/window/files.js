/** Files that the player drops, chooses or is given. What comes in is copied to Python's disk for this visit. */

// These keep a film or a home folder that is dropped by mistake from filling the memory.
const MOST_BYTES = 64 * 2 ** 20;
const MOST_FILES = 2000;
// A browser may not begin a download until the player has said where it is to go.
const DOWNLOAD_MILLISECONDS = 60_000;

export class Files {
  #disk;
  #drops = 0;
  /** @type {import("../events.js").Events | undefined} */
  #events;

  /** @param {import("pyodide").PyodideAPI["FS"]} disk */
  constructor(disk) {
    this.#disk = disk;
  }

  /** @param {import("../events.js").Events} events */
  reportTo(events) {
    this.#events = events;
    // Without these, the browser would leave the game to show the file.
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      const items = [...(event.dataTransfer?.items ?? [])];
      const dropped = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
      this.#take(dropped.filter((each) => each !== null));
    });
  }

  ask() {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.addEventListener("change", () => this.#take([...(chooser.files ?? [])]));
    chooser.click();
  }

  /** @type {(name: string, data: import("../events.js").Bytes) => void} */
  give(name, data) {
    const href = URL.createObjectURL(new Blob([data.toJs()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }

  /** @param {(File | FileSystemEntry)[]} items */
  async #take(items) {
    if (!items.length) return;
    const folder = `/dropped/${++this.#drops}`;
    const left = { bytes: MOST_BYTES, files: MOST_FILES };
    // The game says so if a file that could not be read is missing.
    for (const item of items) await this.#copy(item, folder, left).catch(console.warn);
    this.#events?.dropped(JSON.stringify(items.map(({ name }) => `${folder}/${name}`)));
  }

  /**
   * Copy a file, or a folder with all that is in it, for as long as the allowance lasts.
   * @param {File | FileSystemEntry} item
   * @param {string} folder
   * @param {{bytes: number, files: number}} left
   */
  async #copy(item, folder, left) {
    if (left.files-- <= 0) return;
    const path = `${folder}/${item.name}`;
    this.#disk.mkdirTree(folder);
    if (item instanceof File || item.isFile) {
      const file = item instanceof File ? item : await fileOf(/** @type {FileSystemFileEntry} */ (item));
      const bytes = new Uint8Array(await file.slice(0, left.bytes).arrayBuffer());
      left.bytes -= bytes.length;
      this.#disk.writeFile(path, bytes);
    } else {
      this.#disk.mkdirTree(path);
      for await (const entry of entriesOf(/** @type {FileSystemDirectoryEntry} */ (item))) {
        if (!entry.name.startsWith(".")) await this.#copy(entry, path, left);
      }
    }
  }
}

/** @type {(entry: FileSystemFileEntry) => Promise<File>} */
function fileOf(entry) {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/**
 * Yield what is in a folder. A browser gives it in batches, of which the last is empty.
 * @param {FileSystemDirectoryEntry} folder
 */
async function* entriesOf(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return;
    yield* batch;
  }
}
