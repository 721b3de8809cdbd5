/** Makes the five seams, and starts the game on them. `../__init__.py` says how the two languages meet. */

import { Audio } from "./audio.js";
import { Jobs } from "./jobs.js";
import { Lettering, loadFonts } from "./lettering.js";
import { Painter } from "./painter.js";
import { loadImages } from "./painting/images.js";
import { Storage } from "./storage.js";
import { storeName } from "./store-name.js";
import { PageWindow } from "./window.js";

// What can wait is left until the first frames are out of the way.
const WARM_UP_MILLISECONDS = 500;

/**
 * Start the game, and return once its first frame is painted. Python has it as `game`, for the console.
 * @param {object} parts
 * @param {import("pyodide").PyodideAPI} parts.python
 * @param {HTMLCanvasElement} parts.canvas
 * @param {import("./runtime.js").Site} parts.site
 */
export async function start({ python, canvas, site }) {
  /** @param {string} path @returns {Uint8Array<ArrayBuffer>} */
  const read = (path) => /** @type {Uint8Array<ArrayBuffer>} */ (python.FS.readFile(path));

  // The garbage collector would sweep each module as it is imported, and again for as long as the game runs.
  python.runPython("import gc; gc.disable()");
  const launch = python.pyimport("ladderbox.hosts.web.launch");
  const files = JSON.parse(launch.files_to_decode());
  const [images] = await Promise.all([loadImages(files.images, read), loadFonts(files.fonts, read)]);

  const painter = new Painter(canvas, images);
  const page = {
    painter,
    lettering: new Lettering(painter),
    window: new PageWindow(canvas, python.FS),
    jobs: new Jobs(),
    storage: new Storage(python, storeName(site.identity.ids)),
    audio: new Audio(read, site.music),
  };
  /** @type {import("./events.js").Game} */
  const game = launch.Game(page);
  python.globals.set("game", game);
  page.jobs.reportTo(game.jobs);
  page.storage.reportTo(game.storage);
  game.open(site.opens ?? "", location.hash);
  page.window.reportTo(game.events);
  python.runPython("gc.freeze(); gc.enable()");

  setTimeout(() => game.jobs.warm_up(), WARM_UP_MILLISECONDS);
}
