/** Gamepads. A browser does not report their buttons, so while one is plugged in it is read in each frame. */

/** @param {import("../events.js").Events} events */
export function watchGamepads(events) {
  /** @type {Map<number, string>} The last state of each, by its index. */
  const states = new Map();
  let request = 0;

  const read = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    cancelAnimationFrame(request);
    if (pads.length) request = requestAnimationFrame(read);
    for (const { index, buttons, axes } of pads) {
      const state = JSON.stringify({
        buttons: buttons.map(({ value }) => value),
        across: axes[0] ?? 0,
        down: axes[1] ?? 0,
      });
      if (state !== states.get(index)) events.gamepad_changed(index, state);
      states.set(index, state);
    }
  };

  window.addEventListener("gamepadconnected", read);
  window.addEventListener("gamepaddisconnected", ({ gamepad }) => {
    states.delete(gamepad.index);
    events.gamepad_unplugged(gamepad.index);
  });
  try {
    // One may have been plugged in while the game loaded.
    read();
  } catch {
    // The page that this one is in does not allow gamepads.
  }
}
