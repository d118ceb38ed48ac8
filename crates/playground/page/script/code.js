// textbook.cpp, coloured, whole or at one cut.

import { element } from "page/dom.js";

const TOKENS =
  /(\/\/.*|"[^"]*"|^#\w+|\b(?:auto|bool|break|char|const|continue|else|false|for|if|int|long|return|struct|true|using|void|while)\b)/;
/** The most lines of code shown under a cut's comment. */
const EXCERPT = 4;

/** @param {string} line */
function coloured(line) {
  const parts = line.split(TOKENS).map((part, index) => {
    if (index % 2 === 0) return part;
    const kind = part.startsWith("//") ? "comment" : part.startsWith('"') ? "string" : "keyword";
    return element("span", { class: kind }, part);
  });
  return element("span", { class: "line" }, ...parts);
}

/** @param {string} source */
export function wholeCode(source) {
  const lines = source.trimEnd().split("\n");
  return element("pre", { class: "code", tabindex: 0 }, ...lines.map(coloured));
}

/**
 * The statement under the comment `// NAME:`, with the number of its first line.
 * @param {string} source
 * @param {string} name
 */
export function codeOfCut(source, name) {
  const lines = source.split("\n");
  let first = lines.findIndex((line) => line.includes(`// ${name}:`));
  if (first < 0) return undefined;
  while (lines[first]?.trimStart().startsWith("//")) first++;
  const indent = (/** @type {number} */ at) => lines[at]?.search(/\S/) ?? -1;
  let end = first + 1;
  const goesOn = () =>
    indent(end) > indent(first) ||
    (end > first + 1 && indent(end) === indent(first) && lines[end]?.trim() === "}");
  while (end < first + EXCERPT && goesOn()) end++;
  const shown = lines.slice(first, end).map((line) => coloured(line.slice(indent(first))));
  const excerpt = element("pre", { class: "code excerpt" }, ...shown);
  excerpt.style.counterReset = `line ${first}`;
  return excerpt;
}
