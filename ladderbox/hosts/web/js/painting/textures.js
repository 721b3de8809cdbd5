/** Textures, and pictures, which are textures that can be painted on. */

// No shader reads this unit, so a texture can be made in it without disturbing the ones in use.
const SPARE_UNIT = 7;

/**
 * Bind a texture to a unit, or else to the spare one.
 * @param {WebGL2RenderingContext} gl
 * @param {number} kind
 * @param {WebGLTexture | null} texture
 */
export function bind(gl, kind, texture, unit = SPARE_UNIT) {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(kind, texture);
}

/**
 * Return a texture with no contents yet, which is left bound.
 * @param {WebGL2RenderingContext} gl
 * @param {number} kind
 * @param {number} filter
 */
export function newTexture(gl, kind = gl.TEXTURE_2D, filter = gl.LINEAR) {
  const texture = gl.createTexture();
  bind(gl, kind, texture);
  gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

export class Picture {
  #gl;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {number} width
   * @param {number} height
   * @param {boolean} withDepth
   */
  constructor(gl, width, height, withDepth) {
    this.#gl = gl;
    this.width = width;
    this.height = height;
    this.withDepth = withDepth;
    this.framebuffer = gl.createFramebuffer();
    // This binding is not the one that is painted on, so a picture can be made in the middle of another.
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
    this.colour = this.#attach(gl.COLOR_ATTACHMENT0, gl.RGBA8, gl.LINEAR);
    // WebGL cannot blend between depths, and reads only zeros from a texture that asks it to.
    this.depth = withDepth ? this.#attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, gl.NEAREST) : null;
  }

  delete() {
    this.#gl.deleteFramebuffer(this.framebuffer);
    this.#gl.deleteTexture(this.colour);
    this.#gl.deleteTexture(this.depth);
  }

  /**
   * @param {number} attachment
   * @param {number} format
   * @param {number} filter
   */
  #attach(attachment, format, filter) {
    const gl = this.#gl;
    const texture = newTexture(gl, gl.TEXTURE_2D, filter);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, this.width, this.height);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    return texture;
  }
}
