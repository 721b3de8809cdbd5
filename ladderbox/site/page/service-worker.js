/**
 * Serves the site from the copy that `offline.js` has kept.
 *
 * The page comes from the network whenever it can, so a new build is seen at once. Every other file has a hash
 * in its name, so a copy is never stale. Whatever else is in this folder, such as another site, is left alone.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const cacheName = `ladderbox ${root}`;
const HASHED = /^(app-|music-|parcels\/)/;
// A network that cannot send the page in this long could not send a build either.
const PATIENCE_MS = 8000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = request.url.slice(root.length).split(/[?#]/)[0];
  if (request.mode === "navigate") {
    if (path === "" || path === "index.html") event.respondWith(newestPage(request.url));
  } else if (HASHED.test(path)) {
    event.respondWith(copyOf(request.url).then((copy) => copy ?? fetch(request)));
  }
});

/** @param {string} address */
async function newestPage(address) {
  const fresh = fetch(address, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fresh.catch(() => null), tooLate]);
  return answer && answer.status < 500 ? answer : ((await copyOf(root)) ?? fresh);
}

/** @param {string} address */
function copyOf(address) {
  return caches.match(address, { cacheName }).catch(() => undefined);
}
