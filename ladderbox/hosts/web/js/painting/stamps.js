/** Stamps: small drawings, such as an icon or a line of text, that are kept as textures and laid on flat. */

import { newTexture } from "./textures.js";

const MOST_KEPT = 512;

/**
 * @typedef {object} Stamp
 * @property {WebGLTexture} texture Its top row comes first.
 * @property {number} width
 * @property {number} height
 */

/** The stamps that were used most recently. */
export class Stamps {
  #gl;
  /** @type {Map<string, Stamp>} The last one used is last. */
  #kept = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /**
   * Return the stamp that `key` describes. It is drawn only if it is not kept.
   * @param {string} key
   * @param {() => HTMLCanvasElement} draw
   */
  get(key, draw) {
    const stamp = this.#kept.get(key) ?? this.#upload(draw());
    this.#kept.delete(key);
    this.#kept.set(key, stamp);
    if (this.#kept.size > MOST_KEPT) {
      const [[oldest, { texture }]] = this.#kept;
      this.#gl.deleteTexture(texture);
      this.#kept.delete(oldest);
    }
    return stamp;
  }

  /** @param {HTMLCanvasElement} drawing */
  #upload(drawing) {
    const gl = this.#gl;
    const texture = newTexture(gl);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, drawing);
    return { texture, width: drawing.width, height: drawing.height };
  }
}
