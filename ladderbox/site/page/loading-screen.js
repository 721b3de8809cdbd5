/** The loading screen, which index.html lays out. */

const STALLED_AFTER_MS = 20_000;
const FADE_MS = 300;

export class LoadingScreen {
  #screen = element("#loading");
  #lane = element("#loading .lane");
  #step = element("#step");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watch;

  constructor() {
    this.showProgress(0);
  }

  /** @param {number} share How much has been downloaded, from 0 to 1. */
  showProgress(share) {
    this.stop();
    if (document.documentElement.dataset.state !== "loading") return;
    const percent = Math.floor(100 * share);
    this.#lane.style.setProperty("--share", String(share));
    this.#lane.setAttribute("aria-valuenow", String(percent));
    this.#screen.classList.remove("stalled");
    this.#step.textContent = share < 1 ? `Loading ${percent}%` : "Starting";
    if (share < 1) this.#watch = setTimeout(() => this.#showStalled(), STALLED_AFTER_MS);
  }

  /** Stop watching for a download that has stalled. */
  stop() {
    clearTimeout(this.#watch);
  }

  /** Fade away, and leave the page to the game. */
  lift() {
    document.documentElement.dataset.state = "playing";
    this.#screen.inert = true;
    setTimeout(() => this.#screen.remove(), FADE_MS);
  }

  #showStalled() {
    this.#screen.classList.add("stalled");
    this.#step.textContent = "Nothing has arrived for a while. You can wait, or try again.";
  }
}

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}
