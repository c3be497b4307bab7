import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, launch, Tab, until } from "./driver.js";
import { browsersExpert, nativeExpert } from "./expert.js";
import { Host, root, siteBytes } from "./host.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { TestContext } from "node:test" */

const browser = await launch();
const scratch = await mkdtemp(join(tmpdir(), "tric-web-"));

const sample = join(root, "samples/short-match.358");
const lastRound = `rounds 3
player south human Siân
player west novice Gwen
player east expert:effort=2 Huw
round 3
dealer east
hand south AS KS QS 2H 3H 9D  JS 8S 4S AH 7H KD 4D AC 9C 6C
hand west  TS 7S 2S KH JH 9H  6H 4H AD JD 8D 6D 2D KC TC 7C
hand east  9S 6S 5S 3S QH TH  8H 5H QD TD 7D 5D 3D QC JC 8C
`;
const ending = `position
contract notrump
leader west
hand south AS JS 2S
hand west 9S KS 3D
hand east TS 5S 4D
play 9S TS
`;

/**
 * A browser that has never seen the site. The test fails on any exception in a page, and on any
 * request to another host.
 * @param {TestContext} t
 * @param {BrowserContextOptions & { folder?: string }} options
 */
async function visitor(t, { folder, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    // Frames are most of what these tests cost.
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const host = await Host.start(folder);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("request", (request) => {
    if (!request.url().replace(/^blob:/, "").startsWith(new URL(host.address).origin)) {
      faults.push(request.url());
    }
  });
  t.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  return { host, context, open: (ending = "") => Tab.open(context, host.address + ending) };
}

/**
 * Leaves South to lead, at step 3.
 * @param {Tab} tab
 */
async function beginRound(tab) {
  await tab.paste(lastRound);
  await tab.click("resume", "contract/spades", "card/3H", "card/9D", "card/4D", "card/2C", "discard");
  await tab.reaches(3);
}

/**
 * Saves the browser's database, and gives the file.
 * @param {Tab} tab
 */
async function savedDatabase(tab) {
  await tab.click("tab/3", "file-menu");
  const { name, path } = await tab.download("file-menu/save-database");
  assert.equal(name, "matches.db");
  return path;
}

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

await test("the site is under 5 MB", async () => {
  assert.ok((await siteBytes()) < 5e6);
});

await test("the expert decides as the native one does", async () => {
  const native = nativeExpert(["1", "3"]).decisions;
  assert.ok(native.length >= 50);
  assert.deepEqual((await browsersExpert(browser, ["1", "3"])).decisions, native);
});

await test("a lesson is done under a name with ŵ and ł, and is still done after a reload", async (t) => {
  const { context, open } = await visitor(t);
  const tab = await open();
  await tab.settled();
  await tab.picture("start");
  await tab.click("tab/2", "learn/learner", "learner/name");
  await tab.press("G");
  // A dead key, and then an on-screen keyboard that corrects itself.
  const keyboard = await context.newCDPSession(tab.page);
  for (const [draft, text] of /** @type {const} */ ([["^", "ŵ"], ["lx", "ła"]])) {
    await keyboard.send("Input.imeSetComposition", { text: draft, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text });
  }
  await tab.press("Backspace", "Enter");
  await tab.click("learn/start", "lesson/next");
  await tab.picture("lesson");
  await tab.click("lesson/next", "lesson/next", "option/0", "option/1", "lesson/list");
  await tab.shows("learn/play");
  await tab.settled();

  await tab.reload();
  await tab.click("tab/2");
  await tab.shows("learn/play");
  assert.ok((await readFile(await savedDatabase(tab))).includes("Gŵłlessons/01-table.358"));
});

await test("a round is played across a reload, is reviewed, and then the page sleeps", async (t) => {
  const tab = await (await visitor(t)).open();
  await beginRound(tab);
  await tab.click("card/AS");
  await tab.reaches(5);
  await tab.reload();
  await tab.click("notice/welcome/0");
  assert.ok((await tab.until("the match", ({ steps }) => steps > 1)).step >= 5);
  await tab.picture("round");
  for (let trick = 2; trick <= 16; ++trick) {
    const { step } = await tab.shows("hint");
    // Once Tab has been used, the first legal card has the focus at each turn.
    await tab.press(...(trick === 2 ? ["Tab", "Enter"] : ["Enter"]));
    await tab.until("a card", (frame) => frame.step > step);
  }
  await tab.reaches(51);
  await tab.shows("sheet");
  await tab.picture("round-over");
  await tab.click("review");
  await tab.shows("summary/lesson/south");
  await tab.settled();
  await tab.picture("review");
  await tab.press("Escape");

  const record = await tab.downloadedText("file-menu", "file-menu/export");
  assert.equal(record.match(/^play .*/gm)?.join(" ").match(/\b[2-9TJQKA][SHDC]\b/g)?.length, 48);
  await until("a second without a frame", async () => {
    const { number } = await tab.frame();
    await sleep(1000);
    return (await tab.frame()).number === number;
  });
});

await test("a link opens the same step for someone else, and on the desktop", async (t) => {
  const teacher = await visitor(t);
  const tab = await teacher.open();
  await tab.pick(sample, "file-menu", "file-menu/open");
  const { steps } = await tab.until("the sample", (frame) => frame.steps > 100);
  await tab.press("Home", "ArrowRight", "ArrowRight", "ArrowRight");
  await tab.reaches(4);
  await tab.click("see-as/2", "file-menu", "file-menu/link");
  await tab.picture("link");
  await tab.click("link/copy");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${teacher.host.address}#`));
  assert.match(desktop("show", link, "--json"), /"seat": ?"west"/);

  const { hash } = new URL(link);
  const pupil = await (await visitor(t)).open(hash);
  assert.equal((await pupil.reaches(4)).steps, steps);
  await pupil.settled();
  await pupil.picture("linked");
  await pupil.page.evaluate((cut) => (location.hash = cut), hash.slice(0, 90));
  assert.equal((await pupil.shows("notice/fault/close")).step, 4);

  await tab.click("tab/2", "lesson/2", "lesson/next", "file-menu", "file-menu/link", "link/copy");
  const lesson = new URL(await tab.page.evaluate(() => navigator.clipboard.readText()));
  await pupil.page.evaluate((fragment) => (location.hash = fragment), lesson.hash);
  await pupil.shows("lesson/back");
  await pupil.reload();
  await pupil.shows("lesson/back");
});

await test("two tabs write at once, and the database goes to the desktop and back", async (t) => {
  const records = ["1", "2"].map((seed) => {
    const seats = ["--south", "random", "--west", "random", "--east", "random"];
    const db = join(scratch, `${seed}.db`);
    return desktop("play", ...seats, "--rounds", "3", "--matches", "12", "--seed", `${seed}00`, "--db", db);
  });
  const { open } = await visitor(t);
  const [first, second] = [await open(), await open()];
  await Promise.all(
    [first, second].map((tab, index) =>
      // Several files that are dropped together are imported.
      tab.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        for (const name of ["a.358", "b.358"]) dataTransfer.items.add(new File([text], name));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, records[index] ?? ""),
    ),
  );
  for (const tab of [first, second]) await tab.shows("matches/row/24");
  for (const tab of [first, second]) await tab.settled();
  await first.picture("matches");

  const file = join(scratch, "from-browser.db");
  await cp(await savedDatabase(first), file);
  assert.equal(desktop("export", "--all", "--db", file).match(/^format 1$/gm)?.length, 24);
  assert.equal(desktop("import", sample, "--db", file).trim(), "25");

  await first.pick(sample, "file-menu", "file-menu/load-database");
  await first.shows("matches/load/accept");
  await first.picture("load");
  await first.click("matches/load/accept");
  assert.ok((await first.shows("notice/fault/close")).targets.has("matches/row/24"));
  await first.pick(file, "file-menu", "file-menu/load-database");
  const reloads = [first, second].map(({ page }) => page.waitForEvent("load"));
  await first.page.mouse.click(...(await first.placeOf("matches/load/accept")));
  await Promise.all(reloads);
  await second.started();
  await second.click("tab/3");
  await second.shows("matches/row/25");
  await second.click("tab/5");
  await second.until("the players", ({ targets }) =>
    [...targets.keys()].some((id) => id.startsWith("rankings/players/")),
  );
  await second.picture("rankings");
});

await test("it works offline, and a new version replaces the cached one", async (t) => {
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

await test("with storage full the match goes on, and is saved once there is room", async (t) => {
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
  await protocol.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.click("card/KS");
  await tab.until("a save", ({ step, targets }) => step === 9 && !targets.has("unsaved"));
  await tab.reload();
  await tab.click("notice/welcome/0");
  await tab.reaches(9);
});

await test("with storage and service workers refused, it says so and plays", async (t) => {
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

await test("without WebGL 2 there is a plain message", async (t) => {
  const { host, context } = await visitor(t, { locale: "pl" });
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const tab = new Tab(await context.newPage());
  await tab.page.goto(host.address, { waitUntil: "commit" });
  await tab.page.getByText("tric wymaga WebGL 2").waitFor();
  await tab.picture("no-webgl");
});

await test("on a phone, a finger plays at the learner's table, in a lesson and in practice", async (t) => {
  const phone = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const tab = await (await visitor(t, phone)).open();
  tab.finger = true;
  await tab.settled();
  await tab.picture("phone-start");
  await tab.click("contract/spades");
  // The deal is a new one each time, so the coach may object.
  const called = await tab.until("the call", (frame) => frame.step > 1 || frame.targets.has("anyway"));
  if (called.step === 1) await tab.click("anyway");
  const { targets } = await tab.shows("discard");
  const cards = [...targets.keys()].filter((id) => id.startsWith("card/"));
  assert.equal(cards.length, 20);
  await tab.picture("phone-discard");
  await tab.click(...cards.slice(-4), "discard");
  const discarded = await tab.until("the discard", (frame) => frame.step > 2 || frame.targets.has("anyway"));
  if (discarded.step === 2) await tab.click("anyway");
  await tab.reaches(3);

  await tab.click("tab/2", "learn/start", "lesson/next");
  await tab.picture("phone-lesson");
  await tab.click("lesson/next", "lesson/next");
  await tab.hold("option/0", 110);
  await tab.click("option/1", "lesson/next", "lesson/list");
  await tab.click("practice/start", "puzzle/answer");
  await tab.shows("puzzle/next");
  await tab.picture("phone-practice");
});

await test("on a tablet, a finger writes a note, makes a lesson of it, and presents", async (t) => {
  const tablet = { viewport: { width: 1180, height: 750 }, hasTouch: true, isMobile: true };
  const tab = await (await visitor(t, tablet)).open();
  await tab.paste(ending);
  tab.finger = true;
  await tab.hold("go/start", 0, async () => {
    await sleep(900);
    await tab.picture("long-press");
  });
  await tab.settled();
  assert.equal((await tab.frame()).step, 3);
  await tab.click("note/write");
  await tab.page.locator("textarea:focus").waitFor({ state: "attached" });
  await tab.page.keyboard.insertText("Dŵr a łyk");
  await tab.click("pick/JS", "note/done");
  await tab.press("F5");
  await tab.page.waitForFunction(() => document.fullscreenElement !== null);
  await tab.picture("presenting");
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.click("more", "more/teach", "more/lesson");
  await tab.click("maker/done");
  await tab.settled();

  await tab.reload();
  await tab.click("tab/2", "lesson/29/change");
  await tab.picture("maker");
  assert.match(await tab.downloadedText("maker/export"), /^note say Dŵr a łyk$/m);
});

await test("a sheet and a test are saved, a real game is followed, and the lab solves", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.paste(ending);
  assert.match(await tab.downloadedText("file-menu", "file-menu/print", "print/save"), /♠<.span>A J 2/);
  await tab.click("more", "more/debug", "more/keep");
  await tab.settled();
  assert.match(await tab.downloadedText("keep/add"), /^note best play JS$/m);
  await tab.click("tab/4");
  await tab.settled();
  await tab.picture("lab");
  await tab.click("file-menu", "file-menu/follow", "games/start", "follow/AS", "follow/KS");
  await tab.picture("follow");
  await tab.click("follow/undo");
});

await browser.close();
await rm(scratch, { recursive: true });
