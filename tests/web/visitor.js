// What the tests share: a browser, its visitors, and some records.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { launch, Tab } from "./driver.js";
import { Host, root } from "./host.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { TestContext } from "node:test" */

export const browser = await launch();
export const scratch = await mkdtemp(join(tmpdir(), "tric-web-"));

after(async () => {
  await browser.close();
  await rm(scratch, { recursive: true });
});

export const sample = join(root, "samples/short-match.358");
export const lastRound = `rounds 3
player south human Siân
player west novice Gwen
player east expert:effort=2 Huw
round 3
dealer east
hand south AS KS QS 2H 3H 9D  JS 8S 4S AH 7H KD 4D AC 9C 6C
hand west  TS 7S 2S KH JH 9H  6H 4H AD JD 8D 6D 2D KC TC 7C
hand east  9S 6S 5S 3S QH TH  8H 5H QD TD 7D 5D 3D QC JC 8C
`;
export const ending = `position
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
 * @param {BrowserContextOptions & { folder?: string, name?: string }} options
 */
export async function visitor(t, { folder, name, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    // Frames are most of what these tests cost.
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  // As a browser does for a site that is installed.
  await context.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = () => Promise.resolve(true);
  });
  const host = await Host.start(folder, name);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("request", (request) => {
    const { hostname } = new URL(request.url().replace(/^blob:/, ""));
    if (![name, "127.0.0.1"].includes(hostname)) faults.push(request.url());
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
export async function beginRound(tab) {
  await tab.drop(lastRound);
  await tab.click("resume", "contract/spades", "card/3H", "card/9D", "card/4D", "card/2C", "discard");
  await tab.reaches(3);
}

/**
 * Saves the browser's database, and gives the file.
 * @param {Tab} tab
 */
export async function savedDatabase(tab) {
  await tab.click("file-menu");
  const { name, path } = await tab.download("file-menu/save-database");
  assert.equal(name, "matches.db");
  return path;
}
