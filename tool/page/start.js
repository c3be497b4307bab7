// The page's entrance.

import { cover, element, showProgress } from "./cover.js";
import { Page } from "./page.js";
import { fetched, fetchProgram, folder, keepForOffline, reloadsForThreads } from "./site.js";
import { Store } from "./store.js";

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

async function start() {
  cover("loading");
  if (await reloadsForThreads()) return;
  const loading = Promise.all([fetchProgram(showProgress), Store.open(folder), loadRuntime()]);
  if (!element("canvas").getContext("webgl2", { alpha: false, antialias: false, depth: false })) {
    cover("webgl");
    return;
  }
  const [{ compiled, packed }, store, runtime] = await loading;
  const page = new Page(store, (await store?.files()) ?? []);
  /** @type {Promise<import("./tric.js").Module>} */
  const module = new Promise((resolve, reject) => {
    // Emscripten passes on no fault of a thread that it starts.
    addEventListener("unhandledrejection", reject);
    createTric({
      page,
      mainScriptUrlOrBlob: runtime,
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} take
       */
      instantiateWasm(imports, take) {
        WebAssembly.instantiate(compiled, imports).then((instance) => {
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
