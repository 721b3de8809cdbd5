/** A WebGL program. */

export class Program {
  #gl;
  #program;
  /** @type {Map<string, WebGLUniformLocation | null>} */
  #uniforms = new Map();

  /**
   * Compile and link two shaders. Each attribute's location and each sampler's unit is its place in its list.
   * @param {WebGL2RenderingContext} gl
   * @param {{attributes: string[], samplers: string[]}} names
   * @param {string} vertex
   * @param {string} fragment
   */
  constructor(gl, { attributes, samplers }, vertex, fragment) {
    const program = gl.createProgram();
    this.#gl = gl;
    this.#program = program;
    const shaders = [compile(gl, gl.VERTEX_SHADER, vertex), compile(gl, gl.FRAGMENT_SHADER, fragment)];
    if (gl.isContextLost()) return;

    for (const shader of shaders) gl.attachShader(program, shader);
    for (const [location, name] of attributes.entries()) gl.bindAttribLocation(program, location, name);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
      throw new Error(`A shader does not compile: ${logs.join("\n")}`);
    }
    this.use();
    for (const [unit, name] of samplers.entries()) gl.uniform1i(this.#location(name), unit);
  }

  /**
   * Make this the program that paints, and set any of its uniforms. Nine numbers are a matrix.
   * @param {Record<string, number | number[]>} [uniforms]
   */
  use(uniforms = {}) {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    for (const [name, value] of Object.entries(uniforms)) {
      const location = this.#location(name);
      if (typeof value === "number") gl.uniform1f(location, value);
      else if (value.length === 2) gl.uniform2fv(location, value);
      else if (value.length === 3) gl.uniform3fv(location, value);
      else if (value.length === 4) gl.uniform4fv(location, value);
      else gl.uniformMatrix3fv(location, false, value);
    }
  }

  /** @param {string} name */
  #location(name) {
    if (!this.#uniforms.has(name) && !this.#gl.isContextLost()) {
      this.#uniforms.set(name, this.#gl.getUniformLocation(this.#program, name));
    }
    return this.#uniforms.get(name) ?? null;
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} stage
 * @param {string} source
 */
function compile(gl, stage, source) {
  // It is null only in a context that is lost.
  const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
  if (shader) {
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
  }
  return shader;
}
