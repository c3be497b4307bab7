// A plain file host on the loopback address: a subfolder, no special headers, no compression.

import { once } from "node:events";
import { readdir, readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const subfolder = "/class/tric/";
const types = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".webmanifest", "application/manifest+json"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

export class Host {
  address = "";
  /** @type {Record<string, string>} */
  headers = {};
  /** Whether a folder's address gives its index.html. */
  hasIndex = true;
  /** If set, all that it serves is a page with this address in a frame. */
  framed = "";
  #server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.address);
    if (this.framed) {
      const style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
      response.writeHead(200, { "Content-Type": "text/html" });
      response.end(`<!doctype html><iframe style="${style}" src="${this.framed}"></iframe>`);
      return;
    }
    const name = pathname.startsWith(subfolder) ? pathname.slice(subfolder.length) : "missing";
    const file = join(this.folder, name || (this.hasIndex ? "index.html" : "missing"));
    const type = types.get(extname(file)) ?? "application/octet-stream";
    readFile(file).then(
      (bytes) => response.writeHead(200, { "Content-Type": type, ...this.headers }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /** Each has a port, and so a browser's storage, of its own. */
  static async start(folder = join(root, "build/site"), name = "127.0.0.1") {
    const host = new Host(folder);
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.#server.address());
    host.address = `http://${name}:${String(port)}${subfolder}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/** All that a first visit fetches, from a host that compresses nothing. */
export async function siteBytes() {
  const site = join(root, "build/site");
  const names = await readdir(site, { recursive: true });
  const facts = await Promise.all(names.map((name) => stat(join(site, name))));
  return facts.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}
