// The statement.

import { box, element, faint } from "page/dom.js";
import { Figure } from "page/draw/figure.js";
import { Engine } from "page/engine.js";
import { pick, say } from "page/language.js";
import { sampleButton } from "page/source.js";

/** @import { Problem } from "page/wire.js" */

/**
 * @param {Problem} problem
 * @param {AbortSignal} closed
 */
export function readTab(problem, closed) {
  const statement = element("article", { class: "card statement" });
  // This is the crate's own Markdown, in which src/about.rs lets no HTML through.
  statement.innerHTML = pick(problem.statement);
  const sample = new Figure(say("The example", "样例"), closed);
  const question = { problem: problem.name, input: problem.sample, case: 0 };
  void new Engine(closed).ask("read", question).then(({ picture }) => sample.show(picture));
  const side = box(
    "card stack",
    element("h2", {}, say("The example", "样例")),
    sample.element,
    sampleButton(),
    faint(problem.judges.join(" · ")),
  );
  return box("read", statement, side);
}
