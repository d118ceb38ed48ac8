// The icons, and the marks that tell prunings apart by shape as well as by colour.

import { drawing } from "page/dom.js";

const ICONS = {
  tree: "M12 7v3M12 10l-6 6M12 10l6 6M12 2.5a2.2 2.2 0 1 0 .01 0M5 16.5a2.2 2.2 0 1 0 .01 0M19 16.5a2.2 2.2 0 1 0 .01 0",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  cut: "M8 8l12 11M8 16 20 5M5.5 3.5a2.7 2.7 0 1 0 .01 0M5.5 15a2.7 2.7 0 1 0 .01 0",
  stop: "M6 6h12v12H6z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  link: "M9 15l6-6M11 6l2-2a4.5 4.5 0 0 1 7 7l-2 2M13 18l-2 2a4.5 4.5 0 0 1-7-7l2-2",
  theme: "M12 3a9 9 0 1 0 .01 0M12 3v18M12 8l5-3M12 13l8-4M12 18l9-5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  again: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  compare: "M3 5h7v14H3zM14 5h7v14h-7z",
  good: "M4 13l5 5L20 6",
  bad: "M6 6l12 12M18 6 6 18",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return drawing(ICONS[name], "icon");
}

const MARKS = [
  "M6 2l6 6 6-6 4 4-6 6 6 6-4 4-6-6-6 6-4-4 6-6-6-6z",
  "M12 1l11 11-11 11L1 12z",
  "M3 3h18v18H3z",
  "M1 3h22L12 23z",
  "M8.5 1h7v7.5H23v7h-7.5V23h-7v-7.5H1v-7h7.5z",
  "M2 2h20l-7 10 7 10H2l7-10z",
  "M1 7h22v10H1z",
];

/** @param {number} pruning Its place in the problem's list. */
export function markOf(pruning) {
  const kind = pruning % MARKS.length;
  return { outline: MARKS[kind] ?? "", colour: `cut-${kind}` };
}

/** @param {number} pruning */
export function mark(pruning) {
  const { outline, colour } = markOf(pruning);
  const svg = drawing(outline, "mark");
  svg.style.fill = `var(--${colour})`;
  return svg;
}
