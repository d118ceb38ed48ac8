// A recorded search, indexed so that the state at any step is a look-up.
//
// A *vertex* is what the tree draws: a visited node, a state that was only queued, or a stub for
// moves that were skipped. Vertices are numbered as they appear, so a parent precedes its children.

/** @import { Trace } from "page/wire.js" */

/** In the order of `Act` in src/record.rs. */
export const Act = Object.freeze({
  ROUND: 0,
  VISIT: 1,
  QUEUE: 2,
  CUT: 3,
  SKIP: 4,
  FIRE: 5,
  FOUND: 6,
});
export const NONE = -1;
export const NEVER = 2 ** 31 - 1;

/**
 * @typedef {object} Round
 * @property {number} step Its first.
 * @property {number} vertex Its first.
 * @property {number} limit `NONE` in a search that does not deepen.
 */

/**
 * `column[index]`, for an index that is known to be in it.
 * @param {ArrayLike<number>} column
 * @param {number} index
 */
export function at(column, index) {
  return /** @type {number} */ (column[index]);
}

export class History {
  /** @type {Round[]} */
  rounds = [];

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.steps = trace.act.length;
    const perVertex = (/** @type {number} */ value) =>
      new Int32Array(trace.parent.length).fill(value);
    this.parent = Int32Array.from(trace.parent);
    this.level = perVertex(0);
    this.firstChild = perVertex(NONE);
    this.nextSibling = perVertex(NONE);
    /** The steps at which each vertex appears, is visited, is cut and proves a solution. */
    this.born = perVertex(NEVER);
    this.visited = perVertex(NEVER);
    this.cut = perVertex(NEVER);
    this.found = perVertex(NEVER);
    /** How many vertices have appeared, and how many nodes were visited, up to each step. */
    this.verticesBy = new Int32Array(this.steps);
    this.nodesBy = new Int32Array(this.steps);
    this.hasQueue = trace.act.includes(Act.QUEUE);
    this.hasSpots = trace.x.some((x) => x !== NONE);
    this.#linkVertices();
    this.#dateVertices();
  }

  #linkVertices() {
    this.parent.forEach((parent, vertex) => {
      this.level[vertex] =
        parent === NONE ? at(this.trace.depth, vertex) : at(this.level, parent) + 1;
    });
    for (let vertex = this.parent.length - 1; vertex >= 0; vertex--) {
      const parent = at(this.parent, vertex);
      if (parent === NONE) continue;
      this.nextSibling[vertex] = at(this.firstChild, parent);
      this.firstChild[parent] = vertex;
    }
  }

  #dateVertices() {
    let [vertices, nodes] = [0, 0];
    this.trace.act.forEach((act, step) => {
      const vertex = at(this.trace.subject, step);
      if (act === Act.ROUND)
        this.rounds.push({ step, vertex: vertices, limit: at(this.trace.detail, step) });
      if (vertex === vertices) this.born[vertices++] = step;
      if (act === Act.VISIT) [this.visited[vertex], nodes] = [step, nodes + 1];
      if (act === Act.CUT || act === Act.SKIP) this.cut[vertex] = step;
      if (act === Act.FOUND) this.found[vertex] = step;
      this.verticesBy[step] = vertices;
      this.nodesBy[step] = nodes;
    });
    // What comes before the first round belongs with it, unless it is a tree of its own.
    if (this.rounds[0]?.vertex !== 0) this.rounds.unshift({ step: 0, vertex: 0, limit: NONE });
  }

  /** @param {number} step */
  roundAt(step) {
    const begun = this.rounds.findLast((round) => round.step <= step);
    return begun ?? { step: 0, vertex: 0, limit: NONE };
  }

  /**
   * The vertex at which the search stands, or `NONE`.
   * @param {number} step
   */
  standing(step) {
    while (this.trace.act[step] === Act.FIRE) step--;
    return this.trace.subject[step] ?? NONE;
  }

  /** @param {number} vertex */
  isStub(vertex) {
    return this.cut[vertex] === this.born[vertex];
  }

  /**
   * The pruning that has cut `vertex` by `step`, or `NONE`.
   * @param {number} vertex
   * @param {number} step
   */
  cutBy(vertex, step) {
    const when = at(this.cut, vertex);
    return when <= step ? at(this.trace.detail, when) : NONE;
  }

  /**
   * From `vertex` up to its root.
   * @param {number} vertex
   */
  path(vertex) {
    const vertices = [];
    for (; vertex !== NONE; vertex = at(this.parent, vertex)) vertices.push(vertex);
    return vertices;
  }

  /**
   * @param {number} step
   * @param {number[]} acts
   * @returns {number | undefined} The next step after `step` that does one of `acts`.
   */
  next(step, acts) {
    const found = this.trace.act.findIndex((act, later) => later > step && acts.includes(act));
    return found < 0 ? undefined : found;
  }

  /**
   * The last step at which no more than `nodes` have been visited.
   * @param {number} nodes
   */
  stepAfter(nodes) {
    let [low, high] = [0, this.steps - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (at(this.nodesBy, middle) <= nodes) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** @param {number} vertex */
  move(vertex) {
    return this.trace.moves[at(this.trace.move, vertex)];
  }
}
