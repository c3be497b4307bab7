// What tool/platform/browser may ask of the page: files, the clipboard, the title and the screen.

import { element, uncover } from "./cover.js";
import { Frames } from "./frames.js";
import { Keyboard } from "./keyboard.js";
import { followPointer } from "./pointer.js";

/** @import { Store } from "./store.js" */
/** @import { KeptFile, Module, Program } from "./tric.js" */

const downloadMs = 60_000;

export class Page {
  address = location.origin + location.pathname;
  languages = navigator.languages.join(":");
  still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** 0 where there can be no threads. WebKitGTK has none even with their headers. */
  cores = crossOriginIsolated && "SharedArrayBuffer" in globalThis ? navigator.hardwareConcurrency : 0;

  // None of the methods below is called before run() has set these.
  #module = /** @type {Module} */ ({});
  #program = /** @type {Program} */ ({});
  /** @type {Frames | undefined} */
  #frames;
  #started = () => {};
  #unsaved = false;
  /** @type {number | undefined} the match that the address's link has opened */
  #linked;

  /**
   * @param {Store | null} store
   * @param {KeptFile[]} keptFiles
   */
  constructor(store, keptFiles) {
    this.store = store;
    this.keptFiles = keptFiles;
  }

  /**
   * @param {Module} module
   * @returns {Promise<void>} once the table is shown
   */
  async run(module) {
    this.#module = module;
    const program = (this.#program = new module.Program());
    if (this.store) {
      this.store.onnews = () => {
        program.noteNews();
      };
    }
    await new Promise((resolve) => {
      this.#started = () => {
        resolve(null);
      };
    });
    const frames = (this.#frames = new Frames(program));
    this.#takeInput(frames);
    this.#takeFiles();
    // The first frame may lay the table anew for a phone, so a link comes after it.
    frames.draw();
    this.#followLink();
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
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, downloadMs);
  }

  /**
   * @param {string} name in the data folder
   * @param {string} path of the same file, which may have been removed
   */
  async keepFile(name, path) {
    const { FS } = this.#module;
    const bytes = FS.analyzePath(path).exists ? FS.readFile(path) : null;
    if ((await this.store?.keepFile(name, bytes)) !== "done") this.#refused("keep");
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
      this.#refused("copy");
    }
  }

  /** @param {Parameters<Program["refused"]>[0]} what */
  #refused(what) {
    this.#program.refused(what);
    this.wake();
  }

  #followLink() {
    this.#linked = undefined;
    if (location.hash) this.#program.follow(location.hash);
    this.wake();
  }

  /** @param {Frames} frames */
  #takeInput(frames) {
    const program = this.#program;
    const keyboard = new Keyboard(program, frames.wake);
    followPointer(program, frames.wake);
    frames.onframe = ({ typing, unsaved, opening }) => {
      keyboard.setTyping(typing);
      this.#unsaved = unsaved;
      // Once another match is on the table, a reload should not go back to the link.
      if (location.hash && (this.#linked ??= opening) !== opening) {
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
      this.#followLink();
    });
    // The browser keeps the Escape that ends a full screen.
    addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) program.stopPresenting();
      frames.wake();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved) event.preventDefault();
    });
  }

  #takeFiles() {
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
      take(event, event.clipboardData);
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
        if (file.size > this.#module.maxFileBytes) throw new RangeError(name);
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
