/** Calling the game's frame when it is due, in step with the screen. */

// A frame that is due within this long is made now, since the screen's next may be much later.
const SLACK_MILLISECONDS = 5;
const SCREEN_MILLISECONDS = 1000 / 60;
const AFTER_A_FAULT_MILLISECONDS = 500;

export class Frames {
  #frame = () => {};
  #due = 0;
  #timer = 0;
  #request = 0;

  /** @param {() => void} frame It asks for the next, by `nextIn`. */
  start(frame) {
    this.#frame = frame;
    this.now();
  }

  now() {
    // A frame that fails never asks for the next, and the game would stop for good.
    this.nextIn(AFTER_A_FAULT_MILLISECONDS);
    this.#frame();
  }

  /** @param {number} milliseconds */
  nextIn(milliseconds) {
    this.#due = performance.now() + milliseconds;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#request);
    // A game at rest sleeps on a timer, and does not wake for each of the screen's frames.
    if (milliseconds > SCREEN_MILLISECONDS) {
      this.#timer = window.setTimeout(() => this.#waitForScreen(), milliseconds - SCREEN_MILLISECONDS);
    } else {
      this.#waitForScreen();
    }
  }

  #waitForScreen() {
    this.#request = requestAnimationFrame(() => {
      if (performance.now() >= this.#due - SLACK_MILLISECONDS) this.now();
      else this.#waitForScreen();
    });
  }
}
