// Guests of a tric that hosts. Under a name such as room.test, a page is as on a room's network.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, Tab, until } from "./driver.js";
import { choicesOf, phone, reads, startHost, startProxy, use } from "./room.js";
import { scratch, visitor } from "./visitor.js";

/**
 * @param {Tab} tab
 * @param {string} name
 */
async function giveName(tab, name) {
  await tab.click("door/name");
  await tab.page.keyboard.insertText(name);
  await tab.caughtUp();
  await tab.click("door/join");
}

/**
 * Whoever is to move does. False if the round is over.
 * @param {Tab[]} tabs
 */
async function moveOn(tabs) {
  const turn = await until("a turn", async () => {
    if (await tabs[0]?.page.locator('[data-id="sheet"]').count()) return null;
    const all = await Promise.all(tabs.map(async (each) => ({ tab: each, choices: await choicesOf(each) })));
    return all.find((each) => each.choices.length > 0);
  });
  if (turn === null) return false;
  const { tab, choices } = turn;
  const discards = (await tab.page.locator('[data-id="discard"]').count()) > 0;
  const ids = discards ? [...choices.slice(0, 4), "discard"] : choices.slice(0, 1);
  const before = String(choices);
  await (tab.finger ? tab.click(...ids) : use(tab, ...ids));
  await until("the move to be taken", async () => String(await choicesOf(tab)) !== before);
  return true;
}

void test("three phones play a round across a reload, a dead socket, a second tab and a killed host", async (t) => {
  const database = join(scratch, "room.db");
  let host = await startHost("--port", "0", "--db", database, "--rounds", "3");
  const proxy = await startProxy(host.port);
  t.after(async () => {
    proxy.stop();
    await host.kill();
  });
  const address = `http://room.test:${String(host.port)}/`;

  // One reads the QR code.
  const first = await visitor(t, { ...phone, name: "room.test" });
  const anna = await Tab.open(first.context, `${address}#join=${host.code}`);
  anna.finger = true;
  assert.equal(await anna.page.evaluate(() => isSecureContext), false);
  await giveName(anna, "Anna");
  await reads(anna, "Welcome, Anna");

  // One has an iPhone's lack of JSPI, and types the address and the code.
  const second = await visitor(t, { ...phone, name: "room.test", locale: "cy" });
  await second.context.addInitScript(() => {
    for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);
  });
  let sian = await Tab.open(second.context, address);
  await sian.click("door/code");
  await sian.page.keyboard.insertText(host.code.toLowerCase());
  await giveName(sian, "Siân");
  await reads(anna, "Siân");

  // One comes through HTTPS, by the short address.
  const third = await visitor(t, { ...phone, name: "room.test", ignoreHTTPSErrors: true });
  const ola = await Tab.open(third.context, `https://room.test:${String(proxy.port)}/${host.code}`);
  await giveName(ola, "<b>Ola</b>");

  const all = () => [anna, sian, ola];
  for (const tab of all()) {
    await tab.page.locator('[data-id="table"]').waitFor({ state: "attached" });
    await use(tab, "guest/more", "guest/more/pace");
  }
  const mishaps = new Map([
    [6, () => sian.reload()],
    [
      12,
      () => {
        proxy.strand();
        return Promise.resolve();
      },
    ],
    [
      20,
      async () => {
        const old = sian;
        sian = await Tab.open(second.context, address);
        await old.shows("door/back");
        await old.page.close();
      },
    ],
    [
      30,
      async () => {
        await host.kill();
        await reads(anna, /out of reach/);
        await anna.picture("room-out-of-reach");
        host = await startHost("--port", String(host.port), "--db", database);
      },
    ],
  ]);
  // A call, a discard and 48 cards; but a move that meets a mishap may have to be made again.
  for (let move = 1; await moveOn(all()); ++move) {
    assert.ok(move < 50 + mishaps.size + 1);
    await mishaps.get(move)?.();
  }

  await sian.shows("sheet");
  await sian.picture("room-score");
  await use(sian, "guest/more", "guest/more/keep");
  await sian.shows("notice/kept/0");
  for (const tab of all()) await use(tab, "sheet");
  await reads(anna, /^Round 2/);
  await sian.settled();

  // What the guest has kept is the host's round, and outlasts the page.
  await sian.reload();
  await use(sian, "menu", "menu/file");
  const { path } = await sian.download("menu/save-database");
  const cards = (/** @type {string} */ file) => desktop("export", "--all", "--db", file).match(/^play .*/gm);
  assert.equal(cards(path)?.length, 16);
  assert.deepEqual(cards(path), cards(database));
  assert.match(desktop("export", "--all", "--db", database), /<b>Ola<\/b>/);
});
