// The page as a screen reader has it: by roles and names, with no pointer and no picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { until } from "./driver.js";
import { lastRound, visitor } from "./visitor.js";

/** @import { Locator } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Tab } from "./driver.js" */

const anyCard = /^(ace|king|queen|jack|\d+) of (spades|hearts|diamonds|clubs)$/;

class Listener {
  /** @type {string[]} */
  heard = [];

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    this.main = tab.page.getByRole("main");
  }

  /** @param {TestContext} t */
  static async open(t) {
    const tab = await (await visitor(t)).open();
    const listener = new Listener(tab);
    await tab.page.exposeFunction("hear", (/** @type {string} */ words) => listener.heard.push(words));
    await tab.page.getByRole("status").evaluate((voice) => {
      const { hear } = /** @type {{ hear: (words: unknown) => void }} */ (/** @type {unknown} */ (window));
      new MutationObserver((changes) => {
        for (const line of changes.flatMap((change) => [...change.addedNodes])) hear(line.textContent);
      }).observe(voice, { childList: true });
    });
    await tab.page.evaluate(axe.source);
    return listener;
  }

  /**
   * @param {string | RegExp} name
   * @param {boolean} disabled
   */
  button(name, disabled = false) {
    const which = { name, exact: true, disabled };
    return this.main.getByRole("button", which).or(this.main.getByRole("checkbox", which)).first();
  }

  /** @param {(string | RegExp | Locator)[]} buttons */
  async press(...buttons) {
    for (const wanted of buttons) {
      const button = typeof wanted === "string" || wanted instanceof RegExp ? this.button(wanted) : wanted;
      await this.#patiently(() => button.waitFor({ state: "attached" }));
      await button.focus();
      await button.dispatchEvent("click");
      await this.tab.caughtUp();
    }
  }

  /** @param {RegExp} words since this was last asked */
  async hears(words) {
    await this.#patiently(() =>
      until(String(words), () => Promise.resolve(this.heard.some((line) => words.test(line)))),
    );
    this.heard = [];
  }

  async hasNoFaults() {
    await this.tab.settled();
    const faults = await this.tab.page.evaluate(async () => {
      const { violations } = await /** @type {{ axe: typeof axe }} */ (/** @type {unknown} */ (window)).axe.run();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    assert.deepEqual(faults, []);
  }

  /** @param {() => Promise<unknown>} wait */
  async #patiently(wait) {
    try {
      await wait();
    } catch (fault) {
      console.error(await this.main.ariaSnapshot(), this.heard);
      throw fault;
    }
  }
}

void test("a lesson and a puzzle are done by ear, under a name that is typed in the mirror", async (t) => {
  const user = await Listener.open(t);
  await user.hasNoFaults();
  await user.press("Learn");
  await user.hasNoFaults();
  await user.press("Who is learning?");
  await user.main.getByRole("dialog").getByRole("textbox").focus();
  await user.tab.page.keyboard.type("Siân");
  await user.hasNoFaults();
  await user.tab.press("Enter");
  await user.button(/Siân/).waitFor({ state: "attached" });

  await user.press("Start");
  await user.hears(/a card game for three/);
  await user.press("Next", "Next", "Next");
  await user.hears(/Whose cards may you look at/);
  await user.hasNoFaults();
  await user.press("Everyone's");
  await user.hears(/own hand/);
  await user.press("Only my own");
  await user.hears(/Lesson done/);
  assert.ok(await user.main.evaluate((main) => main.contains(document.activeElement)));

  await user.press("Take a break", "Five puzzles");
  await user.hears(/\?/);
  await user.hasNoFaults();
  const next = user.button("Next puzzle");
  // A puzzle asks for a card, a contract, or some cards and a last press.
  const answers = user.main.locator(`button:is([data-id^="card/"], [data-id^="contract/"], [data-id="discard"])`);
  await until("an answer", async () => {
    await user.press(answers.and(user.main.locator(":not([aria-disabled], [aria-checked=true])")).last());
    await user.tab.settled();
    return (await next.count()) > 0;
  });
  await user.hears(/\w/);
  await user.hasNoFaults();
  await user.press(next);
  await user.hears(/\?/);
});

void test("a whole round is played by ear, and no hidden card is ever named", async (t) => {
  const user = await Listener.open(t);
  await user.tab.drop(lastRound);
  await user.press(/^Resume|^Play on/, /^spades$/i);
  await user.press("3 of hearts", "9 of diamonds", "4 of diamonds", "2 of clubs");
  await user.hasNoFaults();
  await user.press(/^Discard/, "Hint");
  await user.hears(/ of (spades|hearts|diamonds|clubs)/);

  const ranks = new Map(Object.entries({ A: "ace", K: "king", Q: "queen", J: "jack", T: "10" }));
  const suits = new Map(Object.entries({ S: "spades", H: "hearts", D: "diamonds", C: "clubs" }));
  const others = lastRound.slice(lastRound.indexOf("hand west")).match(/\b\w[SHDC]\b/g) ?? [];
  const unplayed = new Set(others.map(([rank = "", suit = ""]) => `${ranks.get(rank) ?? rank} of ${String(suits.get(suit))}`));
  let refusals = 0;
  for (let trick = 1; trick <= 16; ++trick) {
    await user.button(anyCard).waitFor({ state: "attached" });
    await user.tab.settled();
    for (const card of unplayed) if (user.heard.some((line) => line.includes(card))) unplayed.delete(card);
    const hands = await user.main.getByRole("img", { name: /^The hand of|kitty/i }).evaluateAll((all) => all.map((hand) => hand.ariaLabel));
    assert.ok(hands.length >= 2);
    assert.deepEqual([...unplayed].filter((card) => hands.join().includes(card)), []);
    assert.ok(unplayed.size >= 2 * (16 - trick) && unplayed.size <= 2 * (17 - trick), `trick ${String(trick)}`);
    if ((await user.button(anyCard, true).count()) > 0 && refusals++ === 0) {
      await user.press(user.button(anyCard, true));
      await until("the rule", () => Promise.resolve(/^Rule \d/.test(user.heard.at(-1) ?? "")));
      await user.hasNoFaults();
    }
    const { step } = await user.tab.frame();
    await user.press(anyCard);
    await user.tab.until("a card", (frame) => frame.step > step);
  }
  await user.tab.reaches(51);
  assert.ok(refusals > 0);
  assert.ok(user.heard.filter((line) => / (wins|takes) /.test(line)).length >= 16);
  await user.hears(/Siân [-−+]?\d/);
  await user.hasNoFaults();
});

void test("the coach's warning is heard, and can be answered", async (t) => {
  const user = await Listener.open(t);
  await user.tab.drop(lastRound);
  await user.press(/^Resume|^Play on/, "More", /^Play\b/, "Turn the coach on", "No tricks");
  await user.hears(/^Wait: think again about no tricks/i);
  await user.press("Tell me");
  await user.hears(/^Wait: .+ is better than no tricks/i);
  await user.hasNoFaults();
  await user.press("Do it anyway");
  await user.hears(/Siân calls no tricks/i);
});

void test("every tab has no fault that axe knows, and at rest the mirror does nothing", async (t) => {
  const user = await Listener.open(t);
  await user.tab.drop(lastRound, lastRound);
  for (const name of ["Matches", "Rule lab", "Rankings", "Table", "File"]) {
    await user.press(name);
    await user.hasNoFaults();
  }
  await user.tab.press("Escape", "F1");
  await user.main.getByRole("dialog").waitFor({ state: "attached" });
  await user.hasNoFaults();

  const changes = await user.tab.page.evaluateHandle(() => {
    const seen = { count: 0 };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => ++seen.count).observe(document.body, everything);
    return seen;
  });
  await until("a second with no frame and no change", async () => {
    const look = async () => String([(await user.tab.frame()).number, (await changes.jsonValue()).count]);
    const before = await look();
    await sleep(1000);
    return (await look()) === before;
  });
});
