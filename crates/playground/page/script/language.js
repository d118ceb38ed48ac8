// English or Chinese. Every phrase stands beside its translation, so that none can lack one.

/** @import { Words } from "page/wire.js" */

export function inChinese() {
  return document.documentElement.lang.startsWith("zh");
}

/** @param {string | undefined} wanted "en" or "zh". Anything else leaves it to the browser. */
export function setLanguage(wanted) {
  const language = wanted === "en" || wanted === "zh" ? wanted : navigator.language;
  document.documentElement.lang = language.startsWith("zh") ? "zh-Hans" : "en";
}

/**
 * @param {string} english
 * @param {string} chinese
 */
export function say(english, chinese) {
  return inChinese() ? chinese : english;
}

/** @param {Words} words */
export function pick(words) {
  return say(words.en, words.zh);
}

const GROUPED = new Intl.NumberFormat("en");

/** @param {number} count */
export function figure(count) {
  return GROUPED.format(count);
}

/** @param {number} count */
export function nodes(count) {
  return say(`${figure(count)} ${count === 1 ? "node" : "nodes"}`, `${figure(count)} 个结点`);
}
