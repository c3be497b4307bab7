// Drives the page as a user would, finding what to press in the program's probe.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { root } from "./host.js";

/** @import { BrowserContext, Page } from "playwright-core" */
/** @typedef {{ number: number, step: number, steps: number, targets: Map<string, [number, number]> }} Frame */

const patienceMs = 90_000;

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      // With no graphics card, Mesa draws a frame in half the time that Chromium's own renderer takes.
      ...["--enable-gpu", "--use-angle=gl-egl", "--ignore-gpu-blocklist", "--disable-gpu-compositing"],
      // Loopback counts as secure, but not under such a name.
      "--host-resolver-rules=MAP *.test 127.0.0.1",
      "--no-proxy-server",
    ],
    env: { ...process.env, EGL_PLATFORM: "surfaceless" },
  });
}

/**
 * Runs the desktop program.
 * @param {string[]} words
 */
export function desktop(...words) {
  return execFileSync(join(root, "build/tric"), ["--lang", "en", ...words], {
    encoding: "utf8",
    stdio: "pipe",
  });
}

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T | undefined | false>} look
 * @returns {Promise<T>}
 */
export async function until(what, look) {
  for (const end = Date.now() + patienceMs; Date.now() < end; ) {
    const found = await look();
    if (found !== undefined && found !== false) return found;
    await sleep(40);
  }
  assert.fail(`Waited in vain for ${what}`);
}

export class Tab {
  finger = false;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(patienceMs);
  }

  /** The page's own document or, if it has one, its frame's. */
  get inner() {
    return this.page.frames().at(-1) ?? this.page.mainFrame();
  }

  /**
   * @param {BrowserContext} context
   * @param {string} address
   */
  static async open(context, address) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(address, { waitUntil: "commit" });
    await tab.started();
    return tab;
  }

  async started() {
    // A first visit reloads itself.
    await until("the start", () => this.inner.evaluate(() => globalThis.tric !== undefined).catch(() => false));
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** @returns {Promise<Frame>} */
  async frame() {
    const [probe, density] = await this.inner.evaluate(
      () => /** @type {const} */ ([globalThis.tric?.probe() ?? "", devicePixelRatio]),
    );
    const [first = "", , ...lines] = probe.trim().split("\n");
    const [, step, steps] = /step (\d+)\/(\d+)$/.exec(await this.inner.title()) ?? [];
    /** @type {Frame["targets"]} */
    const targets = new Map();
    for (const [x, y, ...id] of lines.map((line) => line.split(" "))) {
      targets.set(id.join(" "), [Number(x) / density, Number(y) / density]);
    }
    return { number: Number(first.split(" ")[1]), step: Number(step), steps: Number(steps), targets };
  }

  /**
   * @param {string} what
   * @param {(frame: Frame) => boolean} holds
   */
  async until(what, holds) {
    let frame = await this.frame();
    try {
      return await until(what, async () => holds((frame = await this.frame())) && frame);
    } catch (fault) {
      console.error(frame);
      await this.picture(`failed-${what.replace(/\W/g, "-")}`);
      throw fault;
    }
  }

  /** @param {string} id */
  shows(id) {
    return this.until(id, ({ targets }) => targets.has(id));
  }

  /** @param {number} wanted */
  reaches(wanted) {
    return this.until(`step ${String(wanted)}`, ({ step }) => step === wanted);
  }

  /** Until all input has been taken, and has had its effect. */
  async caughtUp() {
    await this.inner.evaluate(async () => {
      for (let calm = 0; calm < 2; calm = globalThis.tric?.behind() ? 0 : calm + 1) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  async settled() {
    await this.caughtUp();
    await until("the work to end", () => this.inner.evaluate(() => !globalThis.tric?.busy()));
    await this.caughtUp();
  }

  /**
   * Where it is, once it has stopped gliding.
   * @param {string} id
   */
  async placeOf(id) {
    return until(`${id} to rest`, async () => {
      const place = (await this.shows(id)).targets.get(id);
      await this.caughtUp();
      return String((await this.frame()).targets.get(id)) === String(place) && place;
    });
  }

  #last = { x: 0, y: 0, reach: 0, time: 0 };

  /** @param {string[]} ids */
  async click(...ids) {
    await this.page.bringToFront();
    for (const id of ids) {
      const [x, y] = await this.placeOf(id);
      // Or it would be the rest of a double click.
      if (Math.abs(x - this.#last.x) < this.#last.reach && Math.abs(y - this.#last.y) < 25) {
        await sleep(Math.max(0, this.#last.time + 550 - Date.now()));
      }
      await (this.finger ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.caughtUp();
      this.#last = { x, y, reach: id.startsWith("card/") ? 20 : 120, time: Date.now() };
    }
  }

  /**
   * Puts a finger on that, moves it up, and lifts it after `then`.
   * @param {string} id
   * @param {number} up
   * @param {() => Promise<unknown>} then
   */
  async hold(id, up, then = () => this.caughtUp()) {
    const [x, y] = await this.placeOf(id);
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const share of [0.3, 1]) {
      await this.caughtUp();
      const touchPoints = [{ x, y: y - up * share }];
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await then();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.caughtUp();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.caughtUp();
  }

  /**
   * Several files that are dropped together are imported.
   * @param {string[]} texts
   */
  async drop(...texts) {
    await this.inner.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      all.forEach((text, index) => dataTransfer.items.add(new File([text], `${String(index)}.358`)));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, texts);
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await this.press("Control+v");
  }

  /**
   * Presses those, and gives the file that is then downloaded.
   * @param {string[]} ids
   */
  async download(...ids) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(...ids)]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  /** @param {string[]} ids */
  async downloadedText(...ids) {
    return readFile((await this.download(...ids)).path, "utf8");
  }

  /**
   * Presses those, and chooses a file in the picker that then opens.
   * @param {string} file
   * @param {string[]} ids
   */
  async pick(file, ...ids) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(...ids)]);
    await picker.setFiles(file);
  }

  /** @param {string} name */
  async picture(name) {
    await this.page.screenshot({ path: join(root, "build/web/pictures", `${name}.png`) });
  }
}
