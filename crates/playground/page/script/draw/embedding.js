// Where the vertices of a graph go.

/** @import { Point } from "page/draw/surface.js" */
/** @import { Graph } from "page/wire.js" */

/** A larger or denser graph is a tangle however it is laid out, so it stays on a ring. */
const MOST_VERTICES = 80;
const MOST_DEGREE = 3.5;
const ROUNDS = 120;

/**
 * @param {Graph} graph
 * @returns {Point[]} In a square from 0 to 1.
 */
export function embed({ vertices, arrows }) {
  const points = vertices.map((_, index) => {
    const angle = (2 * Math.PI * index) / vertices.length;
    return { x: -Math.cos(angle), y: -Math.sin(angle) * 0.7 };
  });
  const pairs = new Set(
    arrows.map(([from, to]) => Math.min(from, to) * vertices.length + Math.max(from, to)),
  );
  if (
    vertices.length > 3 &&
    vertices.length <= MOST_VERTICES &&
    pairs.size <= MOST_DEGREE * vertices.length
  ) {
    relax(points, hops(vertices.length, arrows));
  }
  for (const axis of /** @type {const} */ (["x", "y"])) {
    const least = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const span = points.reduce((most, point) => Math.max(most, point[axis] - least), 0);
    for (const point of points) point[axis] = span < 0.2 ? 0.5 : (point[axis] - least) / span;
  }
  return points;
}

/**
 * The fewest edges between each two vertices, whichever way they point (Floyd and Warshall).
 * @param {number} count
 * @param {Graph["arrows"]} arrows
 */
function hops(count, arrows) {
  const table = new Float64Array(count * count).fill(Infinity);
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) => table[from * count + to] ?? Infinity;
  for (const [from, to] of arrows) table[from * count + to] = table[to * count + from] = 1;
  for (let via = 0; via < count; via++) {
    table.forEach((direct, pair) => {
      table[pair] = Math.min(
        direct,
        between(Math.floor(pair / count), via) + between(via, pair % count),
      );
    });
  }
  return between;
}

/**
 * Stress majorisation (Gansner, Koren and North): each vertex moves to where its distances on the
 * page best match those in the graph.
 * @param {Point[]} points
 * @param {(from: number, to: number) => number} between
 */
function relax(points, between) {
  const apart = Math.sqrt(points.length);
  for (let round = 0; round < ROUNDS; round++) {
    points.forEach((point, index) => {
      let [x, y, weights] = [0, 0, 0];
      points.forEach((other, otherIndex) => {
        if (other === point) return;
        const wanted = Number.isFinite(between(index, otherIndex))
          ? between(index, otherIndex)
          : apart;
        const stretch = wanted / (Math.hypot(point.x - other.x, point.y - other.y) + 1e-9);
        x += (other.x + (point.x - other.x) * stretch) / wanted ** 2;
        y += (other.y + (point.y - other.y) * stretch) / wanted ** 2;
        weights += 1 / wanted ** 2;
      });
      [point.x, point.y] = [x / weights, y / weights];
    });
  }
}
