// The site's files: fetching the program, and keeping all of it for use without a network.

const { version = "", files = "", bytes = "" } = document.documentElement.dataset;
const packedProgram = new URL("tric.bin", import.meta.url).href;

/** Where index.html lies. Each such folder has matches of its own. */
export const folder = new URL("..", import.meta.url).href;

/**
 * Threads need headers that only the service worker adds, so a first visit has to load again. In
 * a frame they are not enough, and plain HTTP has no service workers.
 * @returns {Promise<boolean>} whether it is doing so
 */
export async function reloadsForThreads() {
  if (!("serviceWorker" in navigator)) return false;
  const again = history.state === "reloaded";
  history.replaceState(null, "");
  try {
    const registering = navigator.serviceWorker.register("service-worker.js");
    if (crossOriginIsolated || again || top !== window) {
      registering.catch(console.warn);
      return false;
    }
    const registration = await registering;
    const installing = registration.installing ?? registration.waiting;
    while (installing && !registration.active) {
      if (installing.state === "redundant") return false;
      await new Promise((resolve) => {
        installing.addEventListener("statechange", resolve, { once: true });
      });
    }
  } catch (refusal) {
    console.warn(refusal);
    return false;
  }
  history.replaceState("reloaded", "");
  location.reload();
  return true;
}

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
export async function fetched(address) {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${address}: ${String(response.status)}`);
  return response;
}

/**
 * Compiles it while it comes.
 * @param {(share: number) => void} progress
 * @returns {Promise<{compiled: WebAssembly.Module, packed: Response}>}
 */
export async function fetchProgram(progress) {
  const response = await fetched(packedProgram);
  const packed = response.clone();
  let count = 0;
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, BufferSource>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      progress((count += chunk.length) / Number(bytes));
      onward.enqueue(chunk);
    },
  });
  const unpacked = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compileStreaming(
    new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }),
  );
  return { compiled, packed };
}

/**
 * The page goes in last, so whichever page is kept has all of its files. Then older versions go.
 * @param {Response} packed
 */
export async function keepForOffline(packed) {
  if (!isSecureContext) return;
  const name = `${folder} ${version}`;
  const cache = await caches.open(name);
  /**
   * A file is the same whoever asks for it, whatever the host says.
   * @param {string} address
   * @param {Response} response
   */
  const keep = (address, response) => {
    const headers = new Headers(response.headers);
    headers.delete("Vary");
    return cache.put(address, new Response(response.body, { headers }));
  };
  if (!(await cache.match(folder))) {
    const page = await fetched("../index.html");
    // The host may have been given a newer version meanwhile.
    if (!(await page.clone().text()).includes(version)) return;
    const addresses = files.split(" ").map((file) => new URL(file, import.meta.url).href);
    await Promise.all(
      addresses.map(async (address) => keep(address, address === packedProgram ? packed : await fetched(address))),
    );
    await keep(folder, page);
  }
  for (const other of await caches.keys()) {
    if (other !== name && other.startsWith(`${folder} `)) await caches.delete(other);
  }
}
