// Lines of text, a character to a column.

import { colour, property } from "page/draw/surface.js";

/** @import { Drawing } from "page/draw/scene.js" */
/** @import { Lines } from "page/wire.js" */

const NARROW = 0.62;
const LEADING = 1.15;

/** @param {string} character */
const widthOf = (character) => ((character.codePointAt(0) ?? 0) >= 0x2e80 ? 1 : NARROW);

/**
 * A long line alone would be a thin thread, so it is broken into a block.
 * @param {Lines["lines"][number]} line
 * @returns {Lines["lines"]}
 */
function wrapped({ text, strong: [start, end] }) {
  const characters = [...text];
  const length = Math.max(14, Math.ceil(Math.sqrt(4 * characters.length)));
  return Array.from({ length: Math.ceil(characters.length / length) }, (_, row) => ({
    text: characters.slice(row * length, (row + 1) * length).join(""),
    strong: [start - row * length, end - row * length],
  }));
}

/**
 * @param {Lines} words
 * @returns {Drawing}
 */
export function drawWords(words) {
  const lines = words.lines.length === 1 ? words.lines.flatMap(wrapped) : words.lines;
  const widths = lines.map(({ text }) =>
    [...text].reduce((sum, character) => sum + widthOf(character), 0),
  );
  return {
    width: Math.max(1, ...widths),
    height: Math.max(1, lines.length) * LEADING,
    sprites: [],
    under(pen, { x, y, unit }) {
      lines.forEach(({ text, strong: [start, end] }, row) => {
        let left = x;
        const middle = y + (row + 0.5) * LEADING * unit;
        [...text].forEach((character, index) => {
          const [width, isStrong] = [widthOf(character) * unit, index >= start && index < end];
          if (isStrong) {
            pen.fillStyle = colour("mark-wash");
            pen.fillRect(left, middle - unit * 0.52, width + 0.5, unit * 1.04);
            pen.fillStyle = colour("mark");
            pen.fillRect(left, middle + unit * 0.45, width + 0.5, unit * 0.07);
          }
          pen.font = `${isStrong ? 700 : 400} ${(unit * 0.86).toFixed(1)}px ${property("mono")}`;
          pen.fillStyle = colour("ink");
          pen.fillText(character, left + width / 2, middle + unit * 0.04);
          left += width;
        });
      });
    },
  };
}
