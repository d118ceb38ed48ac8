// The node in focus: its state, the move that led to it, its bound, and what cut it.

import { codeOfCut } from "page/code.js";
import { box, element, fill } from "page/dom.js";
import { Figure } from "page/draw/figure.js";
import { mark } from "page/icons.js";
import { figure, pick, say } from "page/language.js";
import { NONE, at } from "page/search/history.js";

/** @import { Watched } from "page/search/pane.js" */
/** @import { Problem } from "page/wire.js" */

export class Inspector {
  #title = element("h2", {});
  #facts = element("dl", { class: "facts" });
  #cut = box("stack reason");
  #figure;
  /** @type {Watched | undefined} */
  #watched;
  #glide = 0;
  /** What was wanted when the last picture had to be sent for. @type {Watched | undefined} */
  #awaited;

  /** @param {AbortSignal} closed */
  constructor(closed) {
    this.#figure = new Figure(say("The state at this node", "该结点的状态"), closed);
    this.#figure.leastUnit = 20;
    this.element = element(
      "section",
      { class: "card stack inspector" },
      this.#title,
      this.#figure.element,
      this.#facts,
      this.#cut,
    );
  }

  /**
   * @param {Watched} watched
   * @param {number} glide
   */
  show(watched, glide) {
    [this.#watched, this.#glide] = [watched, glide];
    if (!this.#tell(watched)) this.#awaited ??= { ...watched };
  }

  /** In fast play the pictures come late. The words wait for them, so that the two agree. */
  #arrive = () => {
    const awaited = this.#awaited;
    this.#awaited = undefined;
    if (this.#watched) this.show(this.#watched, this.#glide);
    if (this.#awaited && awaited?.history === this.#watched?.history && awaited)
      this.#tell(awaited);
  };

  /**
   * @param {Watched} watched
   * @returns {boolean} Whether its picture was at hand.
   */
  #tell({ history, gallery, picture, problem, focus, step }) {
    const isStub = focus !== NONE && history.isStub(focus);
    const node = isStub ? at(history.parent, focus) : focus;
    const scene = node === NONE ? picture : gallery.look(node, this.#arrive);
    if (scene === undefined) return false;
    this.#figure.show(scene, this.#glide, picture);

    const visit = history.visited[node] ?? 0;
    const number = figure(history.nodesBy[visit] ?? 0);
    if (node === NONE) fill(this.#title, say("The puzzle", "初始局面"));
    else if (visit > step) fill(this.#title, say("Waiting in the queue", "在队列中等待"));
    else fill(this.#title, say(`Node ${number}`, `第 ${number} 个结点`));

    const [least = NONE, limit = NONE] = [history.trace.least[node], history.trace.limit[node]];
    const facts = [
      [say("Depth", "深度"), history.trace.depth[node]?.toString()],
      [say("Move", "走法"), history.move(node)],
      [
        say("Bound", "下界"),
        least !== NONE && say(`at least ${figure(least)}`, `至少 ${figure(least)}`),
      ],
      [say("Limit", "上限"), limit !== NONE && figure(limit)],
      [say("Result", "结果"), at(history.found, node) <= step && say("a solution", "找到一个解")],
    ];
    const rows = facts.filter(([, value]) => value);
    fill(
      this.#facts,
      ...rows.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
    );
    fill(this.#cut, ...(focus === NONE ? [] : reason(problem, history.cutBy(focus, step))));
    return true;
  }
}

/**
 * @param {Problem} problem
 * @param {number} index
 */
function reason(problem, index) {
  const pruning = problem.prunings[index];
  if (!pruning) return [];
  const code = codeOfCut(problem.textbook, pruning.name);
  const name = element("h3", {}, mark(index), ` ${pick(pruning.label)}`);
  if (code) name.append(element("span", { class: "faint" }, "textbook.cpp"));
  return [name, code, element("p", {}, pick(pruning.about))];
}
