// Whatever the browser or the host does, nothing is lost.

import assert from "node:assert/strict";
import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { desktop, Tab, until } from "./driver.js";
import { Host, root } from "./host.js";
import { beginRound, sample, savedDatabase, scratch, visitor } from "./visitor.js";

/** @import { BrowserContext } from "playwright-core" */
/** @typedef {{ head: object, blocks: { bytes: string }[], files: { bytes: string }[] }} Stored */

/** Runs in a page, and takes up all the room that its site has left. */
async function fillStorage() {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("noise", { autoIncrement: true });
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  for (let size = 65_536; size >= 1024; ) {
    const writing = opening.result.transaction("noise", "readwrite");
    writing.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(size)));
    await new Promise((end) => Object.assign(writing, { oncomplete: end, onabort: end }));
    if (writing.error) size /= 4;
  }
}

void test("it works offline, and a new version replaces the cached one", async (t) => {
  const folder = join(scratch, "site");
  await cp(join(root, "build/site"), folder, { recursive: true });
  const { host, open } = await visitor(t, { folder });
  const tab = await open();
  /** @param {string} version */
  const cachesOnly = (version) =>
    until(`only ${version} to be cached`, () =>
      tab.page.evaluate(async (wanted) => {
        const page = await (await caches.match(location.href))?.text();
        return (await caches.keys()).length === 1 && page?.includes(wanted);
      }, version),
    );
  const [old = ""] = (await readdir(folder)).filter((name) => !name.includes("."));
  await cachesOnly(old);

  const next = "0123456789ab";
  const index = join(folder, "index.html");
  await rename(join(folder, old), join(folder, next));
  await writeFile(index, (await readFile(index, "utf8")).replaceAll(old, next));
  await tab.reload();
  await cachesOnly(next);

  host.stop();
  await tab.page.close();
  const offline = await open("index.html?from=home");
  assert.equal(await offline.page.getAttribute("html", "data-version"), next);
  assert.ok(await offline.page.evaluate(() => crossOriginIsolated));
  await beginRound(offline);
  await offline.click("card/AS");
  await offline.reaches(6);
});

void test("with storage full the match goes on, and is saved once there is room", async (t) => {
  const { host, context, open } = await visitor(t);
  const protocol = await context.newCDPSession(await context.newPage());
  const { origin } = new URL(host.address);
  await protocol.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 6e6 });
  const tab = await open();
  await beginRound(tab);
  await tab.settled();
  await tab.page.evaluate(fillStorage);
  await tab.click("card/AS");
  assert.ok((await tab.reaches(6)).targets.has("unsaved"));
  await tab.picture("full");
  assert.match(matchesIn((await tab.download("file-menu", "file-menu/save-database")).path), /^play AS /m);
  await protocol.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.click("card/KS");
  await tab.until("a save", ({ step, targets }) => step === 9 && !targets.has("unsaved"));
  await tab.reload();
  await tab.reaches(9);
});

void test("with storage and service workers refused, it says so and plays", async (t) => {
  const { context, open } = await visitor(t, { locale: "cy-GB" });
  await context.addInitScript(() => {
    const refusal = new DOMException("", "SecurityError");
    if (isSecureContext) navigator.serviceWorker.register = () => Promise.reject(refusal);
    indexedDB.open = () => {
      throw refusal;
    };
  });
  const tab = await open();
  await tab.shows("notice/forgetting/close");
  await tab.picture("refused");
  await tab.click("notice/forgetting/close");
  await beginRound(tab);
  await tab.click("card/AS");
  await tab.reaches(6);
  assert.match(desktop("export", "1", "--db", await savedDatabase(tab)), /^play AS /m);
});

/**
 * Gives the browser the store that version 1.1 was left with: Siân's first lesson and a puzzle, a
 * lesson of her own, and four matches, of which the last is at her lead to the second trick.
 * @param {BrowserContext} context
 * @param {string} address
 * @param {(stored: Stored) => void} change
 */
async function useOldStore(context, address, change = () => {}) {
  const packed = await readFile(join(root, "tests/fixtures/1.1/browser-store.json.gz"));
  /** @type {unknown} */
  const parsed = JSON.parse(gunzipSync(packed).toString());
  change(/** @type {Stored} */ (parsed));
  const page = await context.newPage();
  await page.goto(`${address}service-worker.js`);
  await page.evaluate(
    async ({ name, stored }) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        const blocks = opening.result.createObjectStore("blocks", { keyPath: "offset" });
        const files = opening.result.createObjectStore("files", { keyPath: "name" });
        blocks.createIndex("version", "version");
        opening.result.createObjectStore("head").put(stored.head, 0);
        for (const [store, rows] of /** @type {const} */ ([[blocks, stored.blocks], [files, stored.files]])) {
          for (const row of rows) store.put({ ...row, bytes: Uint8Array.from(atob(row.bytes), (c) => c.charCodeAt(0)) });
        }
      };
      await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    },
    { name: address, stored: /** @type {Stored} */ (parsed) },
  );
  await page.close();
}

/** @param {string} file */
function matchesIn(file) {
  return desktop("export", "--all", "--db", file);
}

/**
 * Plays a trick, and finds it stored in a new tab.
 * @param {Tab} tab after beginRound()
 */
async function storesATrick(tab) {
  await tab.click("card/AS");
  assert.ok(!(await tab.reaches(6)).targets.has("unsaved"));
  const other = await Tab.open(tab.page.context(), tab.page.url());
  await other.click("notice/welcome/0");
  await other.reaches(6);
  return other;
}

void test("the store of version 1.1 opens whole, and one file holds it all", async (t) => {
  const { host, context, open } = await visitor(t);
  const old = join(scratch, "old.db");
  /** @type {Buffer[]} */
  let blocks = [];
  await useOldStore(context, host.address, (stored) => {
    blocks = stored.blocks.map(({ bytes }) => Buffer.from(bytes, "base64"));
  });
  await writeFile(old, blocks);
  const loader = await (await visitor(t)).open();
  await loader.pick(old, "tab/3", "file-menu", "file-menu/load-database");
  await loader.shows("matches/row/4");

  const tab = await open();
  await tab.click("notice/welcome/0");
  await tab.reaches(6);
  await tab.settled();
  const file = await savedDatabase(tab);
  assert.equal(matchesIn(file), matchesIn(old));
  assert.equal(matchesIn(file).match(/^format 1$/gm)?.length, 4);

  await loader.pick(file, "file-menu", "file-menu/load-database");
  await loader.settled();
  assert.ok(!(await loader.frame()).targets.has("matches/row/5"));
  await tab.reload();
  for (const each of [tab, loader]) {
    await each.click("tab/2");
    // That is offered to a learner who has done a lesson.
    await each.shows("learn/play");
    await each.click("lesson/29/change");
    assert.match(await each.downloadedText("maker/export"), /^note say Dŵr a łyk$/m);
  }
});

void test("a desktop's database of version 1.1 is added to what the browser holds", async (t) => {
  // Under the name that the page's own is saved by.
  const old = join(scratch, "matches.db");
  await cp(join(root, "tests/fixtures/1.1/matches.db"), old);
  // As the desktop program left it: marked as having a write-ahead log.
  await writeFile(old, (await readFile(old)).fill(2, 18, 20));
  const tab = await (await visitor(t)).open();
  await beginRound(tab);
  await tab.pick(old, "file-menu", "file-menu/load-database");
  await tab.shows("notice/backup/close");
  const count = (/** @type {string} */ file) => matchesIn(file).match(/^format 1$/gm)?.length ?? 0;
  assert.equal(count(await savedDatabase(tab)), count(old) + 1);
});

void test("a damaged store is saved as a file, and what can be read of it is kept", async (t) => {
  const { host, context, open } = await visitor(t);
  await useOldStore(context, host.address, ({ blocks }) => {
    const settings = blocks.findLast(({ bytes }) => atob(bytes).startsWith("\n") && atob(bytes).includes("welcomed"));
    assert.ok(settings);
    settings.bytes = btoa("x".repeat(4096));
  });
  const tab = await open();
  await tab.shows("notice/damage/0");
  await tab.picture("damaged");
  const { path } = await tab.download("notice/damage/0");
  assert.throws(() => matchesIn(path), /damaged; 4 matches were rescued/);
  await tab.click("notice/damage/0", "tab/3");
  await tab.shows("matches/row/4");
  await tab.settled();
  await tab.reload();
  assert.ok(!(await tab.shows("matches/row/4")).targets.has("notice/damage/0"));
});

void test("when the browser closes or clears its storage, the next move stores all", async (t) => {
  const { host, context, open } = await visitor(t);
  await context.addInitScript(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (/** @type {Parameters<typeof transaction>} */ ...given) {
      if (given[2]?.durability !== "strict") reportError(new Error("A commit may not wait for the disk"));
      addEventListener("close-storage", this.close.bind(this), { once: true });
      return transaction.apply(this, given);
    };
  });
  const tab = await open();
  const record = await readFile(sample, "utf8");
  await tab.drop(record, record);
  await tab.shows("matches/row/1");
  await beginRound(tab);
  await tab.page.evaluate(() => dispatchEvent(new Event("close-storage")));
  await (await storesATrick(tab)).page.close();

  const protocol = await context.newCDPSession(tab.page);
  await protocol.send("Storage.clearDataForOrigin", { origin: new URL(host.address).origin, storageTypes: "indexeddb" });
  await tab.click("card/KS");
  assert.ok(!(await tab.reaches(9)).targets.has("unsaved"));
  await tab.reload();
  await tab.reaches(9);
  assert.equal(matchesIn(await savedDatabase(tab)).match(/^format 1$/gm)?.length, 2);
});

void test("it asks the browser to keep its storage, can be installed, and else offers a backup", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.storage.persist = () => {
      document.body.dataset.asked = "yes";
      return Promise.resolve(false);
    };
  });
  const tab = await open();
  await tab.click("tab/3");
  await tab.settled();
  assert.ok(!(await tab.frame()).targets.has("notice/unprotected/0"));
  const protocol = await context.newCDPSession(tab.page);
  const { installabilityErrors } = await protocol.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.match((await protocol.send("Page.getAppManifest")).data ?? "", /"standalone"/);

  await beginRound(tab);
  await tab.page.locator("body[data-asked]").waitFor();
  await tab.click("tab/3");
  await tab.shows("notice/unprotected/0");
  await tab.picture("backup");
  assert.match(matchesIn((await tab.download("notice/unprotected/0")).path), /^contract spades$/m);
  await tab.reload();
  await tab.settled();
  assert.ok(!(await tab.frame()).targets.has("notice/unprotected/0"));
});

for (const place of ["over plain HTTP", "in another page's frame"]) {
  void test(`${place}, moves are stored, a link is copied, and the page answers during a review`, async (t) => {
    const framed = place.includes("frame");
    const { host, context } = await visitor(t, { name: framed ? "127.0.0.1" : "tric.test" });
    const outer = await Host.start();
    t.after(() => {
      outer.stop();
    });
    outer.framed = host.address;
    const tab = await Tab.open(context, framed ? outer.address : host.address);
    assert.deepEqual(await tab.inner.evaluate(() => [isSecureContext, crossOriginIsolated]), [framed, false]);
    await beginRound(tab);
    const other = await storesATrick(tab);
    await other.click("card/KS");
    await tab.reaches(9);
    await other.page.close();

    await tab.drop(await readFile(sample, "utf8"));
    const { steps } = await tab.until("the sample", (frame) => frame.steps > 100);
    await tab.click("file-menu", "file-menu/link", "link/copy");
    const reader = await context.newPage();
    await reader.goto(`${host.address.replace("tric.test", "127.0.0.1")}service-worker.js`);
    assert.match(await reader.evaluate(() => navigator.clipboard.readText()), /#tric-link/);
    await reader.close();

    await tab.click("review");
    for (const [key, step] of /** @type {const} */ ([["Home", 1], ["End", steps]])) {
      await tab.press(key);
      const reviewing = await tab.reaches(step);
      assert.ok(reviewing.targets.has("review/cancel") && (await tab.inner.evaluate(() => globalThis.tric?.busy())));
    }
  });
}

void test("with neither threads nor JSPI, two tabs store their moves, also after storage was full", async (t) => {
  const { host, context, open } = await visitor(t, { name: "tric.test" });
  await context.addInitScript(() => {
    for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);
  });
  const protocol = await context.newCDPSession(await context.newPage());
  const { origin } = new URL(host.address);
  await protocol.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2e6 });
  const tab = await open();
  await tab.click("notice/freezing/close");
  await beginRound(tab);
  const other = await storesATrick(tab);
  await other.page.close();
  await tab.settled();
  await tab.page.evaluate(fillStorage);
  await tab.click("card/KS");
  assert.ok((await tab.reaches(9)).targets.has("unsaved"));
  await protocol.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.until("a save", ({ targets }) => !targets.has("unsaved"));
  await tab.reload();
  await tab.reaches(9);
});

void test("when its graphics come back, it draws what it drew", async (t) => {
  const tab = await (await visitor(t)).open();
  await beginRound(tab);
  await tab.page.mouse.move(0, 0);
  await tab.settled();
  const before = await tab.page.screenshot();
  const { number } = await tab.frame();
  await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const graphics = canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    graphics?.loseContext();
    await new Promise((lost) => canvas?.addEventListener("webglcontextlost", () => setTimeout(lost, 100)));
    graphics?.restoreContext();
  });
  await tab.until("a frame, with no reload", (frame) => frame.number > number);
  await until("the same picture", async () => before.equals(await tab.page.screenshot()));
});

void test("it works offline from a host that sends Vary and has no folder index", async (t) => {
  const { host, open } = await visitor(t);
  host.hasIndex = false;
  for (const Vary of ["Origin", "*"]) {
    host.headers = { Vary };
    const tab = await open("index.html");
    await until("the cache", () => tab.page.evaluate(async () => (await caches.match(".")) !== undefined));
    if (Vary === "Origin") await tab.page.evaluate(async () => caches.delete((await caches.keys())[0] ?? ""));
    await tab.page.close();
  }
  host.stop();
  await beginRound(await open("index.html"));
});

void test("a reload returns to a link that was played on, to a step, and to a lesson's page", async (t) => {
  const { open } = await visitor(t);
  const teacher = await (await visitor(t)).open();
  await beginRound(teacher);
  await teacher.click("file-menu", "file-menu/link", "link/copy");
  const tab = await open(new URL(await teacher.page.evaluate(() => navigator.clipboard.readText())).hash);
  await teacher.page.close();
  await tab.reload();
  await tab.reaches(3);
  await tab.click("resume", "card/AS");
  await tab.reaches(6);
  await tab.reload();
  await tab.click("card/KS");
  await tab.reaches(9);
  await tab.settled();
  await tab.press("ArrowLeft", "ArrowLeft");
  await tab.reload();
  assert.equal((await tab.reaches(7)).steps, 9);
  assert.equal(matchesIn(await savedDatabase(tab)).match(/^format 1$/gm)?.length, 1);

  await tab.click("tab/2", "learn/start", "lesson/next", "lesson/next", "lesson/next");
  await tab.reload();
  await tab.click("option/0", "option/1", "lesson/list");
  await tab.shows("learn/play");
});

void test("on a tablet it asks for little more than 512 MB, in which a match is reviewed", async (t) => {
  const { context, open } = await visitor(t, { hasTouch: true, isMobile: true });
  await context.addInitScript(() => {
    WebAssembly.Memory = class extends WebAssembly.Memory {
      /** @param {WebAssembly.MemoryDescriptor} limits */
      constructor(limits) {
        super(limits);
        document.body.dataset.megabytes = String((limits.maximum ?? Infinity) / 16);
      }
    };
  });
  const tab = await open();
  assert.ok(Number((await tab.page.getAttribute("body", "data-megabytes")) ?? NaN) < 520);
  await tab.drop(await readFile(join(root, "tests/web/no-tricks.358"), "utf8"));
  await tab.click("review");
  await tab.shows("summary/lesson/south");
});
