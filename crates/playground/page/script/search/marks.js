// What the tree and the map both draw: the mark of a pruning, a solution's star, and a name tag.

import { colour, font } from "page/draw/surface.js";
import { markOf } from "page/icons.js";

/** @import { Pen, Point } from "page/draw/surface.js" */

const STAR = "M12 0l3.6 7.9 8.4 1-6.2 5.9 1.6 8.5L12 19.1 4.6 23.3l1.6-8.5L0 8.9l8.4-1z";

/**
 * @param {Pen} pen
 * @param {{ outline: string, colour: string }} sign
 * @param {Point[]} points
 * @param {number} size
 */
function stamp(pen, sign, points, size) {
  pen.fillStyle = colour(sign.colour);
  pen.strokeStyle = colour("card");
  if (size < 5) {
    for (const { x, y } of points) pen.fillRect(x - size / 2, y - size / 2, size, size);
    return;
  }
  const path = new Path2D(sign.outline);
  const plain = pen.getTransform();
  for (const { x, y } of points) {
    pen.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
    pen.lineWidth = 5;
    if (size > 9) pen.stroke(path);
    pen.fill(path);
    pen.setTransform(plain);
  }
}

/**
 * @param {Pen} pen
 * @param {number} pruning
 * @param {Point[]} points
 * @param {number} size
 */
export function paintCuts(pen, pruning, points, size) {
  stamp(pen, markOf(pruning), points, size);
}

/**
 * @param {Pen} pen
 * @param {Point[]} points
 * @param {number} size
 */
export function paintStars(pen, points, size) {
  stamp(pen, { outline: STAR, colour: "good" }, points, size);
}

/**
 * A word on a rounded label, moved sideways if it would pass `right`, or 0.
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} middle
 * @param {string} ground
 * @param {number} right
 */
export function paintTag(pen, text, middle, ground, right) {
  pen.font = font(12);
  const width = pen.measureText(text).width + 14;
  const x = Math.max(width / 2, Math.min(right - width / 2, middle.x));
  pen.beginPath();
  pen.roundRect(x - width / 2, middle.y - 10, width, 20, 10);
  pen.fillStyle = colour(ground);
  pen.fill();
  pen.fillStyle = colour("on-accent");
  pen.fillText(text, x, middle.y + 0.5);
}
