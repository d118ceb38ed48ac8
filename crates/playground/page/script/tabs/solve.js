// The tuned solver's answer, and its solution played out.

import { copyButton, listing, patiently } from "page/controls.js";
import { box, element, faint, fill } from "page/dom.js";
import { Figure } from "page/draw/figure.js";
import { Engine } from "page/engine.js";
import { pick, say } from "page/language.js";
import { Player } from "page/player.js";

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
  const captions = film.map(
    ({ move }, index) => move || (index === 0 ? say("The start", "初始局面") : "…"),
  );
  const moves = captions.map((words, index) => {
    const move = element("li", {}, words);
    move.onclick = () => player.jump(index);
    return move;
  });
  const list = element("ol", { class: "moves", start: 0 }, ...moves);
  side.append(list);
  const player = new Player(
    PACE,
    (step) => {
      screen.route = film
        .slice(0, step + 1)
        .flatMap(({ scene }) => (scene.form === "spot" ? scene : []));
      screen.show(film[step]?.scene ?? null, player.glide, sheet.reading.picture);
      fill(caption, element("b", {}, `${step} / ${player.last} `), captions[step]);
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const move = moves[step];
      move?.setAttribute("aria-current", "step");
      if (move) list.scrollTop = move.offsetTop - list.clientHeight / 2;
    },
    closed,
  );
  player.load(film.length);
  player.begin();
  return [box("card screen", screen.element), box("card stack controls", caption, player.element)];
}
