/** The seam for sound: Web Audio. A browser allows none until the player has pressed or touched something. */

// A change of volume is spread over about this long, or it would click.
const FADE_SECONDS = 0.03;

/** @typedef {{name: string, level: GainNode, source?: AudioBufferSourceNode}} Music */

export class Audio {
  #read;
  #musicFolder;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #sounds = new Map();
  #wanted = { name: "", volume: 0 };
  /** @type {Music | undefined} */
  #music;

  /**
   * @param {(path: string) => Uint8Array<ArrayBuffer>} read
   * @param {string} musicFolder
   */
  constructor(read, musicFolder) {
    this.#read = read;
    this.#musicFolder = musicFolder;
    // These come before the game hears of the event, so that its first sound is not lost.
    for (const name of ["keydown", "pointerup"])
      window.addEventListener(name, () => this.#wake(), { capture: true });
  }

  /** @type {(path: string, volume: number) => Promise<void>} */
  async play(path, volume) {
    // A player with a gamepad may have given leave before the game started, and press no key after.
    this.#wake();
    const context = this.#context;
    if (!context) return;
    const sound = this.#sounds.get(path) ?? context.decodeAudioData(this.#read(path).buffer);
    this.#sounds.set(path, sound);
    const buffer = await sound;
    // A context that is held up would save its sounds, and play them all at once.
    if (context.state !== "running") return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
    source.start();
  }

  /**
   * Play some music over and over, in place of the last. With "", fall silent.
   * @type {(name: string, volume: number) => void}
   */
  loop(name, volume) {
    this.#wanted = { name, volume };
    const context = this.#context;
    if (!context) return;
    if (name && name !== this.#music?.name) this.#begin(context, name);
    this.#music?.level.gain.setTargetAtTime(name ? volume : 0, context.currentTime, FADE_SECONDS);
  }

  #wake() {
    // Some keys, such as Esc, do not count as the player's leave.
    if (navigator.userActivation?.hasBeenActive === false || this.#context?.state === "running") return;
    this.#context ??= new AudioContext();
    this.#context.resume().catch(() => {});
    this.loop(this.#wanted.name, this.#wanted.volume);
  }

  /** @type {(context: AudioContext, name: string) => Promise<void>} */
  async #begin(context, name) {
    this.#music?.source?.stop();
    /** @type {Music} */
    const music = { name, level: new GainNode(context, { gain: 0 }) };
    this.#music = music;
    try {
      const response = await fetch(this.#musicFolder + name);
      const buffer = await context.decodeAudioData(await response.arrayBuffer());
      if (this.#music !== music) return;
      music.source = new AudioBufferSourceNode(context, { buffer, loop: true });
      music.source.connect(music.level).connect(context.destination);
      music.source.start();
    } catch {
      // The game goes on without it, and it is fetched again when it is next asked for.
      if (this.#music === music) this.#music = undefined;
    }
  }
}
