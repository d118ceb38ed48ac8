// Every problem in the browser, against the terminal.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { ask, browser, numberIn, painting, settled, visit, withPage } from "./browser.js";
import { run, stats, storedInputs } from "./terminal.js";

/** @import { Page } from "playwright-core" */
/** @import { Problem } from "page/wire.js" */

/** A search of more nodes is compared on a smaller input. */
const BUDGET = 500_000;
/** A shape whose usual size is larger makes megabytes, so it is compared at its least. */
const LARGE = 300;
const SEED = "18446744073709551557";

after(() => browser.close());

const PARTS = {
  "is read, solved, checked and watched": tour,
  "counts as --stats does": count,
  "generates and answers as the terminal does": generate,
};

for (const [title, part] of Object.entries(PARTS)) {
  test(`every problem ${title}`, (context) =>
    withPage({}, async (page) => {
      await visit(page, {});
      for (const problem of await ask(page, "problems", {})) {
        await context.test(`${problem.name} ${title}`, () => part(page, problem));
      }
    }));
}

/**
 * @param {Page} page
 * @param {Problem} problem
 */
async function tour(page, { name, sample, brushes, prunings }) {
  await visit(page, { problem: name, tab: "read", example: "sample" });
  assert.match(await page.innerText(".statement"), /Input[^]*Output[^]*Example/);
  await page.click("#language");
  assert.match(await page.innerText(".statement"), /输入格式[^]*输出格式[^]*样例/);
  await painting(page, "canvas[data-shows]:not([data-shows=nothing])");

  await page.click("#tab-solve");
  const answer = run("solve", name, [], sample).stdout;
  assert.equal(await page.textContent("#output"), answer);
  const start = await painting(page, ".screen canvas");
  await page.keyboard.press("End");
  assert.notEqual(await painting(page, ".screen canvas"), start, "the film stands still");

  await page.click("#tab-check");
  await page.fill("#their-output", answer.replaceAll("\n", " \r\n"));
  await page.click("#judge");
  await page.waitForSelector("#verdict .good");
  await page.fill("#their-output", `9${answer}`);
  await page.click("#judge");
  await page.waitForSelector("#verdict .bad");

  await page.click("#tab-input");
  await page.waitForSelector("#reading .good");
  assert.equal(await page.locator("[id^=brush-]").count(), brushes.length);

  await visit(page, { problem: name });
  await settled(page);
  const root = await painting(page, ".pane canvas");
  if (await page.isEnabled("#next-cut")) {
    await page.click("#next-cut");
    const told = await page.innerText(".narration");
    assert.ok(
      prunings.some(({ about }) => told.includes(about.en)),
      told,
    );
  }
  await page.click("#last");
  assert.notEqual(await painting(page, ".pane canvas"), root, "the search does not grow");
  await painting(page, ".inspector canvas");
}

/**
 * Each method, and each pruning off, in one of the two panes.
 * @param {Page} page
 * @param {Problem} problem
 */
async function count(page, { name, methods, prunings, lesson, sample }) {
  const usual = methods[0]?.name ?? "";
  const settings = [
    ...methods.map((method) => ({ method: method.name, without: "" })),
    ...prunings.map((pruning) => ({ method: usual, without: pruning.name })),
  ];
  const tiny = run("generate", name, []).stdout;
  let compared = 0;
  for (const { method, without } of settings) {
    const options = ["--method", method, ...(without ? ["--without", without] : [])];
    for (const input of [lesson, sample, tiny]) {
      const rows = stats(name, options, input, BUDGET);
      if (!rows) continue;
      await visit(page, { problem: name, input, method, without });
      await settled(page);
      const told = `with ${options.join(" ")}`;
      assert.equal(await numberIn(page, "#nodes-A"), Number(rows.get("total")), told);
      assert.equal(await numberIn(page, "#stored-A"), Number(rows.get("peak stored states")), told);
      for (const pruning of prunings) {
        const fired = await page.innerText(`#fired-A-${pruning.name}`);
        assert.equal(fired.replaceAll(",", ""), rows.get(pruning.name), told);
      }
      if ((await page.locator("#case, .pane-note:not(:empty)").count()) === 0) {
        await page.click("#last");
        assert.equal(await numberIn(page, ".progress"), Number(rows.get("total")), told);
      }
      compared++;
      break;
    }
  }
  assert.ok(2 * compared > settings.length, "most searches were too long to compare");
}

/**
 * @param {Page} page
 * @param {Problem} problem
 */
async function generate(page, { name, shapes, dialects }) {
  await visit(page, { problem: name, tab: "input", shape: shapes[0]?.name ?? "", seed: "7" });
  assert.equal(await page.inputValue("#text"), run("generate", name, ["--seed", "7"]).stdout);

  const inputs = storedInputs(name);
  for (const shape of shapes) {
    for (const dialect of dialects) {
      const size = String(shape.size > LARGE ? shape.least : shape.size);
      const options = ["--shape", shape.name, "--size", size, "--seed", SEED, "--dialect", dialect];
      const { stdout, status } = run("generate", name, options);
      const request = ask(page, "generate", {
        problem: name,
        shape: shape.name,
        size,
        seed: SEED,
        dialect,
      });
      if (status !== 0) await assert.rejects(request, options.join(" "));
      else assert.ok((await request) === stdout, options.join(" "));
      if (status === 0 && stdout.length < 100_000) inputs.push(stdout);
    }
  }
  for (const input of inputs) {
    const { stdout, status } = run("solve", name, ["--seconds", "1"], input);
    if (status !== 0 || stdout === "") continue;
    const { output } = await ask(page, "solve", { problem: name, input, case: 0 });
    assert.equal(output, stdout, input);
  }
}
