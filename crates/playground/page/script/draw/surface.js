// A canvas that fills its box, is sharp on any screen, and is painted at most once a frame.

import { box, element } from "page/dom.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ x: number, y: number, width: number, height: number }} Area */
/** @typedef {{ x: number, y: number }} Point */

export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** In milliseconds. */
const EASING = 110;

/** @type {Map<string, string>} */
const properties = new Map();
/** @type {Set<Surface>} */
const surfaces = new Set();

/** @param {string} name A property of style/base.css, without its dashes. */
export function property(name) {
  let value = properties.get(name);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    properties.set(name, value);
  }
  return value;
}

export const colour = property;

/** @param {boolean} dark */
export function setDark(dark) {
  document.documentElement.dataset["theme"] = dark ? "dark" : "light";
  properties.clear();
  for (const surface of surfaces) surface.repaint();
}

export function isDark() {
  return document.documentElement.dataset["theme"] === "dark";
}

/**
 * @param {number} size
 * @param {number} weight
 */
export function font(size, weight = 600) {
  return `${weight} ${size.toFixed(1)}px ${property("sans")}`;
}

export class Surface {
  /** In the units of the pen: CSS pixels, but larger where the page's type is. */
  width = 0;
  height = 0;
  #unit = 1;
  #due = false;
  #eased = 0;
  #paint;

  /**
   * @param {string} label What a screen reader calls it.
   * @param {(pen: Pen) => void} paint
   * @param {AbortSignal} closed
   */
  constructor(label, paint, closed) {
    this.#paint = paint;
    this.canvas = element("canvas", { role: "img", "aria-label": label });
    this.element = box("surface", this.canvas);
    const sizes = new ResizeObserver(() => this.#resize());
    sizes.observe(this.element);
    surfaces.add(this);
    closed.addEventListener("abort", () => {
      sizes.disconnect();
      surfaces.delete(this);
    });
  }

  /** How much of the way that is left an easing should go in this frame. */
  ease() {
    const [before, now] = [this.#eased, performance.now()];
    this.#eased = now;
    return CALM.matches ? 1 : Math.min(0.5, (now - before) / EASING);
  }

  repaint() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#paintNow();
    });
  }

  /**
   * @param {number} margin
   * @returns {Area}
   */
  inside(margin) {
    return {
      x: margin,
      y: margin,
      width: this.width - 2 * margin,
      height: this.height - 2 * margin,
    };
  }

  /** @param {MouseEvent} event */
  locate(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: (event.clientX - left) / this.#unit, y: (event.clientY - top) / this.#unit };
  }

  #resize() {
    const { clientWidth, clientHeight } = this.element;
    this.#unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 15;
    [this.width, this.height] = [clientWidth / this.#unit, clientHeight / this.#unit];
    this.canvas.width = Math.round(clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(clientHeight * devicePixelRatio);
    this.#paintNow();
  }

  #paintNow() {
    const pen = this.canvas.getContext("2d");
    if (!pen || this.width === 0 || this.height === 0) return;
    const scale = this.canvas.width / this.width;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, this.width, this.height + 1);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineCap = pen.lineJoin = "round";
    this.#paint(pen);
  }
}
