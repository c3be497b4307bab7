// The page's entrance.

import { cover, element, showProgress } from "./cover.js";
import { Page } from "./page.js";
import { fetched, fetchProgram, folder, keepForOffline, reloadsForThreads } from "./site.js";
import { Store } from "./store.js";
import { instantiate } from "./tasks.js";

/**
 * Each new thread loads the script too, when the host may be out of reach or have a newer version.
 * @returns {Promise<string>} an address that lasts as long as the page
 */
async function loadRuntime() {
  const text = await (await fetched("tric.js")).blob();
  const src = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  return src;
}

/** Without a store, if the browser refuses it. */
async function openStore() {
  try {
    const store = new Store(folder);
    return { store, ...(await store.survey()) };
  } catch (refusal) {
    console.warn(refusal);
    return { store: null, size: 0, oldFiles: [] };
  }
}

/**
 * A browser sets aside all that shared memory may grow to, and a tablet has little to spare.
 * @param {number} threads
 * @param {number} databaseBytes
 */
function memoryFor(threads, databaseBytes) {
  const megabyte = 2 ** 20;
  // The program, with the solver's tables for the analysis and the lab; and a review's, for each thread.
  const bytes = (320 + 96 * Math.max(threads, 1)) * megabyte + 2 * databaseBytes;
  const pages = (/** @type {number} */ size) => Math.ceil(Math.min(size, 2048 * megabyte) / 65_536);
  const wasmMemory = new WebAssembly.Memory({ initial: pages(32 * megabyte), maximum: pages(bytes), shared: true });
  return { wasmMemory, maxFileBytes: bytes / 4 };
}

async function start() {
  cover("loading");
  if (await reloadsForThreads()) return;
  const loading = Promise.all([fetchProgram(showProgress), openStore(), loadRuntime()]);
  if (!element("canvas").getContext("webgl2", { alpha: false, antialias: false, depth: false })) {
    cover("webgl");
    return;
  }
  const [{ compiled, packed }, { store, size, oldFiles }, runtime] = await loading;
  const page = new Page(store, oldFiles);
  const { wasmMemory, maxFileBytes } = memoryFor(page.threads, size);
  page.maxFileBytes = maxFileBytes;
  /** @type {Promise<import("./tric.js").Module>} */
  const module = new Promise((resolve, reject) => {
    // Emscripten passes on no fault of a thread that it starts.
    addEventListener("unhandledrejection", reject);
    createTric({
      page,
      wasmMemory,
      mainScriptUrlOrBlob: runtime,
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} take
       */
      instantiateWasm(imports, take) {
        instantiate(compiled, imports).then(({ instance, runTask }) => {
          page.runTask = runTask;
          take(instance, compiled);
        }, reject);
      },
      onAbort() {
        page.stop();
      },
    }).then(resolve, reject);
  });
  await page.run(await module);
  keepForOffline(packed).catch(console.warn);
}

start().catch((/** @type {unknown} */ fault) => {
  console.error(fault);
  cover("failed");
});
