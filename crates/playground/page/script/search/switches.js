// The method and the prunings of each run, with the counts that `--stats` prints.

import { button, complaint, menu } from "page/controls.js";
import { box, element, faint, fill } from "page/dom.js";
import { mark } from "page/icons.js";
import { figure, pick, say } from "page/language.js";

/** @import { Pane } from "page/search/pane.js" */
/** @import { Run } from "page/search/run.js" */
/** @import { Problem } from "page/wire.js" */

/** @typedef {{ method: string, without: string[] }} Setting */

export class Switches {
  #panes;
  #problem;
  /** Each refreshes one cell. @type {(() => void)[]} */
  #cells = [];
  #verdict = box("stack");
  #footnote = faint(
    say(
      "No count? It has not fired: it may only order the moves, or be covered by another pruning. Switch some off to see.",
      "没有次数？说明它未曾生效：可能只是改变搜索顺序，或已被别的剪枝代劳。关掉几个试试看。",
    ),
  );
  #stop;

  /**
   * @param {Problem} problem
   * @param {Pane[]} panes
   * @param {(pane: Pane, setting: Setting) => void} change
   */
  constructor(problem, panes, change) {
    this.#panes = panes;
    this.#problem = problem;
    this.#stop = button("stop", "stop", say("Stop", "停止"), () =>
      panes.forEach((pane) => pane.run?.stop()),
    );
    this.#stop.className = "waiting";
    const heading = (/** @type {string} */ title, /** @type {(pane: Pane) => Node} */ over) =>
      element(
        "tr",
        { class: "heading" },
        element("th", {}, faint(title)),
        ...panes.map((pane) => element("th", { scope: "col" }, over(pane))),
      );
    const rows = [
      panes.length > 1 && heading("", ({ name }) => element("b", { class: "run-name" }, name)),
      this.#countRow("nodes", say("Nodes", "结点数"), (run) => run.counts?.nodes),
      this.#countRow("stored", say("Peak stored", "存储峰值"), (run) => run.counts?.stored),
      heading(say("Pruning", "剪枝"), () => faint(say("fired", "生效次数"))),
      ...problem.prunings.flatMap((_, index) => this.#pruningRows(index, change)),
    ];
    const methods = panes.map((pane) => this.#methodRow(pane, change));
    const table = element("table", { class: "switches" }, ...rows);
    this.element = box(
      "stack",
      ...methods,
      table,
      this.#footnote,
      box("stack outcome", this.#verdict, this.#stop),
    );
    this.refresh();
  }

  refresh() {
    for (const refresh of this.#cells) refresh();
    const runs = this.#panes.flatMap((pane) => pane.run ?? []);
    const isIdle = (/** @type {Run} */ { counts, search }) =>
      this.#problem.prunings.some(
        ({ name }, index) => counts?.fired[index] === 0 && !search.without.includes(name),
      );
    this.#footnote.hidden = !runs.some(isIdle);
    this.#stop.hidden = runs.every((run) => run.state !== "running");
    this.element.dataset["state"] = runs.map((run) => run.state).join(" ");
    const failures = this.#panes.flatMap(({ name, run }) =>
      run?.failure ? complaint(run.failure, runs.length > 1 ? `${name}: ` : "") : [],
    );
    fill(this.#verdict, comparison(runs), ...failures);
  }

  /**
   * @param {Pane} pane
   * @param {(pane: Pane, setting: Setting) => void} change
   */
  #methodRow(pane, change) {
    const { method = "", without = [] } = pane.run?.search ?? {};
    const { methods } = this.#problem;
    const names = methods.map(
      ({ name, label }) => /** @type {[string, string]} */ ([name, pick(label)]),
    );
    const choice = menu(`method-${pane.name}`, names, method, (chosen) =>
      change(pane, { method: chosen, without }),
    );
    const label = element(
      "label",
      {},
      element("b", { class: "run-name" }, pane.name),
      element("span", { class: "faint" }, say("Method", "方法")),
      choice,
    );
    const about = methods.find(({ name }) => name === method)?.about;
    return box("", label, about && this.#panes.length === 1 && faint(pick(about)));
  }

  /**
   * @param {number} index
   * @param {(pane: Pane, setting: Setting) => void} change
   */
  #pruningRows(index, change) {
    const pruning = this.#problem.prunings[index];
    if (!pruning) return [];
    const { name, label, about } = pruning;
    const cells = this.#panes.map((pane) => {
      const { method = "", without = [] } = pane.run?.search ?? {};
      const id = `switch-${pane.name}-${name}`;
      const toggle = element("input", {
        id,
        type: "checkbox",
        role: "switch",
        "aria-label": `${pane.name}: ${pick(label)}`,
      });
      toggle.checked = !without.includes(name);
      toggle.onchange = () => {
        const others = without.filter((other) => other !== name);
        change(pane, { method, without: toggle.checked ? others : [...others, name] });
      };
      const fired = element("span", { id: `fired-${pane.name}-${name}`, class: "faint" });
      this.#cells.push(() => {
        const count = pane.run?.counts?.fired[index];
        fill(
          fired,
          !toggle.checked
            ? say("off", "关")
            : count === undefined
              ? "…"
              : count === 0
                ? say("on", "开")
                : figure(count),
        );
      });
      return element("td", {}, element("label", {}, fired, toggle));
    });
    const reason = element("td", { class: "faint", colspan: 3 }, pick(about));
    return [
      element(
        "tr",
        { title: `--without ${name}` },
        element("th", { scope: "row" }, mark(index), ` ${pick(label)}`),
        ...cells,
      ),
      element("tr", { class: "why" }, reason),
    ];
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {(run: Run) => number | undefined} count
   */
  #countRow(id, label, count) {
    const cells = this.#panes.map(({ name, run }) => {
      const cell = element("td", { id: `${id}-${name}` });
      this.#cells.push(() => {
        const value = run && count(run);
        fill(
          cell,
          value === undefined ? "…" : `${run?.state === "done" ? "" : "≥ "}${figure(value)}`,
        );
      });
      return cell;
    });
    return element("tr", { class: id }, element("th", { scope: "row" }, label), ...cells);
  }
}

/** @param {Run[]} runs */
function comparison(runs) {
  const [a, b] = runs.map((run) => (run.state === "done" ? run.counts?.nodes : undefined));
  if (!a || !b) return undefined;
  const [more, fewer] = a > b ? ["A", "B"] : ["B", "A"];
  const ratio = Math.max(a, b) / Math.min(a, b);
  const [times, gap] = [figure(Number(ratio.toPrecision(3))), figure(Math.abs(a - b))];
  const words =
    a === b
      ? say("Both visit as many nodes.", "两者访问的结点数相同。")
      : ratio < 1.1
        ? say(
            `${more} visits ${gap} more than ${fewer}.`,
            `${more} 比 ${fewer} 多访问 ${gap} 个结点。`,
          )
        : say(
            `${more} visits ${times} times as many nodes as ${fewer}.`,
            `${more} 访问的结点数是 ${fewer} 的 ${times} 倍。`,
          );
  return element("p", { class: "notice comparison" }, words);
}
