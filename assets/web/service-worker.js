// Keeps one version of the game for playing offline. `build` fills in the version and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the game in other folders of this host have caches of their own.
const prefix = `scurry ${worker.registration.scope} `;
const cacheName = `${prefix}VERSION`;
const files = "FILES".split(" ");
/** After this many milliseconds, a page that is kept beats one that may yet come. */
const PATIENCE = 2000;

async function keepThisVersion() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network first, since it names the version's folder. Nothing in that
 * folder ever changes.
 * @param {Request} request
 */
async function answer(request) {
  const url = new URL(request.url);
  const path = url.pathname.endsWith("/") ? `${url.pathname}index.html` : url.pathname;
  const kept = await caches.match(path, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  const fresh = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  return fresh?.ok || fresh?.type === "opaqueredirect" ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
