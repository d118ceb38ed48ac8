// Chromium, with the page that $PLAYGROUND names opened from disk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { Calls } from "page/wire.js" */

export const ADDRESS = pathToFileURL(process.env["PLAYGROUND"] ?? "playground.html").href;

export const browser = await chromium.launch({
  executablePath: process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
});

/**
 * Runs `work` on a fresh page, which must raise no error and load nothing.
 * @template Result
 * @param {BrowserContextOptions} options
 * @param {(page: Page) => Promise<Result>} work
 */
export async function withPage(options, work) {
  const page = await browser.newPage({ reducedMotion: "reduce", offline: true, ...options });
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(ADDRESS) && !/^(data|blob):/.test(url)) troubles.push(`loads ${url}`);
  });
  try {
    const result = await work(page);
    assert.deepEqual(troubles, []);
    return result;
  } finally {
    await page.close();
  }
}

/**
 * @param {Page} page
 * @param {Record<string, string>} address
 */
export async function visit(page, address) {
  await page.evaluate(() => document.querySelector("main")?.remove());
  // The same address twice would be no change.
  await page.evaluate(() => location.hash && history.replaceState(null, "", "#away"));
  await page.goto(`${ADDRESS}#${new URLSearchParams(address)}`);
  await page.waitForSelector("main");
}

/**
 * Asks the page's WebAssembly, as the page itself does.
 * @template {keyof Calls} Call
 * @param {Page} page
 * @param {Call} call
 * @param {Calls[Call]["request"]} request
 * @returns {Promise<Calls[Call]["reply"]>}
 */
export function ask(page, call, request) {
  return page.evaluate(`import("page/engine.js").then(({ Engine }) =>
    (window.checked ??= new Engine(new AbortController().signal)).ask("${call}", ${JSON.stringify(request)}))`);
}

/**
 * Waits until no search runs.
 * @param {Page} page
 */
export function settled(page) {
  return page.waitForSelector('[data-state]:not([data-state~="running"])');
}

/**
 * The first number in an element's text.
 * @param {Page} page
 * @param {string} selector
 */
export async function numberIn(page, selector) {
  const text = await page.innerText(selector);
  return Number(text.match(/\d[\d,]*/)?.[0].replaceAll(",", ""));
}

/**
 * What a canvas shows, once it shows anything and has come to rest.
 * @param {Page} page
 * @param {string} selector
 */
export async function painting(page, selector) {
  const look = () =>
    page.locator(selector).evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
      const blank = Object.assign(document.createElement("canvas"), {
        width: canvas.width,
        height: canvas.height,
      });
      return canvas.toDataURL() === blank.toDataURL() ? "" : canvas.toDataURL();
    });
  for (let [tries, before] = [0, ""]; tries < 200; tries++) {
    await page.waitForTimeout(50);
    const now = await look();
    if (now && now === before) return now;
    before = now;
  }
  assert.fail(`${selector} stays blank, or never rests`);
}
