// Which part of a drawing shows. A search tree is far wider than deep, or far deeper than wide, so
// each axis stops shrinking once all of it fits.

/** @import { Area, Point } from "page/draw/surface.js" */

const CLOSEST = 2;

export class Camera {
  /** 1 draws a unit at its natural size, and 0 shows everything. */
  zoom = 0;
  /** What is to be in the middle, in the drawing's units. @type {Point} */
  centre = { x: 0, y: 0 };
  /** A unit `u` is drawn at `origin + u * scale`. @type {Point} */
  scale = { x: 0, y: 0 };
  /** @type {Point} */
  origin = { x: 0, y: 0 };
  /** The zoom at which each axis just fits. @type {Point} */
  #fit = { x: 1, y: 1 };
  /** @type {Point} */
  #unit = { x: 1, y: 1 };
  /** @type {Point} */
  #middle = { x: 0, y: 0 };

  /**
   * Moves `share` of the way to where it should be.
   * @param {Area} window
   * @param {Point} extent Of the drawing, in its units.
   * @param {Point} unit The natural size of a unit, in pixels.
   * @param {number} share
   * @returns {boolean} Whether it has further to go.
   */
  approach(window, extent, unit, share) {
    this.#unit = unit;
    this.#middle = { x: window.x + window.width / 2, y: window.y + window.height / 2 };
    const room = { x: window.width, y: window.height };
    let moving = false;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      this.#fit[axis] = Math.min(1, room[axis] / extent[axis] / unit[axis]);
      const scale = this.#scaleOf(axis);
      const half = room[axis] / scale / 2;
      // What fits is centred across, and hangs from the top.
      const resting = axis === "x" ? extent.x / 2 : half;
      const inside = Math.max(half, Math.min(extent[axis] - half, this.centre[axis]));
      this.centre[axis] = extent[axis] <= 2 * half ? resting : inside;
      const origin = this.#middle[axis] - this.centre[axis] * scale;
      const way =
        Math.abs(origin - this.origin[axis]) + Math.abs(scale - this.scale[axis]) * extent[axis];
      const part = way < 0.5 || this.scale[axis] === 0 ? 1 : share;
      this.origin[axis] += (origin - this.origin[axis]) * part;
      this.scale[axis] += (scale - this.scale[axis]) * part;
      moving ||= part < 1;
    }
    return moving;
  }

  /**
   * @param {number} dx In pixels.
   * @param {number} dy
   */
  pan(dx, dy) {
    this.centre.x -= dx / this.#scaleOf("x");
    this.centre.y -= dy / this.#scaleOf("y");
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The pixel that stays put.
   */
  magnify(factor, fixed = this.#middle) {
    const [dx, dy] = [fixed.x - this.#middle.x, fixed.y - this.#middle.y];
    const farthest = Math.min(this.#fit.x, this.#fit.y);
    this.pan(-dx, -dy);
    const zoom = Math.min(CLOSEST, Math.max(farthest, this.zoom) * factor);
    this.zoom = zoom <= farthest ? 0 : zoom;
    this.pan(dx, dy);
  }

  /** @param {"x" | "y"} axis */
  #scaleOf(axis) {
    return Math.max(this.#fit[axis], this.zoom) * this.#unit[axis];
  }
}
