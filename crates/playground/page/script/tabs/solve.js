// The tuned solver's answer, and its solution played out.

import { copyButton, listing, patiently } from "page/controls.js";
import { box, element, faint, fill } from "page/dom.js";
import { Figure } from "page/draw/figure.js";
import { Engine } from "page/engine.js";
import { pick, say } from "page/language.js";
import { Player } from "page/player.js";
import { sampleButton } from "page/source.js";

/** @import { Sheet } from "page/problem.js" */
/** @import { Moment } from "page/wire.js" */

/** Frames a second. */
const PACE = 1.25;

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} closed
 */
export function solveTab(sheet, closed) {
  const place = box("solve");
  const engine = new Engine(closed);
  void patiently(place, engine, engine.ask("solve", sheet.question)).then((solution) => {
    if (!solution) return;
    const { output, film } = solution;
    const answer = box(
      "card stack answer",
      box(
        "row",
        element("h2", { class: "spread" }, say("Output", "输出")),
        copyButton("copy-output", say("Copy", "复制"), () => output),
      ),
      listing("output", output),
      faint(say("The tuned solver: ", "优化版解法："), pick(sheet.problem.technique)),
      !film && faint(say("This input is too large to play.", "这组数据太大，无法演示。")),
      film?.length === 0 && faint(say("There is no solution to play.", "没有可以演示的解。")),
      !film?.length && sampleButton(),
    );
    const still = sheet.reading.picture ? [{ scene: sheet.reading.picture, move: "" }] : [];
    fill(place, ...cinema(film?.length ? film : still, sheet, answer, closed), answer);
  });
  return place;
}

/**
 * @param {Moment[]} film
 * @param {Sheet} sheet
 * @param {HTMLElement} side Takes the list of moves.
 * @param {AbortSignal} closed
 */
function cinema(film, sheet, side, closed) {
  const screen = new Figure(say("The solution", "解的演示"), closed);
  const caption = element("p", { class: "narration", "aria-live": "polite" });
  // A moment with no move of its own, such as a fall, belongs to the move before it.
  const moves = film.flatMap(({ move }, first) => {
    if (!move && first > 0) return [];
    const words = move || say("The start", "初始局面");
    const item = element("li", {}, words);
    item.onclick = () => player.jump(first);
    return { first, words, item };
  });
  const start = film[0]?.move ? 1 : 0;
  const list = element("ol", { class: "moves", start }, ...moves.map(({ item }) => item));
  side.append(list);

  /** @param {number} step */
  function show(step) {
    const scenes = film.slice(0, step + 1).map(({ scene }) => scene);
    screen.route = scenes.filter((scene) => scene.form === "spot");
    screen.show(scenes[step] ?? null, player.glide, sheet.reading.picture);
    const index = moves.findLastIndex(({ first }) => first <= step);
    const move = moves[index];
    if (!move) return;
    fill(caption, element("b", {}, `${start + index} / ${start + moves.length - 1}`), move.words);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    move.item.ariaCurrent = "step";
    list.scrollTop = move.item.offsetTop - list.clientHeight / 2;
  }

  const player = new Player(PACE, show, closed);
  player.load(film.length);
  player.begin();
  return [box("card screen", screen.element), box("card stack controls", caption, player.element)];
}
