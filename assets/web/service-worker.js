// Keeps one version of the game for playing offline. `build` fills in the version and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the game in other folders of this host have caches of their own.
const prefix = `scurry ${worker.registration.scope} `;
const cacheName = `${prefix}VERSION`;
const files = "FILES".split(" ");
/** After this many milliseconds, a page that is kept beats one that may yet come. */
const PATIENCE = 2000;

/**
 * Some hosts send `index.html` on to `./`, and a browser refuses to show a kept page that was reached in
 * that way. So what is kept is a plain copy.
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  // The page has just fetched the files in the version's folder, and they never change.
  const response = await fetch(file, { cache: file.startsWith("VERSION/") ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${file} is missing (${response.status})`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(file, new Response(await response.blob(), { headers }));
}

async function keepThisVersion() {
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file) => keep(cache, file)));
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
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((giveUp) => setTimeout(giveUp, PATIENCE));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => undefined), tooLate]);
  return fresh?.ok || fresh?.type === "opaqueredirect" ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
