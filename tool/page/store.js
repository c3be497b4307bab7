// What the page keeps in IndexedDB: the blocks of SQLite's file, and the user's other files.
// storage/blocks/block_store.hpp says what lock, unlock, fetch and store must do.

/** @import { Change, KeptFile, Outcome } from "./tric.js" */

/**
 * `version` counts the commits, and each block bears that of its last. `origin` is the version at
 * which the whole database was last replaced.
 * @typedef {{ origin: number, version: number, size: number }} Head
 */

const lockPatienceMs = 100;

/**
 * @param {IDBRequest} request
 * @returns {Promise<unknown>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error());
    };
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<Head>}
 */
async function headIn(transaction) {
  const request = transaction.objectStore("head").get(0);
  const head = /** @type {Head | undefined} */ (await result(request));
  return head ?? { origin: 0, version: 0, size: 0 };
}

/**
 * @param {unknown} error
 * @returns {Outcome}
 */
function outcomeOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

export class Store {
  /** Another tab has written. */
  onnews = () => {};

  #db;
  #channel;
  /** @type {Head | undefined} what the program has */
  #head;
  #release = () => {};

  /**
   * @param {string} name
   * @returns {Promise<Store | null>} null if the browser refuses
   */
  static async open(name) {
    try {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => {
        const db = request.result;
        db.createObjectStore("head");
        db.createObjectStore("blocks", { keyPath: "offset" }).createIndex("version", "version");
        db.createObjectStore("files", { keyPath: "name" });
      };
      return new Store(/** @type {IDBDatabase} */ (await result(request)));
    } catch (refusal) {
      console.warn(refusal);
      return null;
    }
  }

  /** @param {IDBDatabase} db */
  constructor(db) {
    this.#db = db;
    this.#channel = new BroadcastChannel(db.name);
    this.#channel.onmessage = () => {
      this.onnews();
    };
  }

  /** @returns {Promise<Outcome>} */
  lock() {
    return new Promise((resolve) => {
      const waiting = new AbortController();
      const timer = setTimeout(() => {
        waiting.abort();
      }, lockPatienceMs);
      const hold = () =>
        new Promise((release) => {
          clearTimeout(timer);
          this.#release = () => {
            release(null);
          };
          resolve("done");
        });
      navigator.locks
        .request(this.#db.name, { signal: waiting.signal }, hold)
        .catch((/** @type {unknown} */ error) => {
          resolve(waiting.signal.aborted ? "busy" : outcomeOf(error));
        });
    });
  }

  unlock() {
    this.#release();
  }

  /** @returns {Promise<Change | Outcome>} */
  async fetch() {
    try {
      const transaction = this.#db.transaction(["head", "blocks"]);
      const head = await headIn(transaction);
      const known = this.#head ?? { ...head, version: 0 };
      // The ids that the program holds mean nothing in another database.
      if (head.origin !== known.origin) {
        location.reload();
        return "refused";
      }
      const newer = IDBKeyRange.lowerBound(known.version, true);
      const request = transaction.objectStore("blocks").index("version").getAll(newer);
      const blocks = /** @type {Change["blocks"]} */ (await result(request));
      this.#head = head;
      return { size: head.size, blocks };
    } catch (error) {
      return outcomeOf(error);
    }
  }

  /**
   * @param {Change} change
   * @returns {Promise<Outcome>}
   */
  async store(change) {
    const known = this.#head;
    if (!known) return "refused";
    const next = { ...known, version: known.version + 1, size: change.size };
    const outcome = await this.#commit(change, (head) => {
      if (head.version !== known.version) throw new Error("written without the lock");
      return next;
    });
    if (outcome === "done") this.#head = next;
    return outcome;
  }

  /**
   * @param {Change} whole
   * @returns {Promise<Outcome>}
   */
  async replace(whole) {
    const outcome = await navigator.locks.request(this.#db.name, () =>
      this.#commit(whole, ({ version }) => ({
        origin: version + 1,
        version: version + 1,
        size: whole.size,
      })),
    );
    if (outcome === "done") location.reload();
    return outcome;
  }

  /** @returns {Promise<KeptFile[]>} */
  files() {
    const request = this.#db.transaction("files").objectStore("files").getAll();
    return /** @type {Promise<KeptFile[]>} */ (result(request));
  }

  /**
   * @param {string} name
   * @param {Uint8Array | null} bytes null removes it
   * @returns {Promise<Outcome>}
   */
  keepFile(name, bytes) {
    return this.#write(["files"], async (transaction) => {
      const files = transaction.objectStore("files");
      await (bytes ? result(files.put({ name, bytes })) : result(files.delete(name)));
    });
  }

  /**
   * @param {Change} change
   * @param {(head: Head) => Head} advance
   * @returns {Promise<Outcome>}
   */
  async #commit(change, advance) {
    const outcome = await this.#write(["head", "blocks"], async (transaction) => {
      const head = advance(await headIn(transaction));
      const blocks = transaction.objectStore("blocks");
      blocks.delete(IDBKeyRange.lowerBound(head.size));
      for (const block of change.blocks) blocks.put({ ...block, version: head.version });
      transaction.objectStore("head").put(head, 0);
    });
    if (outcome === "done") this.#channel.postMessage(null);
    return outcome;
  }

  /**
   * @param {string[]} stores
   * @param {(transaction: IDBTransaction) => Promise<void>} work is stored whole, or not at all
   * @returns {Promise<Outcome>}
   */
  #write(stores, work) {
    return /** @type {Promise<Outcome>} */ (
      new Promise((resolve, reject) => {
        const transaction = this.#db.transaction(stores, "readwrite");
        transaction.oncomplete = () => {
          resolve("done");
        };
        transaction.onabort = () => {
          reject(transaction.error ?? new Error());
        };
        work(transaction).catch((/** @type {unknown} */ error) => {
          reject(error instanceof Error ? error : new Error());
          if (!transaction.error) transaction.abort();
        });
      })
    ).catch(outcomeOf);
  }
}
