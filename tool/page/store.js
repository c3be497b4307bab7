// The blocks of SQLite's file, in IndexedDB. storage/blocks/block_store.hpp says what lock, unlock
// and store must do. The lock is an open transaction: the browser runs only one that writes.

/** @import { Change, OldFile, Outcome } from "./tric.js" */

/**
 * `version` rises with each commit, and each block bears that of its last. `origin` tells one
 * database from another that has taken its place.
 * @typedef {{ origin: number, version: number, size: number }} Head
 */

/** @type {Head} */
const nothing = { origin: 0, version: 0, size: 0 };
const lockPatienceMs = 1000;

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

/** @param {IDBTransaction} transaction */
async function headIn(transaction) {
  const request = transaction.objectStore("head").get(0);
  return /** @type {Head | undefined} */ (await result(request)) ?? nothing;
}

/**
 * @param {unknown} error
 * @returns {Outcome}
 */
function outcomeOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

/** A transaction that stays open until it is told what to write. */
class Lock {
  /** @type {((transaction: IDBTransaction) => void) | undefined} */
  #last;
  /** @type {Promise<Outcome>} */
  #ended;

  /** @param {IDBTransaction} transaction one that is active */
  constructor(transaction) {
    this.#ended = new Promise((resolve) => {
      transaction.oncomplete = () => {
        resolve("done");
      };
      transaction.onabort = () => {
        resolve(outcomeOf(transaction.error));
      };
      // It would end as soon as it had no request left.
      const keepOpen = () => {
        try {
          if (this.#last) this.#last(transaction);
          else transaction.objectStore("head").count().onsuccess = keepOpen;
        } catch (error) {
          resolve(outcomeOf(error));
          transaction.abort();
        }
      };
      keepOpen();
    });
  }

  /** @param {(transaction: IDBTransaction) => void} write */
  end(write) {
    this.#last = write;
    return this.#ended;
  }
}

export class Store {
  /** The browser has cleared the store, so the next change must bring all of the program's copy. */
  emptied = false;
  /** The program's copy has changes that are not stored, and so can take no others. */
  ahead = false;

  #name;
  #channel;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** What the program's copy was made from. */
  #known = nothing;
  /** @type {Lock | undefined} */
  #lock;
  /** @type {(change: Change, replaced: boolean) => void} */
  #apply = () => {};

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#channel = new BroadcastChannel(name);
  }

  /** The database's size, and the files that version 1.1 kept beside it. Rejects if refused. */
  survey() {
    return this.#begin("readonly", async (transaction) => ({
      size: (await headIn(transaction)).size,
      oldFiles: /** @type {OldFile[]} */ (await result(transaction.objectStore("files").getAll())),
    }));
  }

  /**
   * Tells of all that is stored, and from then on of what other tabs store.
   * @param {(change: Change, replaced: boolean) => void} apply
   */
  async follow(apply) {
    this.#apply = apply;
    const refresh = () => this.#begin("readonly", (transaction) => this.#catchUp(transaction));
    this.#channel.onmessage = () => void refresh().catch(console.warn);
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) refresh().catch(console.warn);
    });
    await refresh();
  }

  /** @returns {Promise<Outcome>} */
  lock() {
    return new Promise((resolve) => {
      let wanted = true;
      const timer = setTimeout(() => {
        wanted = false;
        resolve("busy");
      }, lockPatienceMs);
      this.#begin("readwrite", async (transaction) => {
        await this.#catchUp(transaction);
        clearTimeout(timer);
        // A writer whose transaction was aborted has yet to find that out.
        if (this.#lock) resolve("busy");
        else if (wanted) this.#lock = new Lock(transaction);
        resolve("done");
      }).catch((/** @type {unknown} */ error) => {
        resolve(outcomeOf(error));
      });
    });
  }

  async unlock() {
    await this.#end(() => {});
  }

  /**
   * @param {Change[]} changes
   * @returns {Promise<Outcome>}
   */
  store(...changes) {
    return this.#commit(changes, this.#known === nothing);
  }

  /**
   * Puts an empty database in this one's place, for every tab.
   * @returns {Promise<Outcome>}
   */
  async startAfresh() {
    const empty = { size: 0, blocks: [] };
    let outcome = await this.lock();
    if (outcome === "done") outcome = await this.#commit([empty], true);
    if (outcome === "done") this.#apply(empty, true);
    return outcome;
  }

  /**
   * @param {Change[]} changes
   * @param {boolean} isNew
   * @returns {Promise<Outcome>}
   */
  async #commit(changes, isNew) {
    // By the clock, so that blocks which are put back after a clearing are news to every tab.
    const version = Math.max(this.#known.version + 1, Date.now());
    const head = { origin: isNew ? version : this.#known.origin, version, size: changes.at(-1)?.size ?? 0 };
    const outcome = await this.#end((transaction) => {
      const blocks = transaction.objectStore("blocks");
      for (const block of changes.flatMap((change) => change.blocks)) blocks.put({ ...block, version });
      blocks.delete(IDBKeyRange.lowerBound(head.size));
      transaction.objectStore("head").put(head, 0);
    });
    if (outcome !== "done") return outcome;
    this.#known = head;
    this.emptied = false;
    this.#channel.postMessage(null);
    return outcome;
  }

  /**
   * @param {(transaction: IDBTransaction) => void} write
   * @returns {Promise<Outcome>}
   */
  #end(write) {
    const lock = this.#lock;
    this.#lock = undefined;
    return lock?.end(write) ?? Promise.resolve("refused");
  }

  /** @param {IDBTransaction} transaction */
  async #catchUp(transaction) {
    const head = await headIn(transaction);
    const known = this.#known;
    if (head.version === known.version && head.origin === known.origin) return;
    if (this.emptied && head === nothing) return;
    if (this.ahead) throw new Error("The store has changed under changes that it lacks");
    this.emptied = head === nothing;
    if (this.emptied) return;
    const replaced = known !== nothing && head.origin !== known.origin;
    const newer = IDBKeyRange.lowerBound(replaced ? 0 : known.version, true);
    const request = transaction.objectStore("blocks").index("version").getAll(newer);
    const blocks = /** @type {Change["blocks"]} */ (await result(request));
    // Another reading may have overtaken this one.
    if (this.#known !== known) return;
    this.#known = head;
    this.#apply({ size: head.size, blocks }, replaced);
  }

  /**
   * A browser may close the connection at any time, and does not always say so. So a failure is
   * tried once more, on a new one.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(transaction: IDBTransaction) => Promise<T>} read
   * @returns {Promise<T>}
   */
  async #begin(mode, read) {
    const attempt = async () => {
      const connection = (this.#connection ??= this.#connect());
      try {
        const db = await connection;
        return await read(db.transaction(["head", "blocks", "files"], mode, { durability: "strict" }));
      } catch (error) {
        if (this.#connection === connection) this.#connection = undefined;
        (await connection).close();
        throw error;
      }
    };
    return attempt().catch(attempt);
  }

  async #connect() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      const db = request.result;
      db.createObjectStore("head");
      db.createObjectStore("blocks", { keyPath: "offset" }).createIndex("version", "version");
      db.createObjectStore("files", { keyPath: "name" });
    };
    const db = /** @type {IDBDatabase} */ (await result(request));
    db.onversionchange = () => {
      db.close();
    };
    return db;
  }
}
