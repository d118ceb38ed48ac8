// Where each vertex of the tree stands, in time linear in the tree: 100,000 nodes can be laid out
// again for every frame.
//
// From the leaves up, each vertex lines up its children and stands over their middle. Children
// with subtrees keep those clear of each other; a leaf needs room only in its own row. That is
// Reingold and Tilford's method with a contour of two rows.

import { NONE, at } from "page/search/history.js";

/** @import { History } from "page/search/history.js" */

export const Shown = Object.freeze({ HIDDEN: 0, LEAF: 1, OPEN: 2, FOLDED: 3 });

/** Of a node's width. */
const STUB_WIDTH = 0.45;

export class Layout {
  /** The vertices of the round so far are `first` to `end`, less one. */
  first = 0;
  end = 0;
  width = 1;
  /** The nodes visited so far on each level, down to the last that shows. @type {number[]} */
  levels = [];
  #history;
  /** How far a subtree reaches from its root. */
  #left;
  #right;

  /** @param {History} history */
  constructor(history) {
    const vertices = history.parent.length;
    this.#history = history;
    this.#left = new Float64Array(vertices);
    this.#right = new Float64Array(vertices);
    this.x = new Float64Array(vertices);
    this.shown = new Uint8Array(vertices);
    /** The nodes visited so far under each vertex. */
    this.below = new Int32Array(vertices);
  }

  /**
   * @param {number} step
   * @param {(vertex: number) => boolean} isFolded
   */
  arrange(step, isFolded) {
    const { parent, level, visited, firstChild } = this.#history;
    const { shown, below, x } = this;
    const first = (this.first = this.#history.roundAt(step).vertex);
    const end = (this.end = this.#history.verticesBy[step] ?? 0);
    /** @type {number[]} */
    const levels = [];
    let deepest = 0;
    for (let vertex = first; vertex < end; vertex++) {
      const [above, child, row] = [at(parent, vertex), at(firstChild, vertex), at(level, vertex)];
      if (above !== NONE && shown[above] !== Shown.OPEN) shown[vertex] = Shown.HIDDEN;
      else if (child === NONE || child >= end) shown[vertex] = Shown.LEAF;
      else shown[vertex] = isFolded(vertex) ? Shown.FOLDED : Shown.OPEN;
      if (shown[vertex] !== Shown.HIDDEN && row > deepest) deepest = row;
      while (levels.length <= row) levels.push(0);
      if (at(visited, vertex) <= step) levels[row] = at(levels, row) + 1;
    }
    this.levels = levels.slice(0, deepest + 1);

    below.fill(0, first, end);
    for (let vertex = end - 1; vertex >= first; vertex--) {
      const above = at(parent, vertex);
      if (above !== NONE)
        below[above] = at(below, above) + at(below, vertex) + Number(at(visited, vertex) <= step);
      if (shown[vertex] !== Shown.HIDDEN) this.#lineUpChildren(vertex);
    }

    // So far each `x` is measured from the parent.
    let width = 0;
    for (let vertex = first; vertex < end; vertex++) {
      const above = at(parent, vertex);
      if (above === NONE) {
        x[vertex] = width + at(this.#left, vertex);
        width = at(x, vertex) + at(this.#right, vertex);
      } else x[vertex] = at(x, vertex) + at(x, above);
    }
    this.width = Math.max(1, width);
  }

  /** @param {number} vertex */
  #halfWidth(vertex) {
    return this.#history.isStub(vertex) ? STUB_WIDTH / 2 : 0.5;
  }

  /** @param {number} vertex */
  #lineUpChildren(vertex) {
    const { x, shown, end } = this;
    const { firstChild, nextSibling } = this.#history;
    this.#left[vertex] = this.#right[vertex] = this.#halfWidth(vertex);
    if (shown[vertex] !== Shown.OPEN) return;

    const eldest = at(firstChild, vertex);
    let place = 0;
    let rowEnd = -this.#halfWidth(eldest);
    let subtreesEnd = -Infinity;
    let [leftmost, rightmost] = [0, 0];
    for (let child = eldest; child !== NONE && child < end; child = at(nextSibling, child)) {
      place = rowEnd + this.#halfWidth(child);
      if (shown[child] === Shown.OPEN) {
        place = Math.max(place, subtreesEnd + at(this.#left, child));
        subtreesEnd = place + at(this.#right, child);
      }
      x[child] = place;
      rowEnd = place + this.#halfWidth(child);
      leftmost = Math.min(leftmost, place - at(this.#left, child));
      rightmost = Math.max(rightmost, place + at(this.#right, child));
    }
    const middle = place / 2;
    for (let child = eldest; child !== NONE && child < end; child = at(nextSibling, child)) {
      x[child] = at(x, child) - middle;
    }
    this.#left[vertex] = Math.max(0.5, middle - leftmost);
    this.#right[vertex] = Math.max(0.5, rightmost - middle);
  }
}
