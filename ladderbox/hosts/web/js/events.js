/** The types of the Python objects that the page calls. Places are in pixels from the canvas's lower left. */

/**
 * @typedef {object} Game `launch.py`
 * @property {Events} events
 * @property {JobEvents} jobs
 * @property {StorageEvents} storage
 * @property {(opens: string, fragment: string) => void} open
 */

/**
 * @typedef {object} App `ui/app.py`
 * @property {() => void} frame
 * @property {(text: string) => void} typed
 * @property {(focused: boolean) => void} set_focus
 * @property {() => void} pointer_left
 * @property {(x: number, y: number, across: number, up: number) => void} scrolled
 * @property {(finger: number, x: number, y: number) => void} finger_down
 * @property {(finger: number, x: number, y: number) => void} finger_moved
 * @property {(finger: number, x: number, y: number) => void} finger_up
 * @property {(finger: number) => void} finger_cancelled
 */

/**
 * @typedef {object} Events `events.py`
 * @property {App} app
 * @property {MirrorEvents} mirror
 * @property {NavigationEvents} navigation
 * @property {(key: string, code: string, repeat: boolean, ...held: boolean[]) => boolean} key_down
 * @property {(code: string) => void} key_up
 * @property {() => boolean} is_typing
 * @property {(erased: number, text: string) => void} edited
 * @property {(text: string) => void} pasted
 * @property {(x: number, y: number, buttons: number, ...held: boolean[]) => void} mouse
 * @property {(index: number, state: string) => void} gamepad_changed
 * @property {(index: number) => void} gamepad_unplugged
 * @property {() => void} resized
 * @property {(paths: string) => void} dropped
 * @property {(why: string) => void} drop_refused
 * @property {() => boolean} may_close
 * @property {() => void} left_full_screen
 * @property {(hidden: boolean) => void} set_hidden
 * @property {(lost: boolean) => void} set_context_lost
 */

/**
 * @typedef {object} JobEvents `jobs.py`
 * @property {() => void} warm_up
 * @property {(worker: number) => void} started
 * @property {(worker: number, outcome: Uint8Array) => void} finished
 * @property {(worker: number) => void} failed
 * @property {() => void} all_ended
 */

/**
 * @typedef {object} NavigationEvents `navigation.py`
 * @property {(fragment: string) => void} followed_link
 * @property {() => string} fragment
 * @property {() => boolean} can_go_back
 * @property {() => void} go_back
 */

/** @typedef {Record<"focused" | "pressed", (button: number) => void>} MirrorEvents `mirror.py` */

/** @typedef {{save_all: () => void}} StorageEvents `storage.py` */

/** @typedef {{toJs: () => Uint8Array<ArrayBuffer>}} Bytes Python's `bytes`, lent for the length of a call. */

/**
 * Return the keys that are held during an event, in the order of Python's `Modifiers`.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function heldIn(event) {
  return [event.shiftKey, event.ctrlKey, event.altKey, event.metaKey];
}
