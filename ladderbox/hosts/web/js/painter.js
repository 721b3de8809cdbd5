/** The seam for painting: WebGL 2. `painter.py` says what to paint, and knows each thing here by a number. */

import { newSheet, resized } from "./painting/images.js";
import { Program } from "./painting/program.js";
import { drawingOf } from "./painting/shapes.js";
import { Stamps } from "./painting/stamps.js";
import { bind, newTexture, Picture } from "./painting/textures.js";

/** @import { Bytes } from "./events.js" */

const FLOAT_BYTES = 4;

export class Painter {
  #gl;
  #images;
  /** @type {Map<number, Picture>} */
  #pictures = new Map();
  /** @type {Map<number, WebGLTexture>} */
  #sprites = new Map();
  /** @type {Map<number, Program>} */
  #programs = new Map();
  /** @type {Picture | undefined} What is being painted on, if it is not the canvas. */
  #target;
  // `setUp` makes these.
  #names = { attributes: [""], samplers: [""] };
  #quadBytes = 0;
  /** @type {WebGLVertexArrayObject | null} */
  #square = null;
  /** @type {WebGLVertexArrayObject | null} */
  #quads = null;
  /** @type {Program | undefined} */
  #stampProgram;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./painting/images.js").Images} images
   */
  constructor(canvas, images) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error("WebGL 2 is not available");
    this.#gl = gl;
    this.#images = images;
    this.stamps = new Stamps(gl);
  }

  /**
   * Prepare the context, at the start or after it was lost. Pictures keep their numbers, but are blank.
   * @param {string} fields A quad's attributes in order, each as its name and its number of floats.
   * @param {string} samplers
   * @param {string} vertex The shaders for stamps.
   * @param {string} fragment
   */
  setUp(fields, samplers, vertex, fragment) {
    const gl = this.#gl;
    /** @type {[string, number][]} */
    const attributes = JSON.parse(fields);
    this.#names = {
      attributes: ["in_vertex", ...attributes.map(([name]) => name)],
      samplers: JSON.parse(samplers),
    };
    this.#stampProgram = new Program(gl, this.#names, vertex, fragment);
    this.#square = this.#newSquare();
    this.#quads = this.#newSquare();
    this.#addInstances(attributes.map(([, floats]) => floats));
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

    this.stamps = new Stamps(gl);
    this.#sprites.clear();
    this.#programs.clear();
    for (const [number, { width, height, withDepth }] of this.#pictures) {
      this.newPicture(number, width, height, withDepth);
    }
  }

  // What is kept.

  /** @type {(number: number, vertex: string, fragment: string) => void} */
  newProgram(number, vertex, fragment) {
    this.#programs.set(number, new Program(this.#gl, this.#names, vertex, fragment));
  }

  /** @type {(program: number, uniforms: string) => void} */
  setUniforms(program, uniforms) {
    kept(this.#programs, program).use(JSON.parse(uniforms));
  }

  /** @type {(number: number, width: number, height: number, withDepth: boolean) => void} */
  newPicture(number, width, height, withDepth) {
    this.#pictures.set(number, new Picture(this.#gl, width, height, withDepth));
  }

  /** @type {(picture: number, pixels: Bytes) => void} */
  setPixels(picture, pixels) {
    const gl = this.#gl;
    const { colour, width, height } = kept(this.#pictures, picture);
    bind(gl, gl.TEXTURE_2D, colour);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.toJs());
  }

  /** @param {number} number */
  deletePicture(number) {
    kept(this.#pictures, number).delete();
    this.#pictures.delete(number);
  }

  /** @type {(number: number, side: number, count: number) => void} */
  newSprites(number, side, count) {
    const gl = this.#gl;
    this.#sprites.set(number, newTexture(gl, gl.TEXTURE_2D_ARRAY));
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA8, side, side, count);
  }

  /** @type {(sprites: number, index: number, image: string, side: number) => void} */
  loadSprite(sprites, index, image, side) {
    const gl = this.#gl;
    const sprite = resized(this.#images[image], side);
    bind(gl, gl.TEXTURE_2D_ARRAY, kept(this.#sprites, sprites));
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, index, side, side, 1, gl.RGBA, gl.UNSIGNED_BYTE, sprite);
  }

  /** @param {number} number */
  deleteSprites(number) {
    this.#gl.deleteTexture(this.#sprites.get(number) ?? null);
    this.#sprites.delete(number);
  }

  // Where to paint.

  /** @param {number} picture With one that does not exist, it is the canvas. */
  aim(picture) {
    this.#target = this.#pictures.get(picture);
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#target?.framebuffer ?? null);
    this.#gl.disable(this.#gl.SCISSOR_TEST);
  }

  /** @type {(left: number, bottom: number, width: number, height: number) => void} */
  clip(left, bottom, width, height) {
    this.#gl.enable(this.#gl.SCISSOR_TEST);
    this.#gl.scissor(left, bottom, Math.max(0, width), Math.max(0, height));
  }

  // Painting.

  /** @type {(red: number, green: number, blue: number, alpha: number) => void} */
  fill(red, green, blue, alpha) {
    this.#gl.clearColor(red, green, blue, alpha);
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
  }

  clearDepth() {
    this.#gl.clear(this.#gl.DEPTH_BUFFER_BIT);
  }

  /** @type {(picture: number, left: number, bottom: number) => void} */
  copy(picture, left, bottom) {
    const gl = this.#gl;
    const { framebuffer, width, height } = kept(this.#pictures, picture);
    // Chromium wipes the canvas at a frame's first drawing, and does not count a copy as one. It counts this.
    if (!this.#target) this.clearDepth();
    const [right, top] = [left + width, bottom + height];
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.blitFramebuffer(0, 0, width, height, left, bottom, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  /** Return the pixels of the picture that has just been aimed at. */
  pixels() {
    const gl = this.#gl;
    const [width, height] = this.#size;
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }

  /** @type {(program: number, sky: number, solids?: number) => void} */
  paintBackdrop(program, sky, solids) {
    const nothing = () => this.stamps.get("nothing", () => newSheet(1, 1).canvas).texture;
    this.#give("solids", solids ? kept(this.#pictures, solids).colour : nothing());
    this.#give("sky", kept(this.#pictures, sky).colour);
    kept(this.#programs, program).use();
    this.#draw(this.#square, 1);
  }

  /** @type {(solids: number, program: number, oversample: number) => void} */
  useDepthOf(solids, program, oversample) {
    this.#give("solids", kept(this.#pictures, solids).depth);
    kept(this.#programs, program).use({ oversample });
  }

  /** @type {(program: number, sprites: number, quads: Bytes, solid: boolean) => void} */
  paintQuads(program, sprites, quads, solid) {
    const gl = this.#gl;
    const bytes = quads.toJs();
    gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW);
    this.#give("sprites", kept(this.#sprites, sprites), gl.TEXTURE_2D_ARRAY);
    kept(this.#programs, program).use();
    this.#draw(this.#quads, bytes.length / this.#quadBytes, solid);
  }

  /** @param {string} layer */
  paintShapes(layer) {
    /** @type {import("./painting/shapes.js").Shape[]} */
    const shapes = JSON.parse(layer);
    for (const shape of shapes) {
      if (shape.picture) this.stamp(kept(this.#pictures, shape.picture).colour, shape, false);
      else this.stamp(this.stamps.get(...drawingOf(shape, this.#images)).texture, shape);
    }
  }

  /**
   * Lay a texture over an area. A drawing has its top row first, and a picture its bottom row.
   * @param {WebGLTexture} texture
   * @param {import("./painting/shapes.js").Shape} shape
   */
  stamp(texture, { area, colour, radius = 0, angle = 0 }, topFirst = true) {
    this.#give("stamp", texture);
    this.#stampProgram?.use({
      area,
      radius,
      angle: (angle * Math.PI) / 180,
      tint: colour.map((part) => part / 255),
      top_first: Number(topFirst),
      target_size: this.#size,
    });
    this.#draw(this.#square, 1);
  }

  get #size() {
    const { width, height } = this.#target ?? this.#gl.canvas;
    return [width, height];
  }

  /** @type {(sampler: string, texture: WebGLTexture | null, kind?: number) => void} */
  #give(sampler, texture, kind = this.#gl.TEXTURE_2D) {
    bind(this.#gl, kind, texture, this.#names.samplers.indexOf(sampler));
  }

  /**
   * Draw some squares. Solid ones hide each other by their depth, and all others are blended in order.
   * @param {WebGLVertexArrayObject | null} vertices
   * @param {number} count
   */
  #draw(vertices, count, solid = false) {
    const gl = this.#gl;
    const [width, height] = this.#size;
    gl.viewport(0, 0, width, height);
    gl.enable(solid ? gl.DEPTH_TEST : gl.BLEND);
    gl.disable(solid ? gl.BLEND : gl.DEPTH_TEST);
    gl.bindVertexArray(vertices);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }

  /** Return the corners of a unit square, as a vertex array that is left bound. */
  #newSquare() {
    const gl = this.#gl;
    const square = gl.createVertexArray();
    gl.bindVertexArray(square);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    return square;
  }

  /**
   * Give the bound square a quad for each instance. Their buffer stays bound, for `paintQuads` to fill.
   * @param {number[]} sizes The number of floats in each of a quad's attributes.
   */
  #addInstances(sizes) {
    const gl = this.#gl;
    this.#quadBytes = FLOAT_BYTES * sizes.reduce((sum, size) => sum + size);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    let offset = 0;
    for (const [index, size] of sizes.entries()) {
      gl.enableVertexAttribArray(index + 1);
      gl.vertexAttribPointer(index + 1, size, gl.FLOAT, false, this.#quadBytes, offset);
      gl.vertexAttribDivisor(index + 1, 1);
      offset += FLOAT_BYTES * size;
    }
  }
}

/**
 * @template T
 * @param {Map<number, T>} things
 * @param {number} number
 */
function kept(things, number) {
  const thing = things.get(number);
  if (thing === undefined) throw new Error(`Nothing has the number ${number}`);
  return thing;
}
