/** The seam for text. The browser draws each line once, in white, and the painter stamps it in its colour. */

import { newSheet } from "./painting/images.js";

// Some graphics cards cannot hold a wider texture.
const WIDEST = 4096;

/**
 * @typedef {object} Line
 * @property {string} words
 * @property {number} left
 * @property {number} baseline
 * @property {string} font
 * @property {number[]} colour
 */

/**
 * Give the page some fonts.
 * @param {Record<string, string>} paths The file of each, by the name of its family.
 * @param {(path: string) => Uint8Array<ArrayBuffer>} read
 */
export async function loadFonts(paths, read) {
  const faces = Object.entries(paths).map(([family, path]) => new FontFace(family, read(path)).load());
  for (const face of await Promise.all(faces)) document.fonts.add(face);
}

export class Lettering {
  #painter;
  #ruler = newSheet(1, 1);

  /** @param {import("./painter.js").Painter} painter */
  constructor(painter) {
    this.#painter = painter;
  }

  /** @type {(words: string, font: string) => number} */
  width(words, font) {
    this.#ruler.font = font;
    return this.#ruler.measureText(words).width;
  }

  /** @param {string} layer */
  draw(layer) {
    /** @type {Line[]} */
    const lines = JSON.parse(layer);
    for (const { words, left, baseline, font, colour } of lines) {
      const { texture, width, height } = this.#painter.stamps.get(`${font} ${words}`, () =>
        this.#write(words, font),
      );
      const { side, below } = margins(font);
      this.#painter.stamp(texture, { area: [left - side, baseline - below, width, height], colour });
    }
  }

  /** @type {(words: string, font: string) => HTMLCanvasElement} */
  #write(words, font) {
    const { side, above, below } = margins(font);
    const sheet = newSheet(Math.min(WIDEST, Math.ceil(this.width(words, font)) + 2 * side), above + below);
    Object.assign(sheet, { font, fillStyle: "white", textAlign: "left" });
    sheet.fillText(words, side, above);
    return sheet.canvas;
  }
}

/**
 * Return the room that is left round a baseline, for accents, tails and letters that overhang.
 * @param {string} font It begins with its size.
 */
function margins(font) {
  const size = Number.parseInt(font, 10);
  return { side: Math.ceil(size / 4), above: Math.ceil(size * 1.2), below: Math.ceil(size * 0.4) };
}
