// The pictures of a search's states. Keeping one for every node would take gigabytes, so the
// search, which always goes the same way, is run again for those that are looked at.

/** @import { Engine } from "page/engine.js" */
/** @import { Scene, Search } from "page/wire.js" */

/** A replay costs the same for one picture as for a few dozen, so it brings the next ones too. */
const AHEAD = 40;
const MOST_KEPT = 3000;

export class Gallery {
  /** @type {Map<number, Scene | null>} */
  #scenes = new Map();
  /** @type {Set<number>} */
  #wanted = new Set();
  /** @type {Set<() => void>} */
  #waiting = new Set();
  #busy = false;
  #engine;
  #search;
  #states;

  /**
   * @param {Engine} engine
   * @param {Search} search
   * @param {number[]} states By vertex.
   */
  constructor(engine, search, states) {
    this.#states = states;
    this.#engine = engine;
    this.#search = search;
  }

  /**
   * The picture of `vertex`, `null` if it has none, or `undefined` if it is not here yet. Then
   * `askAgain` is called once more pictures have come.
   * @param {number} vertex
   * @param {() => void} askAgain
   */
  look(vertex, askAgain) {
    const state = this.#states[vertex] ?? 0;
    const scene = this.#scenes.get(state);
    if (scene !== undefined) return scene;
    this.#waiting.add(askAgain);
    // What is wanted during a replay may be out of sight by its end.
    if (this.#busy) return undefined;
    if (this.#wanted.size === 0) queueMicrotask(() => this.#fetch());
    this.#wanted.add(state);
    return undefined;
  }

  async #fetch() {
    const latest = Math.max(...this.#wanted);
    for (let next = latest + 1; next <= latest + AHEAD; next++) this.#wanted.add(next);
    const states = [...this.#wanted].sort((a, b) => a - b);
    this.#wanted.clear();
    this.#busy = true;
    const scenes = await this.#engine.ask("scenes", { ...this.#search, states }).catch(() => []);
    this.#busy = false;
    if (this.#scenes.size > MOST_KEPT) this.#scenes.clear();
    states.forEach((state, index) => this.#scenes.set(state, scenes[index] ?? null));
    const waiting = [...this.#waiting];
    this.#waiting.clear();
    for (const askAgain of waiting) askAgain();
  }
}
