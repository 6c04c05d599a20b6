// Keeps one release whole, so that the app opens offline. The build puts `self.RELEASE` above this.

/**
 * @typedef {object} Release
 * @property {string} id changes whenever any file does
 * @property {Record<string, string>} files the integrity hash of each path
 */

const worker = /** @type {ServiceWorkerGlobalScope & { RELEASE: Release }} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;

// Other sites, and other copies of this one, may share the origin and its caches.
const cachePrefix = `wayfare ${new URL(folder).pathname} `;
const cacheName = cachePrefix + worker.RELEASE.id;

const hashes = new Map(Object.entries(worker.RELEASE.files).map(([path, hash]) => [new URL(path, folder).href, hash]));

/** @param {string} url */
function fromCache(url) {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** Caches whatever is missing. Rejects, and stores nothing, unless every file is this release's. */
async function fillCache() {
  const downloads = await Promise.all(
    [...hashes].map(async ([url, integrity]) => {
      if (await fromCache(url)) return [];
      // The HTTP cache may hold the last release; revalidating spares a second download of this one.
      return [{ url, response: await fetch(url, { cache: "no-cache", integrity }) }];
    }),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.flat().map(({ url, response }) => cache.put(url, response)));
}

async function dropOtherReleases() {
  const names = await caches.keys();
  const stale = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function answer(url, request) {
  const kept = await fromCache(url).catch(() => undefined);
  return kept ?? fetch(request);
}

// A failed install leaves the running release in charge; a finished one waits to be asked.
worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("activate", (event) => {
  // Claiming lets the very first visit go offline without a reload.
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && hashes.has(url)) event.respondWith(answer(url, event.request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data === "fill-cache") {
    // A careless neighbour on the origin may have emptied the cache since the install.
    const filled = fillCache().then(
      () => true,
      () => false,
    );
    event.waitUntil(filled.then((isWhole) => event.ports[0]?.postMessage(isWhole)));
  }
});
