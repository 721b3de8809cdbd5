/** Files that the player drops, chooses or is given. What comes in is copied to Python's disk for this visit. */

// These keep a film or a home folder that is dropped by mistake from filling the memory.
const MOST_MEGABYTES = 64;
const MOST_FILES = 2000;
const TOO_MUCH = `A page takes at most ${MOST_MEGABYTES} MB and ${MOST_FILES} files at a time.`;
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
    const left = { bytes: MOST_MEGABYTES * 2 ** 20, files: MOST_FILES };
    try {
      for (const item of items) await this.#copy(item, folder, left);
    } catch (error) {
      this.#events?.drop_refused(error instanceof RangeError ? TOO_MUCH : "The browser could not read it.");
      return;
    }
    this.#events?.dropped(JSON.stringify(items.map(({ name }) => `${folder}/${name}`)));
  }

  /**
   * Copy a file, or a folder with all that is in it. Throw a RangeError if the allowance runs out.
   * @param {File | FileSystemEntry} item
   * @param {string} folder
   * @param {{bytes: number, files: number}} left
   */
  async #copy(item, folder, left) {
    const path = `${folder}/${item.name}`;
    this.#disk.mkdirTree(folder);
    if (item instanceof File || item.isFile) {
      const file = item instanceof File ? item : await fileOf(/** @type {FileSystemFileEntry} */ (item));
      left.files--;
      left.bytes -= file.size;
      if (left.files < 0 || left.bytes < 0) throw new RangeError(TOO_MUCH);
      this.#disk.writeFile(path, new Uint8Array(await file.arrayBuffer()));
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
