import assert from "node:assert/strict";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, Tab, until } from "./driver.js";
import { browsersExpert, nativeExpert, printedInBrowser } from "./expert.js";
import { root, siteBytes } from "./host.js";
import { beginRound, browser, ending, sample, savedDatabase, scratch, visitor } from "./visitor.js";

void test("the site is under 5 MB", async () => {
  assert.ok((await siteBytes()) < 5e6);
});

void test("the expert decides as the native one does", async () => {
  const native = nativeExpert(["1", "3"]).decisions;
  assert.ok(native.length >= 50);
  assert.deepEqual((await browsersExpert(browser, ["1", "3"])).decisions, native);
});

void test("the solver has the desktop's values and nodes, where its table must grow", async (t) => {
  const file = join(root, "tests/web/no-tricks.358");
  const native = ["south", "west", "east"].map((seat) => {
    const answer = desktop("solve", file, "--at", "55", "--seat", seat, "--json");
    const [, tricks, nodes] = new RegExp(`"${seat}":(\\d+).*"nodes":(\\d+)`).exec(answer) ?? [];
    return `${String(tricks)} ${String(nodes)}`;
  });
  assert.deepEqual(native.map((line) => parseInt(line)), [9, 3, 10]);
  assert.deepEqual(await printedInBrowser(browser, "solve_seats", [await readFile(file, "utf8"), "55"]), native);

  const tab = await (await visitor(t)).open();
  await tab.drop(await readFile(file, "utf8"));
  await tab.page.locator('[data-id="timeline/match"][max="162"]').fill("55");
  await tab.reaches(55);
  await tab.click("see-as/0");
  await tab.page.getByRole("button", { name: "open cards: 10 tricks" }).nth(3).waitFor({ state: "attached" });
});

void test("a lesson is done under a name with ŵ and ł, and is still done after a reload", async (t) => {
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
  const saved = await readFile(await savedDatabase(tab));
  assert.ok(saved.includes("Gŵł") && saved.includes("lessons/01-table.358"));
});

void test("a round is played across a reload, is reviewed, and then the page sleeps", async (t) => {
  const tab = await (await visitor(t)).open();
  await beginRound(tab);
  await tab.click("card/AS");
  await tab.reaches(5);
  await tab.reload();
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

void test("a link opens the same step for someone else, and on the desktop", async (t) => {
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

void test("two tabs write at once, and the database goes to the desktop and back", async (t) => {
  const records = ["1", "2"].map((seed) => {
    const seats = ["--south", "random", "--west", "random", "--east", "random"];
    const db = join(scratch, `${seed}.db`);
    return desktop("play", ...seats, "--rounds", "3", "--matches", "12", "--seed", `${seed}00`, "--db", db);
  });
  const { open } = await visitor(t);
  const [first, second] = [await open(), await open()];
  await Promise.all([first, second].map((tab, index) => tab.drop(records[index] ?? "", records[index] ?? "")));
  for (const tab of [first, second]) await tab.shows("matches/row/24");
  for (const tab of [first, second]) await tab.settled();
  await first.picture("matches");

  const file = join(scratch, "from-browser.db");
  await cp(await savedDatabase(first), file);
  assert.equal(desktop("export", "--all", "--db", file).match(/^format 1$/gm)?.length, 24);
  assert.equal(desktop("import", sample, "--db", file).trim(), "25");

  await first.pick(sample, "file-menu", "file-menu/load-database");
  assert.ok((await first.shows("notice/fault/close")).targets.has("matches/row/24"));
  await first.pick(file, "file-menu", "file-menu/load-database");
  assert.ok(!(await second.shows("matches/row/25")).targets.has("matches/row/26"));
  await second.click("tab/5");
  await second.until("the players", ({ targets }) =>
    [...targets.keys()].some((id) => id.startsWith("rankings/players/")),
  );
  await second.picture("rankings");
});

void test("without WebGL 2 there is a plain message", async (t) => {
  const { host, context } = await visitor(t, { locale: "pl" });
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const tab = new Tab(await context.newPage());
  await tab.page.goto(host.address, { waitUntil: "commit" });
  await tab.page.getByText("tric wymaga WebGL 2").waitFor();
  await tab.picture("no-webgl");
});

void test("on a phone, a finger plays at the learner's table, in a lesson and in practice", async (t) => {
  const phone = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const tab = await (await visitor(t, phone)).open();
  tab.finger = true;
  await tab.settled();
  await tab.picture("phone-start");
  // The slice is a new one each time: some contracts are used up, and the coach may object.
  /** @param {string[]} ids */
  const insist = async (...ids) => {
    const before = (await tab.frame()).step;
    await tab.click(...ids);
    const { step } = await tab.until("the move", (frame) => frame.step > before || frame.targets.has("coach/anyway"));
    if (step === before) await tab.click("coach/anyway");
    await tab.until("the next step", (frame) => frame.step > before);
  };
  const open = tab.inner.locator('[data-id^="contract/"]:not([aria-disabled])').first();
  await insist(String(await open.getAttribute("data-id")));
  const next = await tab.until("a choice", (frame) => frame.targets.has("stop") || frame.targets.has("discard"));
  if (next.targets.has("stop")) await insist("stop");
  const { targets } = await tab.shows("discard");
  const cards = [...targets.keys()].filter((id) => id.startsWith("card/"));
  assert.equal(cards.length, 20);
  await tab.picture("phone-discard");
  await insist(...cards.slice(-4), "discard");

  await tab.click("tab/2", "learn/start", "lesson/next");
  await tab.picture("phone-lesson");
  await tab.click("lesson/next", "lesson/next");
  await tab.hold("option/0", 110);
  await tab.click("option/1", "lesson/next", "lesson/list");
  await tab.click("practice/start", "puzzle/answer");
  await tab.shows("puzzle/next");
  await tab.picture("phone-practice");
});

void test("on a tablet, a finger writes a note, makes a lesson of it, and presents", async (t) => {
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

void test("a sheet and a test are saved, a real game is followed, and the lab solves", async (t) => {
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
