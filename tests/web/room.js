// The desktop's program as a host, and the phones of its guests. All listen on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createServer } from "node:tls";
import { root } from "./host.js";

/** @import { AddressInfo, Socket } from "node:net" */
/** @import { Tab } from "./driver.js" */

export const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** @param {string[]} words */
export async function startHost(...words) {
  const site = join(root, "build/site");
  const program = spawn(join(root, "build/tric"), ["host", "--json", "--site", site, ...words], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(program, "exit");
  for await (const line of createInterface(program.stdout)) {
    /** @type {unknown} */
    const told = JSON.parse(line);
    const kill = async () => {
      program.kill("SIGKILL");
      await ended;
    };
    return { .../** @type {{ port: number, code: string }} */ (told), kill };
  }
  throw new Error("The host did not start");
}

/**
 * HTTPS in front of a port, with a certificate that nobody has signed.
 * @param {number} port
 */
export async function startProxy(port) {
  const order = "req -x509 -newkey rsa:2048 -nodes -subj /CN=tric -keyout - -out -";
  const pem = execFileSync("openssl", order.split(" "), { stdio: "pipe" });
  /** @type {Socket[]} */
  const sockets = [];
  const server = createServer({ key: pem, cert: pem }, (outer) => {
    const inner = connect(port, "127.0.0.1");
    for (const socket of [outer, inner]) sockets.push(socket.on("error", () => outer.destroy()));
    outer.pipe(inner).pipe(outer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: /** @type {AddressInfo} */ (server.address()).port,
    /** Those that are open pass nothing on any more, and are never closed. */
    strand() {
      for (const socket of sockets) socket.unpipe();
    },
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/**
 * What a guest may press to move, as a screen reader has it.
 * @param {Tab} tab
 */
export function choicesOf(tab) {
  const controls = tab.page.locator(':is([data-id^="card/"], [data-id^="contract/"]):not([aria-disabled])');
  return controls.evaluateAll((all) => all.map((control) => control.dataset.id ?? ""));
}

/**
 * Presses as a screen reader does.
 * @param {Tab} tab
 * @param {string[]} ids
 */
export async function use(tab, ...ids) {
  for (const id of ids) {
    await tab.page.locator(`[data-id="${id}"]`).dispatchEvent("click");
    await tab.caughtUp();
  }
}

/**
 * @param {Tab} tab
 * @param {string | RegExp} words
 */
export async function reads(tab, words) {
  const main = tab.page.getByRole("main");
  await main.getByText(words).or(main.getByLabel(words)).first().waitFor({ state: "attached" });
}
