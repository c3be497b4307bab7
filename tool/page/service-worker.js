// Serves the page when there is no network, and adds the two headers that threads need and a plain
// file host does not send. It is the same in every version: site.js fills the caches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const patienceMs = 3000;

/**
 * The page itself comes from the host if that answers, so that a new version is seen at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const kept = await caches.match(worker.registration.scope);
  const fetched = fetch(request, { cache: "no-cache" });
  if (!kept) return fetched;
  return Promise.race([
    fetched.then(
      (response) => (response.status < 400 ? response : kept),
      () => kept,
    ),
    new Promise((resolve) => setTimeout(resolve, patienceMs)).then(() => kept),
  ]);
}

/**
 * A version's files never change.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function versionsFile(request) {
  return (await caches.match(request)) ?? fetch(request);
}

/**
 * @param {Response} response
 * @returns {Response}
 */
function isolating(response) {
  if (response.type === "opaqueredirect") return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

worker.addEventListener("install", () => void worker.skipWaiting());
// Other pages may lie in the same folder, and are left alone.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (!request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length);
  if (/^(index\.html)?([?#]|$)/.test(name)) event.respondWith(newestPage(request).then(isolating));
  if (/^[0-9a-f]{12}\//.test(name)) event.respondWith(versionsFile(request).then(isolating));
});
