// Clicking, dragging, the wheel and pinching, alike for a mouse and for fingers.

/** @import { Point, Surface } from "page/draw/surface.js" */

/**
 * @typedef {object} Handlers
 * @property {(point: Point) => void} tap
 * @property {(dx: number, dy: number) => void} drag
 * @property {(factor: number, point: Point) => void} zoom
 */

/** A press that strays less than this is a click. */
const STEADY = 5;

/**
 * @param {Surface} surface
 * @param {Handlers} handlers
 */
export function listen(surface, { tap, drag, zoom }) {
  const { canvas } = surface;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let strayed = 0;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, surface.locate(event));
    strayed = pressed.size > 1 ? Infinity : 0;
  };
  canvas.onpointermove = (event) => {
    const [from, to] = [pressed.get(event.pointerId), surface.locate(event)];
    if (!from) return;
    pressed.set(event.pointerId, to);
    strayed += distance(from, to);
    const other = [...pressed.values()].find((point) => point !== to);
    if (other) zoom((distance(to, other) + 1) / (distance(from, other) + 1), other);
    else if (strayed > STEADY) drag(to.x - from.x, to.y - from.y);
    surface.repaint();
  };
  canvas.onpointerup = (event) => {
    if (pressed.delete(event.pointerId) && strayed <= STEADY) tap(surface.locate(event));
  };
  canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onwheel = (event) => {
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    zoom(2 ** (-pixels / 200), surface.locate(event));
    surface.repaint();
  };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
