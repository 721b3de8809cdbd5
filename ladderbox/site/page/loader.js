/** Starts the game behind the loading screen, or says why it cannot. */

import { LoadingScreen } from "./loading-screen.js";
import { keepForOffline } from "./offline.js";
import { DownloadError, importModule, loadPython, readSite, UnsupportedError } from "./runtime.js";

const screen = new LoadingScreen();
try {
  if (hasWebGl2()) await play();
  else {
    showFailure(
      "This game needs WebGL 2, and this browser does not offer it.",
      "Try another browser, or turn on graphics acceleration in this one's settings.",
    );
  }
} catch (error) {
  console.error(error);
  // A traceback from Python ends with what went wrong.
  const detail = String(error).trim().split("\n").pop();
  if (error instanceof DownloadError) showFailedDownload(detail);
  else if (error instanceof UnsupportedError) showFailure("This browser is too old to run the game.", detail);
  else showFailure("The game could not start.", detail);
} finally {
  screen.stop();
}

async function play() {
  const [site, python, { start }] = await Promise.all([
    readSite(),
    loadPython((share) => screen.showProgress(share)),
    importModule(() => import("./main.js")),
  ]);
  // This is for the browser's console, and for the tests.
  Object.assign(globalThis, { python });
  await start({ python, canvas: /** @type {HTMLCanvasElement} */ (document.getElementById("game")), site });
  screen.lift();
  keepForOffline(site).catch((error) => console.info("The game is not all kept for offline play:", error));
}

function hasWebGl2() {
  return document.createElement("canvas").getContext("webgl2") !== null;
}
