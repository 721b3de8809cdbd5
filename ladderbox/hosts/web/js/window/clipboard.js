/** The clipboard's text. */

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Without HTTPS, or in another page's frame, there may be only the older way.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
}

/** Return the clipboard's text. If the page may not read it, the player is asked to paste, and may decline. */
export async function pastedText() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt("Paste it here");
  }
}
