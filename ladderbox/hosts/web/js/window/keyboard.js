/**
 * Keys, typing and pasting.
 *
 * While the game has a text field, an unseen one of the page's has the focus. That brings up a phone's
 * keyboard, and lets the browser compose accents and correct words. The game is told how its text changes.
 */

import { heldIn } from "../events.js";

// The field is never empty, since a phone's keyboard would then not report Backspace.
const FILLER = " ";
// A phone would zoom in on a field with smaller letters.
const UNSEEN =
  "position: fixed; top: 0; left: 0; width: 1px; opacity: 0; pointer-events: none; font-size: 16px";

export class Keyboard {
  #canvas;
  #events;
  #mirror;
  #field = document.createElement("input");
  #text = FILLER;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("../events.js").Events} events
   * @param {import("./mirror.js").Mirror} mirror
   */
  constructor(canvas, events, mirror) {
    this.#canvas = canvas;
    this.#events = events;
    this.#mirror = mirror;
    const field = this.#field;
    Object.assign(field, { hidden: true, autocomplete: "off", autocapitalize: "off", tabIndex: -1 });
    field.style.cssText = UNSEEN;
    canvas.after(field);
    visualViewport?.addEventListener("resize", () => this.#keepClear());
    field.addEventListener("input", (event) => this.#changed(/** @type {InputEvent} */ (event)));
    window.addEventListener("keydown", (event) => this.#pressed(event));
    window.addEventListener("focusin", (event) => mirror.has(event) && events.is_typing() && this.#focus());
    window.addEventListener("keyup", (event) => events.key_up(event.code));
    window.addEventListener("paste", (event) => {
      event.preventDefault();
      events.pasted(event.clipboardData?.getData("text") ?? "");
      this.#empty();
    });
  }

  /** Give the field the focus if the game has begun to take text, or take it away if that has ended. */
  follow() {
    const typing = this.#events.is_typing();
    if (typing === !this.#field.hidden) return;
    if (typing) this.#focus();
    else this.#field.blur();
    this.#field.hidden = !typing;
    this.#keepClear();
  }

  /** Shorten the canvas while a phone's keyboard lies over the page, or that would hide what is typed. */
  #keepClear() {
    const height = !this.#field.hidden && visualViewport?.scale === 1 ? visualViewport.height : Infinity;
    this.#canvas.style.maxHeight = height < innerHeight - 1 ? `${height}px` : "";
  }

  /** Take the keys back after a tap or a click. Only at that moment will a phone show its keyboard. */
  followTap() {
    if (this.#events.is_typing()) this.#focus();
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.follow();
  }

  #focus() {
    this.#field.hidden = false;
    this.#field.ariaLabel = this.#mirror.cursorLabel;
    this.#field.focus({ preventScroll: true });
    this.#empty();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key, code, repeat, target } = event;
    const elsewhere = ![document.body, this.#canvas, this.#field].some((own) => own === target);
    // A key that is part of a composition is known only by its old number, in Safari.
    if ((elsewhere && !this.#mirror.has(event)) || event.isComposing || event.keyCode === 229) return;
    // The field stands in for one of the mirror's buttons, so Tab goes on from that one.
    if (key === "Tab" && target === this.#field && this.#mirror.stepFromCursor(event.shiftKey))
      return event.preventDefault();

    const taken = this.#events.key_down(key, code, repeat, ...heldIn(event));
    const types = [...key].length === 1 && !event.ctrlKey && !event.metaKey;
    const shifts = key === "Shift" || key === "Control";
    if (taken && !shifts && !(types && target === this.#field)) {
      event.preventDefault();
      if (types) this.#events.app.typed(key);
      this.#empty();
    }
    this.follow();
  }

  /** @param {InputEvent} event */
  #changed(event) {
    const [before, after] = [[...this.#text], [...this.#field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    this.#text = this.#field.value;
    this.#events.edited(before.length - same, after.slice(same).join(""));
    if (!this.#text && !event.isComposing) this.#empty();
  }

  /** Begin afresh, since the game's caret may no longer be after what was typed here. */
  #empty() {
    this.#field.value = this.#text = FILLER;
  }
}
