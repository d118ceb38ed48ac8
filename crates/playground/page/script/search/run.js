// One run of the classic solver: recorded as far as the page can draw it, then counted to the end.

import { Engine, Failure, Stopped } from "page/engine.js";
import { Gallery } from "page/search/gallery.js";
import { History } from "page/search/history.js";

/** @import { Counts, Search } from "page/wire.js" */

export class Run {
  /** @type {History | undefined} */
  history;
  /** @type {Gallery | undefined} */
  gallery;
  /** So far. @type {Counts | undefined} */
  counts;
  /** @type {"running" | "done" | "stopped" | "failed"} */
  state = "running";
  /** @type {Failure | undefined} */
  failure;
  #closer = new AbortController();
  #searcher;

  /**
   * @param {Search} search
   * @param {(run: Run) => void} onRecorded
   * @param {() => void} onChange
   * @param {AbortSignal} closed
   */
  constructor(search, onRecorded, onChange, closed) {
    const { signal } = this.#closer;
    closed.addEventListener("abort", () => this.close(), { signal });
    this.search = search;
    this.#searcher = new Engine(signal);
    void this.#search(onRecorded, onChange);
  }

  stop() {
    this.#searcher.stop();
  }

  close() {
    this.#closer.abort();
  }

  /**
   * @param {(run: Run) => void} onRecorded
   * @param {() => void} onChange
   */
  async #search(onRecorded, onChange) {
    const hear = (/** @type {Counts} */ counts) => {
      this.counts = counts;
      onChange();
    };
    try {
      this.history = new History(await this.#searcher.ask("record", this.search));
      this.gallery = new Gallery(
        new Engine(this.#closer.signal),
        this.search,
        this.history.trace.state,
      );
      onRecorded(this);
      this.counts = await this.#searcher.ask("count", this.search, hear);
      this.state = "done";
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.state = error instanceof Stopped ? "stopped" : "failed";
      this.failure = error;
    }
    // This gives the search's memory back.
    this.#searcher.stop();
    onChange();
  }
}
