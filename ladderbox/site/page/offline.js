/** Keeps a copy of this build, for `service-worker.js` to serve when there is no network. */

import { download, SITE_ADDRESS } from "./runtime.js";

const ROOT = new URL("..", import.meta.url).href;
const BUILD = new URL(".", import.meta.url).href.slice(ROOT.length);
// The sites on one host share its caches and locks, so each names its own by its folder.
const NAME = `ladderbox ${ROOT}`;

/**
 * Copy the build, and then drop the last one. A browser allows this only over HTTPS, or from its own machine.
 * @param {import("./runtime.js").Site} site
 */
export async function keepForOffline(site) {
  if (!navigator.serviceWorker) return;
  // This lock is held until the tab closes, to tell newer builds that these files are still in use.
  navigator.locks.request(`${NAME} ${BUILD}`, { mode: "shared" }, () => new Promise(() => {}));
  await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  const cache = await caches.open(NAME);
  const addresses = [SITE_ADDRESS, ...Object.keys(site.sizes)];
  const isMusic = (/** @type {string} */ address) => address.startsWith(site.music);

  await navigator.locks.request(NAME, async () => {
    // The page is kept only after all that it needs, so a copy that is cut short leaves the last one whole.
    const page = await ownPage();
    if (!page) return;
    for (const address of addresses.filter((each) => !isMusic(each))) await keep(cache, address);
    await cache.put(ROOT, page);
    if (!(await anotherBuildIsOpen())) await dropAllBut(cache, [ROOT, ...addresses]);
  });
  for (const address of addresses.filter(isMusic)) await keep(cache, address);
  document.documentElement.dataset.offline = "ready";
}

/** Return the server's index.html, or null if that has moved on to another build. */
async function ownPage() {
  const text = await (await fetch(`${ROOT}index.html`, { cache: "no-cache" })).text();
  const headers = { "Content-Type": "text/html" };
  return text.includes(`src="${BUILD}`) ? new Response(text, { headers }) : null;
}

/**
 * @param {Cache} cache
 * @param {string} address
 */
async function keep(cache, address) {
  if (await cache.match(address)) return;
  const whole = await download(address, async (response) => {
    const blob = await response.blob();
    // Some networks answer with a page of their own, which must not be kept for good.
    if (blob.type.startsWith("text/html")) throw new Error("it is not the file that was asked for");
    return blob;
  });
  await cache.put(address, new Response(whole));
}

async function anotherBuildIsOpen() {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(`${NAME} `) && name !== `${NAME} ${BUILD}`);
}

/**
 * @param {Cache} cache
 * @param {string[]} wanted
 */
async function dropAllBut(cache, wanted) {
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request);
  }
}
