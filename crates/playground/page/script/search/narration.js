// One sentence on the current step.

import { element } from "page/dom.js";
import { mark } from "page/icons.js";
import { figure, nodes, pick, say } from "page/language.js";
import { Act, NONE, at } from "page/search/history.js";

/** @import { Child } from "page/dom.js" */
/** @import { Watched } from "page/search/pane.js" */

/**
 * @param {Watched} watched
 * @returns {Child[]}
 */
export function narrate(watched) {
  const { history, step } = watched;
  if (history.steps === 0) {
    return [
      say(
        "The answer needs no search: not one node is visited.",
        "这组数据无需搜索，一个结点也没有访问。",
      ),
    ];
  }
  const total = nodes(at(history.nodesBy, step));
  const ending = history.trace.whole
    ? say(`The search ends here, after ${total}.`, `搜索到此结束，共访问 ${total}。`)
    : say("The recording ends here; the search went on.", "记录到此为止，搜索仍在继续。");
  return [...sentence(watched), step === history.steps - 1 && element("b", {}, ` ${ending}`)];
}

/**
 * @param {Watched} watched
 * @returns {Child[]}
 */
function sentence({ history, step, problem }) {
  const { act, subject, detail, times, depth } = history.trace;
  const vertex = at(subject, step);
  const words = history.move(vertex);
  const move = words ? say(`: ${words}.`, `：${words}。`) : say(".", "。");
  const pruning = problem.prunings[at(detail, step)];
  const name = element(
    "b",
    {},
    mark(Math.max(0, at(detail, step))),
    pruning && ` ${pick(pruning.label)} `,
  );
  const why =
    pruning && element("span", { class: "faint" }, ` ${pick(pruning.about)}${say(".", "。")}`);
  const [deep, count] = [depth[vertex], at(times, step)];
  switch (act[step]) {
    case Act.ROUND: {
      const limit = figure(at(detail, step));
      return [
        say(
          `A new round starts from the root, with the limit at ${limit}.`,
          `新一轮从根结点开始，上限为 ${limit}。`,
        ),
      ];
    }
    case Act.QUEUE:
      return [say("Put a state in the queue", "将新状态加入队列"), move];
    case Act.CUT:
      return [name, say("cuts this node.", "剪掉这个结点。"), why];
    case Act.SKIP:
      return [
        name,
        say(
          count > 1 ? `skips here, ${count} times.` : "skips here.",
          count > 1 ? `在此跳过 ${count} 次。` : "在此跳过。",
        ),
        why,
      ];
    case Act.FIRE:
      return [
        name,
        say(
          count > 1 ? `applies, ${count} times.` : "applies.",
          count > 1 ? `生效 ${count} 次。` : "生效。",
        ),
        why,
      ];
    case Act.FOUND:
      return [say("This node is a solution.", "这个结点是一个解。")];
    default:
      if (history.parent[vertex] === NONE)
        return [say("Visit the starting state.", "访问初始状态。")];
      if (history.born[vertex] !== step) {
        return [
          say(`Take a state from the queue, at depth ${deep}`, `从队列中取出深度为 ${deep} 的状态`),
          move,
        ];
      }
      if (hasBacktracked(history, vertex)) {
        return [
          say(
            `Backtrack, and try another move to depth ${deep}`,
            `回溯，换一种走法到达深度 ${deep}`,
          ),
          move,
        ];
      }
      return [say(`Go down to depth ${deep}`, `深入到深度 ${deep}`), move];
  }
}

/**
 * Whether an elder sibling of `vertex` has been visited.
 * @param {Watched["history"]} history
 * @param {number} vertex
 */
function hasBacktracked(history, vertex) {
  let elder = at(history.firstChild, at(history.parent, vertex));
  while (history.isStub(elder)) elder = at(history.nextSibling, elder);
  return elder !== vertex && !history.hasQueue;
}
