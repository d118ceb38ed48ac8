// One tile: a square of a board, a piece, a bar or a vertex.

import { colour, font } from "page/draw/surface.js";

/** @import { Area, Pen } from "page/draw/surface.js" */
/** @import { Tile } from "page/wire.js" */

/** Neighbours in the list differ in lightness too. Each comes with the ink that reads on it. */
const [DARK, LIGHT] = ["#1d2130", "#ffffff"];
const HUES = /** @type {const} */ ([
  ["#f7d774", DARK],
  ["#3d5fc0", LIGHT],
  ["#ef7a66", DARK],
  ["#2c8655", LIGHT],
  ["#bd9bec", DARK],
  ["#f5a04a", DARK],
  ["#6fd0e0", DARK],
  ["#bf3f80", LIGHT],
  ["#8a6446", LIGHT],
  ["#bcd65c", DARK],
  ["#1f7a80", LIGHT],
  ["#b3b9c7", DARK],
]);
/** How much of its hue a floor takes. */
export const TINT = 0.38;

/** @param {Tile} tile */
export function hueOf({ hue }) {
  return hue === null ? undefined : HUES[hue]?.[0];
}

/** @param {Tile} tile */
export function groundOf(tile) {
  if (tile.look === "wall") return colour("wall");
  if (tile.look === "floor")
    return colour(
      tile.accent === "wrong" ? "bad-wash" : tile.accent === "strong" ? "mark-wash" : "floor",
    );
  return hueOf(tile) ?? colour("plain");
}

/** @param {Tile} tile */
function inkOf({ look, hue, accent }) {
  if (look === "wall") return colour("ink");
  if (look === "floor" || look === "void")
    return colour(accent === "faint" && hue === null ? "faint" : "ink");
  return hue === null || accent === "faint" ? colour("ink") : (HUES[hue]?.[1] ?? DARK);
}

/**
 * @param {Pen} pen
 * @param {Tile} tile
 * @param {Area} area
 */
export function paintTile(pen, tile, area) {
  if (tile.look !== "void") paintFace(pen, tile, area);
  const { x, y, width, height } = area;
  // Chessmen and the like need more room than a digit to be made out.
  const large = /^[\u2190-\u27bf]$/.test(tile.label) ? 1.25 : 1;
  const size = Math.min(height * 0.54 * large, (width * 1.15) / Math.max(1.6, tile.label.length));
  if (!tile.label || size < 5) return;
  pen.font = font(size, tile.accent === "faint" || large > 1 ? 400 : 700);
  pen.fillStyle = inkOf(tile);
  pen.fillText(tile.label, x + width / 2, y + height / 2 + size * 0.05);
}

/**
 * @param {Pen} pen
 * @param {Tile} tile
 * @param {Area} area
 */
function paintFace(pen, tile, { x, y, width, height }) {
  const side = Math.min(width, height);
  const isPiece = tile.look === "block" || tile.look === "disc";
  const gap =
    tile.look === "disc" ? side * 0.09 : Math.min(side * 0.035, 2) + (side > 5 ? 0.25 : 0);
  const opacity = pen.globalAlpha;
  pen.beginPath();
  if (side < 12 && tile.look !== "disc")
    pen.rect(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
  else
    pen.roundRect(
      x + gap,
      y + gap,
      width - 2 * gap,
      height - 2 * gap,
      tile.look === "disc" ? side : side * (isPiece ? 0.14 : 0.07),
    );
  if (isPiece && tile.accent === "faint") pen.globalAlpha = opacity * 0.38;
  pen.fillStyle = groundOf(tile);
  pen.fill();
  const tint = tile.look === "floor" && hueOf(tile);
  if (tint) {
    [pen.fillStyle, pen.globalAlpha] = [tint, opacity * TINT];
    pen.fill();
  }
  pen.globalAlpha = opacity;

  // A solid rim for what has just changed, and a broken one for what is amiss.
  if (tile.accent === "strong" || (tile.accent === "wrong" && side >= 7)) {
    pen.lineWidth = Math.max(1, Math.min(side * 0.065, 4));
    pen.strokeStyle = colour(tile.accent === "strong" ? "ink" : "bad");
    pen.setLineDash(
      tile.accent === "wrong" && side >= 14 ? [pen.lineWidth * 1.4, pen.lineWidth * 2] : [],
    );
    pen.stroke();
    pen.setLineDash([]);
  }
}
