/**
 * The game's screen as elements of the page, for Tab and for screen readers. `../../mirror.py` says what it has.
 *
 * Only the focus ring is seen. Words are only ever set as text, so an author's cannot become markup.
 */

const NOWHERE = 0;
const STYLE = `
  #mirror, #mirror button { position: fixed; inset: 0; pointer-events: none; }
  #mirror button { top: auto; right: auto; padding: 0; border: 0; border-radius: 12px; background: none;
    color: transparent; overflow: hidden; forced-color-adjust: none; }
  #mirror button:focus { outline: 3px solid #fff; outline-offset: -1px; box-shadow: 0 0 0 4px #14142e; }
  #mirror .words { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
    white-space: nowrap; }`;

/**
 * @typedef {object} Outline
 * @property {string} subject
 * @property {string[]} news
 * @property {string[]} texts
 * @property {[number, string, ...number[]][]} buttons Each has a number, a label, and its place in shares.
 * @property {number} cursor The button that the arrows have chosen.
 * @property {boolean} refocus The focus is to go to the cursor.
 */

export class Mirror {
  #site = document.title;
  #news = Object.assign(document.createElement("div"), { className: "words" });
  #texts = Object.assign(document.createElement("div"), { className: "words" });
  #buttons = document.createElement("div");
  /** @type {HTMLElement | undefined} The button that the arrows or Tab chose last. */
  #cursor;
  /** The focus follows the cursor only for a player who has begun to use it, so that nobody else sees a ring. */
  #inUse = false;
  /** @type {import("../events.js").MirrorEvents | undefined} */
  #events;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const whole = Object.assign(document.createElement("main"), { id: "mirror" });
    this.#news.setAttribute("role", "status");
    // Only what is new is read out, and not all that the game is still saying.
    this.#news.setAttribute("aria-atomic", "false");
    whole.append(this.#news, this.#texts, this.#buttons);
    canvas.after(whole);
    document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));

    this.#buttons.addEventListener("focusin", ({ target }) => {
      this.#inUse = true;
      this.#cursor = this.#focused ?? undefined;
      this.#events?.focused(numberOf(target));
    });
    this.#buttons.addEventListener("focusout", () => this.#events?.focused(NOWHERE));
    this.#buttons.addEventListener("click", ({ target }) => this.#events?.pressed(numberOf(target)));
    // The game has had the key already, and a browser may click as Space comes up.
    this.#buttons.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    canvas.addEventListener("pointerdown", () => {
      this.#inUse = false;
      this.#focused?.blur();
    });
  }

  /** @param {import("../events.js").MirrorEvents} events */
  reportTo(events) {
    this.#events = events;
  }

  /** @param {string} json */
  show(json) {
    const { subject, news, texts, buttons, cursor, refocus } = /** @type {Outline} */ (JSON.parse(json));
    const title = [...new Set([subject, this.#site])].filter(Boolean).join(" \u2013 ");
    if (document.title !== title) document.title = title;
    fill(this.#news, "p", news, sayLine);
    fill(this.#texts, "p", texts, sayLine);
    const numbers = buttons.map(([number]) => String(number));
    const elements = fill(this.#buttons, "button", numbers, (button, _, index) => {
      const [, label, ...shares] = buttons[index];
      const [left, bottom, width, height] = shares.map((share) => `${100 * share}%`);
      say(button, label);
      Object.assign(button.style, { left, bottom, width, height });
    });
    this.#cursor = elements[numbers.indexOf(String(cursor))];
    if (!refocus || !this.#inUse) return;
    if (this.#cursor && this.#cursor === this.#focused) this.#events?.focused(cursor);
    else if (this.#cursor) this.#cursor.focus();
    else this.#focused?.blur();
  }

  /**
   * Say whether an event is on one of the buttons.
   * @param {Event} event
   */
  has({ target }) {
    return target instanceof Node && this.#buttons.contains(target);
  }

  /**
   * Move the focus to the button after the cursor, or before it, and return whether there is one.
   * @param {boolean} back
   */
  stepFromCursor(back) {
    const next = back ? this.#cursor?.previousElementSibling : this.#cursor?.nextElementSibling;
    if (next instanceof HTMLElement) next.focus();
    return Boolean(next);
  }

  get cursorLabel() {
    return this.#cursor?.textContent ?? "";
  }

  get #focused() {
    const element = document.activeElement;
    return element instanceof HTMLElement && this.#buttons.contains(element) ? element : null;
  }
}

/**
 * Give a parent one child for each key, and return them. Those that it has stay, and keep the focus.
 * @param {HTMLElement} parent
 * @param {"p" | "button"} tag
 * @param {string[]} keys
 * @param {(child: HTMLElement, key: string, index: number) => void} update
 */
function fill(parent, tag, keys, update) {
  const old = /** @type {HTMLElement[]} */ ([...parent.children]);
  // A screen may have the same words twice, so each child answers for only one key.
  const children = keys.map((key) => {
    const at = old.findIndex((child) => child.dataset.key === key);
    return at < 0 ? document.createElement(tag) : old.splice(at, 1)[0];
  });
  for (const child of old) child.remove();
  return keys.map((key, index) => {
    const child = children[index];
    child.dataset.key = key;
    update(child, key, index);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    return child;
  });
}

/** @type {(element: HTMLElement, words: string) => void} */
function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * Do the same with a break after the words, so that they do not run into the next when all are read as one.
 * @type {typeof say}
 */
function sayLine(element, words) {
  say(element, `${words}\n`);
}

/** @param {EventTarget | null} button */
function numberOf(button) {
  return Number(/** @type {HTMLElement} */ (button).dataset.key);
}
