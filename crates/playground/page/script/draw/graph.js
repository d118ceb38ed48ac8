// Directed graphs, and walks on them.

import { embed } from "page/draw/embedding.js";
import { colour, font } from "page/draw/surface.js";

/** @import { Drawing, View } from "page/draw/scene.js" */
/** @import { Area, Pen } from "page/draw/surface.js" */
/** @import { Arrow, Graph, Trail } from "page/wire.js" */

/** More edges would only darken the picture. */
const MOST_ARROWS = 1200;
export const MOST_LABELS = 70;
const MARGIN = 0.7;

/**
 * @param {Graph} graph
 * @returns {Drawing} Its sprites are the vertices, in their order.
 */
export function drawGraph(graph) {
  const height = 2.2 * Math.sqrt(graph.vertices.length) + graph.vertices.length / 12;
  const width = 1.4 * height;
  const places = embed(graph);
  const sprites = graph.vertices.map((tile, index) => {
    const { x = 0, y = 0 } = places[index] ?? {};
    return {
      key: String(index),
      tile,
      x: MARGIN + x * width,
      y: MARGIN + y * height,
      width: 1,
      height: 1,
    };
  });
  const arrows = graph.arrows.slice(0, MOST_ARROWS);
  return {
    width: width + 1 + 2 * MARGIN,
    height: height + 1 + 2 * MARGIN,
    sprites,
    under(pen, view) {
      const labelled = arrows.length <= MOST_LABELS;
      pen.globalAlpha = labelled ? 1 : 0.3;
      bends(arrows).forEach((bend, index) =>
        paintArrow(pen, view, sprites, arrows[index], bend, { labelled, bold: false }),
      );
      pen.globalAlpha = 1;
    },
  };
}

/**
 * @param {Trail} trail
 * @param {Graph} graph
 * @param {Drawing} ground
 * @returns {Drawing}
 */
export function drawTrail({ arrows }, graph, ground) {
  const known = graph.arrows.slice(0, MOST_ARROWS);
  const end = ground.sprites[arrows.at(-1)?.[1] ?? -1];
  const walker = end && {
    ...end,
    key: "walker",
    pinned: true,
    tile: { ...end.tile, hue: 5, accent: /** @type {const} */ ("strong") },
  };
  return {
    ...ground,
    sprites: walker ? [...ground.sprites, walker] : ground.sprites,
    under(pen, view) {
      ground.under?.(pen, view);
      const curves = bends(known);
      for (const arrow of arrows.slice(-MOST_ARROWS)) {
        const index = known.findIndex((other) => other.every((part, at) => part === arrow[at]));
        paintArrow(pen, view, ground.sprites, arrow, curves[index] ?? 0, {
          labelled: true,
          bold: true,
        });
      }
    },
  };
}

/**
 * How far each edge bows out, so that those between the same two vertices stay apart.
 * @param {Arrow[]} arrows
 */
function bends(arrows) {
  /** @type {Map<string, number>} */
  const earlier = new Map();
  return arrows.map(([from, to]) => {
    const bend = earlier.get(`${from} ${to}`) ?? 0;
    earlier.set(`${from} ${to}`, bend + 1);
    return bend;
  });
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Area[]} vertices
 * @param {Arrow | undefined} arrow
 * @param {number} bend
 * @param {{ labelled: boolean, bold: boolean }} style
 */
function paintArrow(pen, { x, y, unit }, vertices, arrow, bend, { labelled, bold }) {
  const [from, to] = [vertices[arrow?.[0] ?? -1], vertices[arrow?.[1] ?? -1]];
  if (!arrow || !from || !to) return;
  const [a, b] = [from, to].map((vertex) => ({
    x: x + (vertex.x + 0.5) * unit,
    y: y + (vertex.y + 0.5) * unit,
  }));
  if (!a || !b) return;
  pen.strokeStyle = pen.fillStyle = colour(bold ? "accent" : "edge");
  pen.lineWidth = Math.max(bold ? 1.5 : 0.5, unit * (bold ? 0.1 : 0.04));
  pen.beginPath();
  let middle;
  if (from === to) {
    const radius = unit * (0.32 + 0.16 * bend);
    pen.arc(a.x, a.y - unit * 0.25 - radius, radius, 0, 2 * Math.PI);
    pen.stroke();
    middle = { x: a.x, y: a.y - unit * 0.25 - 2 * radius };
  } else {
    const bow = (unit * (0.55 + 1.1 * bend)) / Math.hypot(b.x - a.x, b.y - a.y);
    const pull = { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow };
    const heading = Math.atan2(b.y - pull.y, b.x - pull.x);
    /** @type {(back: number, turn?: number) => [number, number]} */
    const short = (back, turn = 0) => [
      b.x - Math.cos(heading + turn) * back * unit,
      b.y - Math.sin(heading + turn) * back * unit,
    ];
    pen.moveTo(a.x, a.y);
    pen.quadraticCurveTo(pull.x, pull.y, ...short(0.6));
    pen.stroke();
    pen.beginPath();
    for (const corner of [short(0.42), short(0.76, 0.18), short(0.76, -0.18)])
      pen.lineTo(...corner);
    pen.fill();
    middle = { x: (a.x + b.x + 2 * pull.x) / 4, y: (a.y + b.y + 2 * pull.y) / 4 };
  }
  if (!labelled || unit < 16) return;
  pen.font = font(Math.max(9, unit * 0.34), bold ? 700 : 500);
  [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [
    colour("card"),
    colour(bold ? "accent" : "faint"),
    5,
  ];
  pen.strokeText(String(arrow[2]), middle.x, middle.y);
  pen.fillText(String(arrow[2]), middle.x, middle.y);
}
