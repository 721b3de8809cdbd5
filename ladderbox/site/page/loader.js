/** Starts the game. */

import { loadPython, readSite } from "./runtime.js";

try {
  const python = await loadPython();
  Object.assign(globalThis, { python });
  const { start } = await import("./main.js");
  await start({ python, canvas: document.querySelector("canvas"), site: await readSite() });
  document.documentElement.dataset.state = "playing";
} catch (error) {
  console.error(error);
  document.documentElement.dataset.state = "failed";
}
