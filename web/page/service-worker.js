// Keeps one whole version of the game for offline play. The page reads all its files at start-up,
// so a new version can take over at any time without touching a game in progress.

/** @type {{storagePrefix: string, version: string, files: string[]}} */
const build = JSON.parse("{{carom.build}}");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const family = `${build.storagePrefix}${home} `;
const current = family + build.version;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const isInOurFolder = address.replace(/[^/]*$/, "") === home;
  if (request.method !== "GET" || !isInOurFolder) return;
  const isPage = address === home || address === `${home}index.html`;
  event.respondWith(isPage ? page(request) : file(request));
});

async function install() {
  const index = await fetch(home, { cache: "no-cache" });
  // A host may still be serving the last version's page, which needs other files.
  if (!(await index.clone().text()).includes(build.version)) throw new Error("Stale page");
  const cache = await caches.open(current);
  await cache.addAll(build.files);
  await cache.put(home, index);
  await worker.skipWaiting();
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(family));
}

async function activate() {
  // The version before stays, for a page that began to load just before this one took over.
  const older = (await ourCaches()).filter((name) => name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match(home, { cacheName: current });
  if (!kept) return fetch(request);
  // A development server says no-store, so that an author sees each build at once.
  const prefersFresh = kept.headers.get("Cache-Control") === "no-store";
  return prefersFresh ? fetch(request).catch(() => kept) : kept;
}

/** @param {Request} request */
async function file(request) {
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    const kept = await cache.match(request);
    if (!kept) continue;
    const isRetry = request.cache === "reload"; // our copy may be the damaged one
    if (isRetry) await cache.add(request).catch(() => {});
    return isRetry ? ((await cache.match(request)) ?? kept) : kept;
  }
  return fetch(request);
}
