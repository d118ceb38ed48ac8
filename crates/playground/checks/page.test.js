// What the page does alike for every problem.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";

import { ADDRESS, browser, numberIn, painting, settled, visit, withPage } from "./browser.js";
import { run, stats } from "./terminal.js";

const KNIGHTS = { problem: "knight-spirit" };
/** Some hundred million nodes. */
const ENDLESS = { ...KNIGHTS, without: "estimate,no-undo,parity", shape: "exact", size: "15" };

after(() => browser.close());

test("the file is at most 3 MB", () => {
  assert.ok(statSync(new URL(ADDRESS)).size <= 3e6);
});

test("one click on the first screen sets something moving", () =>
  withPage({ reducedMotion: "no-preference" }, async (page) => {
    await visit(page, {});
    await painting(page, ".problem:last-child canvas");
    await page.click(".problem");
    await page.waitForFunction(
      () => Number(document.querySelector("#scrubber")?.getAttribute("max")) > 0,
    );
    await page.waitForFunction(() =>
      /^[2-9]/.test(document.querySelector(".progress")?.textContent ?? ""),
    );
    await page.goBack();
    await page.waitForSelector(".problems");
  }));

test("the language and the colours follow the browser, and the switches", () =>
  withPage({ locale: "zh-CN", colorScheme: "dark" }, async (page) => {
    await visit(page, KNIGHTS);
    await settled(page);
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    assert.doesNotMatch(await page.innerText(".side"), /[a-z]{3}/);
    await page.click("#theme");
    await page.click("#language");
    assert.equal(await page.getAttribute("html", "data-theme"), "light");
    assert.equal(await page.innerText("h1"), "Knight Spirit");
  }));

test("the keys step, find cuts, choose nodes and fold them", () =>
  withPage({}, async (page) => {
    await visit(page, KNIGHTS);
    await settled(page);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    assert.equal(await page.inputValue("#scrubber"), "1");
    await page.keyboard.press("End");
    await page.focus(".pane canvas");
    await page.keyboard.press("ArrowUp");
    await page.waitForSelector(".facts dd:text-is('10')");
    assert.match(
      await page.innerText(".facts"),
      /Move\s+\(\d, \d\) → \(\d, \d\)\s+Bound\s+at least 11/,
    );
    const open = await painting(page, ".pane canvas");
    await page.keyboard.press("Enter");
    const folded = await painting(page, ".pane canvas");
    await page.keyboard.press("+");
    assert.equal(new Set([open, folded, await painting(page, ".pane canvas")]).size, 3);
    await page.keyboard.press("Home");
    while (!(await page.innerText(".narration")).includes("cuts this node"))
      await page.keyboard.press("c");
    assert.match(await page.innerText(".reason .code"), /misplaced/);
  }));

test("a copied link brings back the input, both runs and the step", () =>
  withPage({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await visit(page, { ...KNIGHTS, tab: "input", example: "sample" });
    await page.waitForSelector("#reading .good");
    const before = await page.inputValue("#text");
    await page.focus("#board");
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => location.hash.includes("input="));
    const input = await page.inputValue("#text");
    assert.notEqual(input, before);

    await page.click("#tab-watch");
    await page.click("#switch-A-parity");
    await page.click("#compare");
    await settled(page);
    await page.click("#next-cut");
    await page.click("#forward");
    await page.click("#share");
    const shown = await page.innerText(".watch");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await withPage({}, async (other) => {
      await other.goto(link);
      await settled(other);
      assert.equal(await other.innerText(".narration"), await page.innerText(".narration"), shown);
      const totals = [["--without", "parity"], []].map((options) =>
        Number(stats(KNIGHTS.problem, options, input, 1e8)?.get("total")),
      );
      assert.deepEqual(
        [await numberIn(other, "#nodes-A"), await numberIn(other, "#nodes-B")],
        totals,
      );
    });
  }));

test("bad input gets the terminal's message at its line, and stays text", () =>
  withPage({}, async (page) => {
    const input = "1\n11111\n01111\n<img/src=x>\n";
    await visit(page, { ...KNIGHTS, tab: "input" });
    await page.setInputFiles("#open-input-file", {
      name: "a.in",
      mimeType: "text/plain",
      buffer: Buffer.from(input),
    });
    const message = (await page.innerText("#reading .bad")).trim();
    assert.equal(`knight-spirit: ${message}\n`, run("solve", KNIGHTS.problem, [], input).stderr);
    assert.equal(await page.getAttribute(".blamed", "data-line"), "4");
    await page.click("#language");
    assert.match(await page.innerText("#reading .bad"), /第 4 行：应为/);

    const markup = "<img/src=x>";
    for (const address of [
      { problem: markup },
      { ...KNIGHTS, shape: markup },
      { ...KNIGHTS, shape: "random", seed: markup },
    ]) {
      await visit(page, address);
      assert.ok((await page.innerText(".notice.bad")).includes(markup));
    }
    await visit(page, {
      problem: "string-transform",
      tab: "solve",
      input: `a ${markup}\na ${markup}\n`,
    });
    await page.waitForSelector(".moves");
    assert.equal(await page.locator("img").count(), 0);
  }));

test("past the recorded nodes it counts on and says so, until Stop", () =>
  withPage({}, async (page) => {
    await visit(page, ENDLESS);
    await page.waitForSelector(".pane-note:has-text('first 100,000 nodes')");
    await page.waitForSelector("#nodes-A:text-matches(',.*,')");
    await page.click("#stop");
    await page.waitForSelector('[data-state="stopped"]');
    await page.click("#last");
    assert.equal(await numberIn(page, ".progress"), 100_000);
    await page.waitForSelector(".inspector h2:text-is('Node 100,000')");
  }));

test("a search that runs out of memory says so, and keeps the input", () =>
  withPage({}, async (page) => {
    const rules = [..."cdefgh"].map((letter) => `a ${`a${letter}`.repeat(32)}\n`);
    const input = `a b\n${rules.join("")}`;
    await visit(page, { problem: "string-transform", without: "two-ends", input });
    await page.waitForSelector(".side .bad:has-text('memory')");
    await page.click("#tab-input");
    assert.equal(await page.inputValue("#text"), input);
  }));

test("so does one that runs out of stack, and the next search works", () =>
  withPage({}, async (page) => {
    await visit(page, {});
    // No input takes our solvers that deep here, so one search gets a `serve` that calls itself.
    await page.evaluate(() => {
      const named = (/** @type {string} */ name) => [
        name.length,
        ...new TextEncoder().encode(name),
      ];
      const sections = {
        1: [2, 0x60, 1, 0x7f, 1, 0x7f, 0x60, 0, 0],
        3: [2, 0, 1],
        5: [1, 0, 1],
        7: [3, ...named("memory"), 2, 0, ...named("reserve"), 0, 0, ...named("serve"), 0, 1],
        10: [2, 4, 0, 0x41, 0, 0x0b, 4, 0, 0x10, 1, 0x0b],
      };
      const body = Object.entries(sections).flatMap(([id, bytes]) => [
        Number(id),
        bytes.length,
        ...bytes,
      ]);
      const module = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...body));
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (
        /** @type {{ request: { call: string, without: string[] } }} */ message,
      ) {
        const isChosen = message.request.call === "record" && message.request.without.length > 0;
        postMessage.call(this, isChosen ? { ...message, module } : message);
      };
    });
    await visit(page, { ...KNIGHTS, without: "parity" });
    await page.waitForSelector(".pane .bad:has-text('stack')");
    await page.click("#switch-A-parity");
    await page.waitForSelector('[data-state="done"]');
  }));

test("a usual mistake is named, and the tests and the code can be taken away", () =>
  withPage({}, async (page) => {
    await visit(page, { ...KNIGHTS, tab: "check", shape: "solved" });
    const cases = await numberIn(page, "#their-input");
    await page.fill("#their-output", "2\n".repeat(cases));
    await page.click("#judge");
    assert.match(await page.innerText("#mistakes"), /limit-from-one/);

    const saved = async (/** @type {string} */ button) => {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
      return readFileSync(await download.path(), "latin1");
    };
    assert.equal(
      await saved("#save-code"),
      readFileSync(new URL("../../knight-spirit/textbook.cpp", import.meta.url), "latin1"),
    );
    assert.match(await saved("#tests"), /^PK[^]*\.in[^]*\.out/);
  }));

test("nothing is wider than a phone", () =>
  withPage(
    { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    async (page) => {
      for (const tab of ["read", "input", "solve", "watch", "check"]) {
        await visit(page, { problem: "sticks", shape: "random", tab, without2: "" });
        await page.waitForSelector(".tab-body .card");
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), tab);
      }
    },
  ));
