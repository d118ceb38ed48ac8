// The statement.

import { NO_INPUT, go } from "page/address.js";
import { button } from "page/controls.js";
import { box, element, faint } from "page/dom.js";
import { Figure } from "page/draw/figure.js";
import { Engine } from "page/engine.js";
import { pick, say } from "page/language.js";

/** @import { Problem } from "page/wire.js" */

/**
 * @param {Problem} problem
 * @param {AbortSignal} closed
 */
export function readTab(problem, closed) {
  const statement = element("article", { class: "card statement" });
  // This is the crate's own Markdown, in which src/markdown.rs lets no HTML through.
  statement.innerHTML = pick(problem.statement);
  const sample = new Figure(say("The example", "样例"), closed);
  const question = { problem: problem.name, input: problem.sample, case: 0 };
  void new Engine(closed).ask("read", question).then(({ picture }) => sample.show(picture));
  const side = box(
    "card stack",
    element("h2", {}, say("The example", "样例")),
    sample.element,
    button("solve-sample", "play", say("Play its solution", "演示样例的解"), () =>
      go({ ...NO_INPUT, example: "sample", tab: "solve" }),
    ),
    faint(problem.judges.join(" · ")),
  );
  return box("read", statement, side);
}
