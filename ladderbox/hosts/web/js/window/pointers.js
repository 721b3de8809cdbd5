/** The mouse, its wheel, and fingers. None of them scrolls, zooms or selects the page. */

import { heldIn } from "../events.js";

// A wheel's notch scrolls at least this far, and a trackpad's swipe begins with much less.
const NOTCH_PIXELS = 50;
// The buttons after this one are the browser's Back and Forward.
const RIGHT_BUTTON = 2;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("../events.js").Events} events
 * @param {boolean} touched The main pointer is a finger, so a pen needs the buttons that a finger has.
 * @param {() => void} afterTap
 */
export function watchPointers(canvas, events, touched, afterTap) {
  const { app } = events;

  /** @type {(event: MouseEvent) => [number, number]} */
  const placeOf = ({ clientX, clientY }) => {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) * canvas.width) / width, ((bottom - clientY) * canvas.height) / height];
  };
  /** @type {(event: PointerEvent, buttons?: number) => void} */
  const mouse = (event, buttons = event.buttons) =>
    events.mouse(...placeOf(event), buttons, ...heldIn(event));
  /** @type {(event: PointerEvent) => boolean} */
  const isFinger = ({ pointerType }) => pointerType === "touch" || (pointerType === "pen" && touched);

  canvas.addEventListener("pointerdown", (event) => {
    // In another page's frame, keys come only once this one has the focus.
    window.focus();
    if (isFinger(event)) return app.finger_down(event.pointerId, ...placeOf(event));
    canvas.setPointerCapture(event.pointerId);
    mouse(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (isFinger(event)) app.finger_moved(event.pointerId, ...placeOf(event));
    // A button that went down somewhere else is not meant for the game.
    else mouse(event, canvas.hasPointerCapture(event.pointerId) ? event.buttons : 0);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (isFinger(event)) app.finger_up(event.pointerId, ...placeOf(event));
    else mouse(event);
    afterTap();
  });
  canvas.addEventListener("pointercancel", (event) => {
    if (isFinger(event)) app.finger_cancelled(event.pointerId);
    else mouse(event, 0);
  });
  canvas.addEventListener("pointerleave", (event) => isFinger(event) || app.pointer_left());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      app.scrolled(...placeOf(event), ...notchesOf(event));
    },
    { passive: false },
  );

  // These would open a menu, move the focus, paste by the middle button, or on an iPhone magnify or zoom.
  for (const name of ["contextmenu", "mousedown", "mouseup", "touchstart", "touchend", "gesturestart"]) {
    const prevent = (/** @type {Event} */ event) => {
      if (event.cancelable && !(event instanceof MouseEvent && event.button > RIGHT_BUTTON))
        event.preventDefault();
    };
    canvas.addEventListener(name, prevent, { passive: false });
  }
}

/**
 * Return how far a wheel has turned, across and up. The game takes exactly 1 for a notch.
 * @param {WheelEvent} event
 * @returns {[number, number]}
 */
function notchesOf({ deltaMode, deltaX, deltaY }) {
  const isNotch = deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (!deltaX && Math.abs(deltaY) >= NOTCH_PIXELS);
  return isNotch ? [Math.sign(deltaX), -Math.sign(deltaY)] : [deltaX / NOTCH_PIXELS, -deltaY / NOTCH_PIXELS];
}
