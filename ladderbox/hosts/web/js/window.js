/** The seam for the window: the canvas's size, its frames, and what happens to the page. */

import { copyText, pastedText } from "./window/clipboard.js";
import { Files } from "./window/files.js";
import { Frames } from "./window/frames.js";
import { watchGamepads } from "./window/gamepads.js";
import { Keyboard } from "./window/keyboard.js";
import { Mirror } from "./window/mirror.js";
import { Navigation } from "./window/navigation.js";
import { watchPointers } from "./window/pointers.js";

/** @import { Events } from "./events.js" */

// Every graphics card that has WebGL 2 in practice can paint a picture with sides this long.
const LONGEST_SIDE = 4096;
// A frame in another page may have no size at all, but the game's layouts need some.
const SHORTEST_SIDE = 240;

export class PageWindow {
  #canvas;
  #frames = new Frames();
  /** @type {Events | undefined} */
  #events;
  width = 0;
  height = 0;
  /** The canvas's pixels in one CSS pixel. */
  scale = 1;
  /** Whether the main pointer is a finger. */
  touched = matchMedia("(pointer: coarse)").matches;
  address = new URL("index.html", location.href).href;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("pyodide").PyodideAPI["FS"]} disk
   */
  constructor(canvas, disk) {
    this.#canvas = canvas;
    this.files = new Files(disk);
    this.mirror = new Mirror(canvas);
    this.#fit();
  }

  /**
   * Paint the first frame, and from now on tell the game of all that happens.
   * @param {Events} events
   */
  reportTo(events) {
    this.#events = events;
    const { app } = events;
    const keyboard = new Keyboard(this.#canvas, events, this.mirror);
    const navigation = new Navigation(events.navigation);
    this.mirror.reportTo(events.mirror);
    watchPointers(this.#canvas, events, this.touched, () => keyboard.followTap());
    watchGamepads(events);
    this.files.reportTo(events);
    this.#watchSize(events);
    this.#watchPage(events);
    this.#frames.start(() => {
      app.frame();
      keyboard.follow();
      navigation.follow();
    });
  }

  /** @param {number} seconds */
  nextFrameIn(seconds) {
    this.#frames.nextIn(seconds * 1000);
  }

  /** @param {boolean} on */
  async setFullScreen(on) {
    try {
      if (on) await document.documentElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      // It is refused unless the player has just asked for it, and an iPhone has no such thing.
      this.#events?.left_full_screen();
    }
  }

  async paste() {
    const text = await pastedText();
    if (text !== null) this.#events?.pasted(text);
  }

  /** @param {string} text */
  copy(text) {
    copyText(text);
  }

  /** Give the canvas a pixel for each of the screen's, and return whether that changed anything. */
  #fit() {
    const box = this.#canvas.getBoundingClientRect();
    const scale = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(box.width, box.height));
    const [width, height] = [box.width, box.height].map((side) =>
      Math.max(SHORTEST_SIDE, Math.round(side * scale)),
    );
    if (width === this.width && height === this.height && scale === this.scale) return false;
    Object.assign(this, { width, height, scale });
    Object.assign(this.#canvas, { width, height });
    return true;
  }

  /** @param {Events} events */
  #watchSize(events) {
    const follow = () => {
      if (!this.#fit()) return;
      events.resized();
      // A canvas is wiped when it is resized, and would be seen blank until the next frame.
      this.#frames.now();
    };
    new ResizeObserver(follow).observe(this.#canvas);
    // A window that moves to a finer screen keeps its size, so only a media query tells of it.
    const watchScale = () => {
      follow();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchScale, {
        once: true,
      });
    };
    watchScale();
  }

  /** @param {Events} events */
  #watchPage(events) {
    const { app } = events;
    window.addEventListener("focus", () => app.set_focus(true));
    window.addEventListener("blur", () => app.set_focus(false));
    window.addEventListener("beforeunload", (event) => {
      if (!events.may_close()) event.preventDefault();
    });
    window.addEventListener("pagehide", () => events.set_hidden(true));
    window.addEventListener("pageshow", () => events.set_hidden(document.hidden));
    document.addEventListener("visibilitychange", () => events.set_hidden(document.hidden));
    document.addEventListener(
      "fullscreenchange",
      () => document.fullscreenElement ?? events.left_full_screen(),
    );
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      // Without this, the browser never gives the context back.
      event.preventDefault();
      events.set_context_lost(true);
    });
    this.#canvas.addEventListener("webglcontextrestored", () => events.set_context_lost(false));
    if (document.hidden) events.set_hidden(true);
  }
}
