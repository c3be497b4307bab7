// The engine's own programs, run natively and in the browser.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Host, root } from "./host.js";

/** @param {string[]} lines */
function figuresOf(lines) {
  return { decisions: lines.slice(0, -1), ms: Number(lines.at(-1)?.split(" ")[1]) };
}

/** @param {string[]} words */
export function nativeExpert(words) {
  const printed = execFileSync(join(root, "build/expert_bench"), words, { encoding: "utf8" });
  return figuresOf(printed.trim().split("\n"));
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} words
 */
export async function browsersExpert(browser, words) {
  return figuresOf(await printedInBrowser(browser, "expert_bench", words));
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} program one of site.cmake's
 * @param {string[]} words
 */
export async function printedInBrowser(browser, program, words) {
  const host = await Host.start(join(root, "build/web/cmake"));
  host.headers = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  const page = await browser.newPage();
  try {
    // Any document of that folder will do.
    await page.goto(`${host.address}${program}.js`);
    await page.addScriptTag({ url: `${program}.js` });
    return await page.evaluate(async (given) => {
      /** @type {string[]} */
      const lines = [];
      await createTric({ arguments: given, print: (/** @type {string} */ line) => lines.push(line) });
      return lines;
    }, words);
  } finally {
    await page.close();
    host.stop();
  }
}
