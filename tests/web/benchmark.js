// Started by tests/benchmarks/web, which says what it measures.

import { isDeepStrictEqual } from "node:util";
import { launch, Tab } from "./driver.js";
import { browsersExpert, nativeExpert } from "./expert.js";
import { Host, siteBytes } from "./host.js";

const runs = 5;
const work = ["1", "100"];

/** @param {number[]} figures */
function spread(figures) {
  const sorted = figures.map(Math.round).sort((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)] ?? NaN;
  return { median, words: `${String(median)} ms (${String(sorted[0])} to ${String(sorted.at(-1))})` };
}

const host = await Host.start();
/** @type {Record<"first" | "later", number[]>} */
const visits = { first: [], later: [] };
for (let run = 0; run < runs; ++run) {
  const browser = await launch();
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  for (const times of [visits.first, visits.later]) {
    const tab = new Tab(await context.newPage());
    const began = performance.now();
    await tab.page.goto(host.address, { waitUntil: "commit" });
    await tab.started();
    await tab.shows("contract/clubs");
    times.push(performance.now() - began);
    await tab.settled();
    await tab.page.close();
  }
  await browser.close();
}
host.stop();

const browser = await launch();
const pairs = [];
for (let run = 0; run < 3; ++run) {
  pairs.push({ native: nativeExpert(work), web: await browsersExpert(browser, work) });
}
const native = spread(pairs.map((pair) => pair.native.ms));
const web = spread(pairs.map((pair) => pair.web.ms));
const same = pairs.every((pair) => isDeepStrictEqual(pair.native.decisions, pair.web.decisions));
console.log(`Chromium ${browser.version()}
The site: ${((await siteBytes()) / 1e6).toFixed(2)} MB
A dealt table, first visit: ${spread(visits.first).words}
A dealt table, later visit: ${spread(visits.later).words}
The expert, native: ${native.words}
The expert, in the browser: ${web.words}, ${((100 * native.median) / web.median).toFixed(0)}% of the native speed
Its ${String(pairs[0]?.native.decisions.length)} decisions and their values: ${same ? "the same" : "DIFFERENT"}`);
await browser.close();
process.exitCode = same ? 0 : 1;
