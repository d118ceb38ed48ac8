// A figure whose squares can be chosen, with a pointer or with the arrow keys.

import { Figure } from "page/draw/figure.js";
import { listen } from "page/draw/gestures.js";
import { Lens } from "page/draw/lens.js";
import { colour } from "page/draw/surface.js";
import { say } from "page/language.js";

/** @import { Drawing } from "page/draw/scene.js" */
/** @import { Pen, Point } from "page/draw/surface.js" */

/** @typedef {{ row: number, column: number }} Square */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Easel extends Figure {
  #lens = new Lens();
  /** @type {Square | undefined} */
  #cursor;

  /**
   * @param {(square: Square) => void} choose
   * @param {AbortSignal} closed
   */
  constructor(choose, closed) {
    super(
      say("The board. Arrow keys move, and Enter edits.", "棋盘。方向键移动，回车键修改。"),
      closed,
    );
    const { surface } = this;
    Object.assign(surface.canvas, { id: "board", tabIndex: 0, role: "application" });
    listen(surface, {
      tap: (point) => {
        this.#point(point);
        if (this.#cursor) choose(this.#cursor);
      },
      drag: (dx, dy) => this.#lens.pan(dx, dy),
      zoom: (factor, point) => this.#lens.magnify(factor, point),
    });
    surface.canvas.onmousemove = (event) => this.#point(surface.locate(event));
    surface.canvas.onkeydown = (event) => {
      const { row, column } = this.#cursor ?? { row: 0, column: 0 };
      const step = ARROWS[event.key];
      if (step)
        this.#aim(
          this.#cursor ? { row: row + step[0], column: column + step[1] } : { row, column },
          this.#cursor,
        );
      else if (event.key === "Enter" || event.key === " ") choose({ row, column });
      else return;
      event.preventDefault();
    };
  }

  /**
   * @override
   * @param {Drawing} drawing
   */
  viewOf(drawing) {
    return this.#lens.apply(drawing, super.viewOf(drawing));
  }

  /**
   * @override
   * @param {Pen} pen
   */
  paint(pen) {
    super.paint(pen);
    if (!this.#cursor || !this.drawing) return;
    const { x, y, unit } = this.viewOf(this.drawing);
    [pen.strokeStyle, pen.lineWidth] = [colour("accent"), 2.5];
    pen.strokeRect(x + this.#cursor.column * unit, y + this.#cursor.row * unit, unit, unit);
  }

  /** @param {Point} point */
  #point(point) {
    if (!this.drawing) return;
    const { x, y, unit } = this.viewOf(this.drawing);
    this.#aim(
      { row: Math.floor((point.y - y) / unit), column: Math.floor((point.x - x) / unit) },
      undefined,
    );
  }

  /**
   * @param {Square} square
   * @param {Square | undefined} otherwise If that is off the board.
   */
  #aim(square, otherwise) {
    const { width = 0, height = 0 } = this.drawing ?? {};
    const inside =
      square.row >= 0 && square.row < height && square.column >= 0 && square.column < width;
    this.#cursor = inside ? square : otherwise;
    this.surface.repaint();
  }
}
