// Where the input comes from: the sample, the lesson, a shape and a seed, or the reader.

import { NO_INPUT, go, here } from "page/address.js";
import { button, iconButton, labelled, menu } from "page/controls.js";
import { box, element } from "page/dom.js";
import { pick, say } from "page/language.js";

/** @import { Engine } from "page/engine.js" */
/** @import { Problem } from "page/wire.js" */

const FIRST_SEED = "1";

/**
 * The input that the address names.
 * @param {Problem} problem
 * @param {Engine} engine
 */
export async function inputOf(problem, engine) {
  const { input, shape, size = null, seed = FIRST_SEED, dialect = null, example } = here;
  if (input !== undefined) return input;
  if (shape !== undefined)
    return engine.ask("generate", { problem: problem.name, shape, size, seed, dialect });
  return example === "sample" ? problem.sample : problem.lesson;
}

/** @param {Problem} problem */
export function sourceControls(problem) {
  const shape =
    here.input === undefined ? problem.shapes.find(({ name }) => name === here.shape) : undefined;
  /** @type {[string, string][]} */
  const examples = [
    ["lesson", say("The lesson", "教学数据")],
    ["sample", say("The sample", "样例")],
    ["own", say("Your own…", "自定义…")],
  ];
  const chosen = here.input !== undefined ? "own" : here.example === "sample" ? "sample" : "lesson";
  const source = menu("source", examples, chosen, (value) => {
    if (value === "own") go({ tab: "input" });
    else if (value.startsWith("shape:"))
      go({ ...NO_INPUT, shape: value.slice("shape:".length), seed: FIRST_SEED });
    else go({ ...NO_INPUT, example: value === "sample" ? value : undefined });
  });
  const shapes = problem.shapes.map(({ name, about }) =>
    element(
      "option",
      { value: `shape:${name}`, title: pick(about), selected: name === shape?.name },
      name,
    ),
  );
  source.append(element("optgroup", { label: say("Generated", "随机生成") }, ...shapes));
  if (shape) source.value = `shape:${shape.name}`;
  const row = box("row", labelled(say("Input", "数据"), source));
  if (!shape) return row;

  const size = element("input", {
    id: "size",
    type: "number",
    min: shape.least,
    max: shape.most,
    value: here.size ?? shape.size,
  });
  size.onchange = () => go({ size: size.value || undefined, case: undefined });
  // A seed has 64 bits, which is more than a number field keeps.
  const seed = element("input", {
    id: "seed",
    type: "text",
    inputmode: "numeric",
    value: here.seed ?? FIRST_SEED,
  });
  seed.onchange = () => go({ seed: seed.value.trim() || undefined, case: undefined });
  const another = () => go({ seed: String(Math.floor(Math.random() * 10_000)), case: undefined });
  row.append(
    shape.least < shape.most ? labelled(say("Size", "规模"), size) : "",
    labelled(say("Seed", "种子"), seed),
    iconButton("reseed", "again", say("Another seed", "换一个种子"), another),
    dialectMenu(problem),
  );
  return row;
}

/**
 * @param {Problem} problem
 */
export function dialectMenu({ dialects }) {
  if (dialects.length < 2) return "";
  /** @type {[string, string][]} */
  const forms = dialects.map((name) => [
    name,
    name === "luogu" ? say("Luogu's", "洛谷") : say("The contest's", "原题"),
  ]);
  const chosen = dialects.find((name) => name === here.dialect) ?? dialects[0] ?? "";
  return labelled(
    say("Format", "格式"),
    menu("dialect", forms, chosen, (dialect) => go({ dialect, case: undefined })),
  );
}

/**
 * @param {number} cases
 * @param {number} chosen From 0.
 */
export function caseControl(cases, chosen) {
  if (cases < 2) return undefined;
  const field = element("input", {
    id: "case",
    type: "number",
    min: 1,
    max: cases,
    value: chosen + 1,
  });
  field.onchange = () => go({ case: field.value });
  return box(
    "row",
    labelled(say("Case", "第几组"), field),
    element("span", { class: "faint" }, `/ ${cases}`),
  );
}

/** The case that the address names, from 0. */
export function chosenCase() {
  return Math.min(2 ** 31, Math.max(1, Math.trunc(Number(here.case)) || 1)) - 1;
}

export function sampleButton() {
  const play = () => go({ ...NO_INPUT, example: "sample", tab: "solve" });
  return button("solve-sample", "play", say("Play the sample's solution", "演示样例的解"), play);
}
