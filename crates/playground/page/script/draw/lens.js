// Zooming into a map, by the same factor both ways.

/** @import { View } from "page/draw/scene.js" */
/** @import { Point } from "page/draw/surface.js" */

/** The most pixels that a square can be given. */
const CLOSEST = 64;

export class Lens {
  #zoom = 1;
  /** From the middle of the drawing to the middle of the window, in pixels. @type {Point} */
  #shift = { x: 0, y: 0 };
  /** @type {View | undefined} */
  #whole;

  /**
   * @param {View} whole The view in which all of the drawing shows.
   * @returns {View}
   */
  apply(whole) {
    this.#whole = whole;
    const { clip } = whole;
    const view = { ...whole, unit: whole.unit * this.#zoom };
    for (const [axis, room] of /** @type {const} */ ([
      ["x", clip.width],
      ["y", clip.height],
    ])) {
      const middle = clip[axis] + room / 2;
      const half = (middle - whole[axis]) * this.#zoom;
      const play = Math.max(0, half - room / 2);
      this.#shift[axis] = Math.max(-play, Math.min(play, this.#shift[axis]));
      view[axis] = middle - half - this.#shift[axis];
    }
    return view;
  }

  reset() {
    this.#zoom = 1;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#shift = { x: this.#shift.x - dx, y: this.#shift.y - dy };
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The pixel that stays put.
   */
  magnify(factor, fixed) {
    if (!this.#whole) return;
    const { clip, unit } = this.#whole;
    const zoom = Math.max(1, Math.min(CLOSEST / unit, this.#zoom * factor));
    const [dx, dy] = [fixed.x - clip.x - clip.width / 2, fixed.y - clip.y - clip.height / 2];
    const grown = zoom / this.#zoom;
    this.#shift = { x: (this.#shift.x + dx) * grown - dx, y: (this.#shift.y + dy) * grown - dy };
    this.#zoom = zoom;
  }
}
