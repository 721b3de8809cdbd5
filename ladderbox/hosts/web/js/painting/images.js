/** The game's PNG files, and a sheet on which to draw what is to become a texture. */

/** @typedef {Record<string, ImageBitmap>} Images */

/**
 * Decode images, and return them by name.
 * @param {Record<string, string>} paths
 * @param {(path: string) => Uint8Array<ArrayBuffer>} read
 * @returns {Promise<Images>}
 */
export async function loadImages(paths, read) {
  const decoded = Object.entries(paths).map(async ([name, path]) => [
    name,
    await createImageBitmap(new Blob([read(path)], { type: "image/png" })),
  ]);
  return Object.fromEntries(await Promise.all(decoded));
}

/**
 * Return a clear sheet to draw on.
 * @param {number} width
 * @param {number} height
 */
export function newSheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This keeps it off the graphics card, where so small a drawing costs more than it saves.
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * Return a square image at another size. It is shrunk by halves, since a longer step would skip pixels.
 * @param {ImageBitmap | HTMLCanvasElement} image
 * @param {number} side
 * @returns {HTMLCanvasElement}
 */
export function resized(image, side) {
  const next = Math.max(side, Math.ceil(image.width / 2));
  const sheet = newSheet(next, next);
  sheet.drawImage(image, 0, 0, next, next);
  return next === side ? sheet.canvas : resized(sheet.canvas, side);
}
