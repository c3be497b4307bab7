// The page's part of tests/benchmarks/waits.
//   visits SITE FILE...   the seconds of a first visit, of importing the files, and of a later visit
//   expert EFFORT         the expert's speed in the browser, as a share of its native speed

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { launch, Tab } from "./driver.js";
import { browsersExpert, nativeExpert } from "./expert.js";
import { Host } from "./host.js";

const [task, first = "", ...files] = process.argv.slice(2);
const browser = await launch();
const system = await browser.newBrowserCDPSession();
/** @type {Map<number, number>} */
const spent = new Map();

/** The processor time of all pages so far. Those that have ended count as they were last seen. */
async function seconds() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  for (const { type, id, cpuTime } of processInfo) {
    if (type === "renderer") spent.set(id, Math.max(cpuTime, spent.get(id) ?? 0));
  }
  return [...spent.values()].reduce((sum, time) => sum + time, 0);
}

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const before = await seconds();
  const watch = setInterval(() => void seconds(), 50);
  await work().finally(() => {
    clearInterval(watch);
  });
  return (await seconds()) - before;
}

/** @param {Host} host */
async function visits(host) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const tab = new Tab(await context.newPage());
  const visit = async () => {
    await tab.page.goto(host.address, { waitUntil: "commit" });
    await tab.started();
    // A later visit comes back to the tab that was left.
    await tab.until("cards or matches", ({ targets }) =>
      [...targets.keys()].some((id) => id === "contract/clubs" || id.startsWith("matches/row/")),
    );
  };
  const texts = await Promise.all(files.map((file) => readFile(file, "utf8")));
  const firstVisit = await timed(visit);
  await tab.settled();
  const importing = await timed(async () => {
    await tab.drop(...texts);
    await tab.until("a match in the list", ({ targets }) =>
      [...targets.keys()].some((id) => id.startsWith("matches/row/")),
    );
    await tab.settled();
  });
  await tab.page.goto("about:blank");
  return { first: firstVisit, import: importing, later: await timed(visit) };
}

try {
  if (task === "expert") {
    const native = nativeExpert(["1", first]);
    const web = await browsersExpert(browser, ["1", first]);
    assert.deepEqual(web.decisions, native.decisions);
    console.log(native.ms / web.ms);
  } else {
    const host = await Host.start(first);
    const figures = await visits(host).finally(() => {
      host.stop();
    });
    console.log(JSON.stringify(figures));
  }
} finally {
  await browser.close();
}
