// What tool/platform/browser may ask of the page: files, the clipboard, the title and the screen.

import { element, uncover } from "./cover.js";
import { Frames } from "./frames.js";
import { Keyboard } from "./keyboard.js";
import { Mirror } from "./mirror.js";
import { followPointer } from "./pointer.js";
import { codeInAddress, serverHosts, Socket } from "./room.js";
import { folder } from "./site.js";
import { canPause, nextTurn, StoreAroundTasks } from "./tasks.js";

/** @import { Store } from "./store.js" */
/** @import { Bookmark, Module, OldFile, Program, RunTask } from "./tric.js" */

const downloadMs = 60_000;
const betweenBackupsMs = 7 * 24 * 3600 * 1000;

/**
 * A note that may be lost, or refused.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} topic
 * @param {unknown} [value] replaces it
 * @returns {unknown}
 */
function note(where, topic, value) {
  const key = `${folder} ${topic}`;
  try {
    if (value !== undefined) window[where].setItem(key, JSON.stringify(value));
    return JSON.parse(window[where].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export class Page {
  address = location.origin + location.pathname;
  languages = navigator.languages;
  still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /**
   * How many a search may use; 0 where there can be none. WebKitGTK has none even with their
   * headers. Each has a table of its own, and a tablet has little memory.
   */
  threads =
    crossOriginIsolated && "SharedArrayBuffer" in globalThis
      ? Math.min(navigator.hardwareConcurrency, matchMedia("(pointer: coarse)").matches ? 2 : 4)
      : 0;
  freezes = this.threads === 0 && !canPause;
  nextTurn = nextTurn;
  maxFileBytes = 0;
  /** @type {RunTask} */
  runTask = () => null;
  socket = new Socket((kind, text) => {
    this.#program.heard(kind, text);
    this.wake();
  });

  // None of the methods below is called before run() has set these.
  #module = /** @type {Module} */ ({});
  #program = /** @type {Program} */ ({});
  /** @type {Frames | undefined} */
  #frames;
  #started = () => {};
  #unsaved = false;
  /** @type {{ opening: number, stored: boolean } | undefined} the table, once the address's link was followed */
  #linked;
  #stored;
  /** A host that is out of reach can't say so, but then its guest has been here before. */
  #hosted = serverHosts().then((hosts) => hosts ?? (codeInAddress() !== null || this.lastVisit() !== ""));

  /**
   * @param {Store | null} store
   * @param {OldFile[]} oldFiles
   */
  constructor(store, oldFiles) {
    this.#stored = store;
    this.store = store && this.freezes ? new StoreAroundTasks(store) : store;
    this.oldFiles = oldFiles;
  }

  /**
   * @param {Module} module
   * @returns {Promise<void>} once the table is shown
   */
  async run(module) {
    this.#module = module;
    const program = (this.#program = new module.Program());
    await this.#stored?.follow((change, replaced) => {
      program.takeStored(change, replaced);
    });
    await new Promise((resolve) => {
      this.#started = () => {
        resolve(null);
      };
      program.start();
    });
    const frames = (this.#frames = new Frames(program));
    const mirror = new Mirror(program, frames.wake);
    this.#takeInput(frames, mirror);
    this.#takeFiles(mirror);
    // The first frame may lay the table anew for a phone, so a link comes after it.
    frames.draw();
    void this.#enterRoom(!this.#keepPlace());
    frames.draw();
    uncover();
    globalThis.tric = program;
  }

  ready() {
    this.#started();
  }

  wake() {
    this.#frames?.wake();
  }

  stop() {
    this.#frames?.stop();
  }

  /**
   * @param {number} task
   * @param {number} delayMs
   */
  async startTask(task, delayMs) {
    await (delayMs > 0 ? new Promise((resolve) => setTimeout(resolve, delayMs)) : nextTurn());
    try {
      if (this.store instanceof StoreAroundTasks) {
        const stored = await this.store.around(() => {
          this.#frames?.hold("storing");
          return this.runTask(task, false);
        });
        this.#frames?.release("storing");
        if (!stored && this.#frames) this.#refused("store");
      } else {
        await this.runTask(task, canPause);
      }
    } catch (fault) {
      this.stop();
      throw fault;
    }
  }

  /** Asks the browser never to clear the store. If it will not promise, a backup is due each week. */
  async protectStore() {
    const promised = isSecureContext && (await navigator.storage.persist().catch(() => false));
    if (promised || Date.now() - Number(note("localStorage", "backup")) < betweenBackupsMs) return;
    this.#program.backupIsDue();
    this.wake();
  }

  async startAfresh() {
    if ((await this.#stored?.startAfresh()) === "done") this.#program.startedAfresh();
    else this.#refused("store");
  }

  /**
   * What a guest needs to return to its seat.
   * @param {string} [text] replaces it
   */
  lastVisit(text) {
    // A browser that refuses the one may still allow the other, which outlasts a reload.
    const kept = note("localStorage", "visit", text) ?? note("sessionStorage", "visit", text);
    return typeof kept === "string" ? kept : "";
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /**
   * Presenting works without it, as on an iPhone.
   * @param {boolean} on
   */
  fillScreen(on) {
    if (!document.fullscreenEnabled || on === (document.fullscreenElement !== null)) return;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
  }

  pickFile() {
    element("input").value = "";
    element("input").click();
  }

  /** @param {string} name */
  download(name) {
    const file = new Blob([this.#module.FS.readFile(name)], { type: "application/octet-stream" });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    if (name === "matches.db") note("localStorage", "backup", Date.now());
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, downloadMs);
  }

  async readClipboard() {
    try {
      this.#program.paste(await navigator.clipboard.readText());
      this.wake();
    } catch {
      this.#refused("paste");
    }
  }

  /** @param {string} text */
  async writeClipboard(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A frame or plain HTTP has only the old way.
      const copy = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", copy);
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      if (!document.execCommand("copy")) this.#refused("copy");
      document.removeEventListener("copy", copy);
    }
  }

  /** @param {Parameters<Program["refused"]>[0]} what */
  #refused(what) {
    this.#program.refused(what);
    this.wake();
  }

  /** @param {boolean} shown whether to go there at once */
  async #enterRoom(shown) {
    const code = codeInAddress();
    if (!(await this.#hosted)) return;
    this.#program.enterRoom(code ?? "", shown && (code !== null || !location.hash));
    this.wake();
  }

  /**
   * A tab that is reloaded, or that the browser has put away, comes back to where it was.
   * @returns {boolean} whether this one has
   */
  #keepPlace() {
    const left = /** @type {Bookmark & { hash: string } | null} */ (note("sessionStorage", "place"));
    const returns = left?.hash === location.hash;
    if (returns) this.#program.returnTo(left, location.hash);
    else this.#followLink();
    this.#linked = undefined;
    const leave = () => note("sessionStorage", "place", { ...this.#program.bookmark(), hash: location.hash });
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", leave);
    return returns;
  }

  #followLink() {
    this.#linked = undefined;
    if (location.hash) this.#program.follow(location.hash);
    this.wake();
  }

  /**
   * @param {Frames} frames
   * @param {Mirror} mirror
   */
  #takeInput(frames, mirror) {
    const program = this.#program;
    const keyboard = new Keyboard(program, mirror, frames.wake);
    followPointer(program, frames.wake);
    frames.onframe = ({ typing, unsaved, opening, stored, language, tree }) => {
      if (document.documentElement.lang !== language) document.documentElement.lang = language;
      if (tree) mirror.show(tree);
      keyboard.setTyping(typing && !mirror.inUse, mirror.focusedLabel);
      this.#unsaved = unsaved;
      // The address must not lead back to the link once its match is stored, or off the table.
      this.#linked ??= { opening, stored };
      const moved = this.#linked.opening !== opening || this.#linked.stored !== stored;
      if (moved && location.hash && codeInAddress() === null) {
        history.replaceState(null, "", location.pathname + location.search);
      }
    };
    // Safari opens its keyboard, its clipboard and its file picker only during the tap itself.
    element("canvas").addEventListener("touchend", () => {
      for (let count = 0; count < 4 && program.behind(); ++count) frames.draw();
      frames.draw();
      keyboard.show();
    });
    addEventListener("hashchange", () => {
      if (codeInAddress() === null) this.#followLink();
      else void this.#enterRoom(true);
    });
    // The browser keeps the Escape that ends a full screen.
    addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) program.stopPresenting();
      frames.wake();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved || this.#stored?.ahead) event.preventDefault();
    });
  }

  /** @param {Mirror} mirror */
  #takeFiles(mirror) {
    const drop = (/** @type {string[]} */ names) => {
      this.#program.drop(names);
    };
    /**
     * @param {Event} event
     * @param {DataTransfer | null} data
     */
    const take = (event, data) => {
      event.preventDefault();
      if (data?.files.length) void this.#copyIn([...data.files], drop);
      else this.#program.paste(data?.getData("text/plain") ?? "");
      this.wake();
    };
    document.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    document.addEventListener("drop", (event) => {
      take(event, event.dataTransfer);
    });
    document.addEventListener("paste", (event) => {
      if (!mirror.isField(event.target)) take(event, event.clipboardData);
    });
    element("input").addEventListener("change", () => {
      void this.#copyIn([...(element("input").files ?? [])], ([name]) => {
        if (name) this.#program.picked(name);
      });
    });
  }

  /**
   * @param {File[]} files
   * @param {(names: string[]) => void} use
   */
  async #copyIn(files, use) {
    /** @type {string[]} */
    const names = [];
    for (const file of files) {
      // Files from different folders may have the same name.
      const name = names.includes(file.name) ? `${String(names.length)} ${file.name}` : file.name;
      try {
        if (file.size > this.maxFileBytes) throw new RangeError(name);
        this.#module.FS.writeFile(name, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      } catch {
        this.#refused("file");
        return;
      }
      names.push(name);
    }
    use(names);
    this.wake();
  }
}
