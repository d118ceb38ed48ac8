// Zooming into a map, by the same factor both ways.

/** @import { Drawing, View } from "page/draw/scene.js" */
/** @import { Area, Point } from "page/draw/surface.js" */

/** The most pixels that a square can be given. */
const CLOSEST = 64;

export class Lens {
  /** Whether the reader has taken it in hand. */
  isHeld = false;
  /** Pixels to a unit of the drawing. */
  #unit = 0;
  /** The point of the drawing that is in the middle of the window. @type {Point} */
  #centre = { x: 0, y: 0 };
  /** @type {View | undefined} */
  #whole;

  /**
   * @param {Drawing} drawing
   * @param {View} whole The view in which all of it shows.
   * @returns {View}
   */
  apply(drawing, whole) {
    this.#whole = whole;
    const { clip } = whole;
    const unit = Math.max(whole.unit, this.#unit);
    /** @type {(middle: number, length: number, room: number) => number} */
    const within = (middle, length, room) => {
      const half = Math.min(length, room / unit) / 2;
      return Math.max(half, Math.min(length - half, middle));
    };
    const x = within(this.#centre.x, drawing.width, clip.width);
    const y = within(this.#centre.y, drawing.height, clip.height);
    if (this.isHeld) this.#centre = { x, y };
    return {
      x: clip.x + clip.width / 2 - x * unit,
      y: clip.y + clip.height / 2 - y * unit,
      unit,
      clip,
    };
  }

  /**
   * Moves `share` of the way to showing just `part` of the drawing.
   * @param {Area} part
   * @param {Area} window
   * @param {number} share
   * @returns {boolean} Whether it has further to go.
   */
  frame(part, window, share) {
    const unit = Math.min(window.width / part.width, window.height / part.height);
    const [dx, dy] = [
      part.x + part.width / 2 - this.#centre.x,
      part.y + part.height / 2 - this.#centre.y,
    ];
    const arrived =
      this.#unit === 0 ||
      Math.hypot(dx, dy) * unit + Math.abs(unit - this.#unit) * part.width < 0.5;
    if (arrived) share = 1;
    this.#unit += (unit - this.#unit) * share;
    this.#centre = { x: this.#centre.x + dx * share, y: this.#centre.y + dy * share };
    return share < 1;
  }

  /**
   * @param {number} dx In pixels.
   * @param {number} dy
   */
  pan(dx, dy) {
    const unit = (this.#unit = Math.max(this.#whole?.unit ?? 1, this.#unit));
    this.#centre = { x: this.#centre.x - dx / unit, y: this.#centre.y - dy / unit };
    this.isHeld = true;
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The pixel that stays put.
   */
  magnify(factor, fixed) {
    if (!this.#whole) return;
    const { clip, x, y, unit } = this.#whole;
    const middle = { x: clip.x + clip.width / 2, y: clip.y + clip.height / 2 };
    if (this.#unit <= unit) this.#centre = { x: (middle.x - x) / unit, y: (middle.y - y) / unit };
    this.pan(middle.x - fixed.x, middle.y - fixed.y);
    this.#unit = Math.min(CLOSEST, this.#unit * factor);
    this.pan(fixed.x - middle.x, fixed.y - middle.y);
  }
}
