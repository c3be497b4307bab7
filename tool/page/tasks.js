// Without threads, the program's background work runs as tasks on the page's own.
// tool/platform/browser/page.cpp is the other half.

/** @import { Store } from "./store.js" */
/** @import { Change, Outcome, Pausing, RunTask } from "./tric.js" */

const { Suspending, promising } = /** @type {Partial<Pausing>} */ (/** @type {unknown} */ (WebAssembly));

/** Whether the browser can pause a call of WebAssembly (JSPI). */
export const canPause = promising !== undefined;

/**
 * Once input and frames have had theirs. A timer would be slowed down in a tab out of sight.
 * @returns {Promise<unknown>}
 */
export function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => {
    port1.close();
  });
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<{ instance: WebAssembly.Instance, runTask: RunTask }>}
 */
export async function instantiate(compiled, imports) {
  const { env = {} } = imports;
  if (Suspending) env.tric_pause = new Suspending(env.tric_pause);
  const instance = await WebAssembly.instantiate(compiled, imports);
  const runTask = /** @type {RunTask} */ (instance.exports.tric_run_task);
  return { instance, runTask: promising?.(runTask) ?? runTask };
}

/**
 * The store, for tasks that can't be paused. The lock is taken before each, and what it has written
 * is stored after it. The page draws nothing until then.
 */
export class StoreAroundTasks {
  #store;
  /** @type {Change[]} */
  #unstored = [];
  /** @type {Outcome} */
  #locking = "refused";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get emptied() {
    return this.#store.emptied && this.#unstored.length === 0;
  }

  lock() {
    return this.#locking;
  }

  unlock() {}

  /** @param {Change} change */
  store(change) {
    this.#unstored.push(change);
    return "done";
  }

  /**
   * Changes that can't be stored are tried again before each later task, which fails to write until
   * they are.
   * @param {() => unknown} task
   * @returns {Promise<boolean>} false if this task's own changes were not stored
   */
  around(task) {
    const run = async () => {
      this.#locking = await this.#waitForLock();
      if (this.#locking === "done" && this.#store.ahead) {
        this.#locking = await this.#flush();
        if (this.#locking === "done") this.#locking = await this.#waitForLock();
      }
      task();
      return this.#locking !== "done" || (await this.#flush()) === "done";
    };
    const ended = this.#queue.then(run);
    this.#queue = ended;
    return ended;
  }

  async #waitForLock() {
    for (;;) {
      const outcome = await this.#store.lock();
      if (outcome !== "busy") return outcome;
    }
  }

  /** @returns {Promise<Outcome>} */
  async #flush() {
    if (this.#unstored.length === 0) return this.#store.unlock().then(() => "done");
    this.#store.ahead = true;
    const outcome = await this.#store.store(...this.#unstored);
    if (outcome === "done") this.#unstored = [];
    this.#store.ahead = outcome !== "done";
    return outcome;
  }
}
