// Keeps one whole version of the game for offline play. Every file that the page reads later than
// start-up is named after its content, so a new version can take over at any time.

/**
 * `files` has the SHA-256 sums that each may arrive with, or none if any content will do.
 * Of those, the `catalogues`, by language, are kept only once the player has used them.
 * @type {{storagePrefix: string, version: string, files: Record<string, string[]>,
 *   catalogues: Record<string, string>}}
 */
const build = JSON.parse("{{carom.build}}");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const family = `${build.storagePrefix}${home} `;
const current = family + build.version;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data)));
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
  const unused = await unusedCatalogues();
  const names = Object.keys(build.files).filter((name) => !unused.includes(name));
  const responses = await Promise.all(names.map(fetchSound));
  const cache = await caches.open(current);
  await Promise.all(names.map((name, n) => cache.put(name, responses[n])));
  await cache.put(home, index);
  await worker.skipWaiting();
}

/** Those of the languages that no earlier version has kept. */
async function unusedCatalogues() {
  const earlier = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  const kept = (await Promise.all(earlier.map((cache) => cache.keys()))).flat();
  const used = kept.map(({ url }) => /\/language-([\w-]+)-\w+\.json\.gz$/.exec(url)?.[1]);
  return Object.entries(build.catalogues).flatMap(([tag, name]) =>
    used.includes(tag) ? [] : name,
  );
}

/** @param {string} tag */
async function keepLanguage(tag) {
  const name = build.catalogues[tag];
  if (!name || (await caches.match(name, { cacheName: current }))) return;
  const response = await fetchSound(name).catch(() => null); // the next visit asks again
  if (response) await (await caches.open(current)).put(name, response);
}

/** From the browser's cache, unless the copy there is damaged. @param {string} name */
function fetchSound(name) {
  return fetchChecked(name, "default").catch(() => fetchChecked(name, "reload"));
}

/**
 * A host may answer 200 with a page of its own, in place of a file that it does not have yet.
 * @param {string} name
 * @param {RequestCache} cache
 */
async function fetchChecked(name, cache) {
  const response = await fetch(name, { cache });
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const sum = [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const sums = build.files[name];
  if (!response.ok || (sums.length && !sums.includes(sum))) throw new Error(`Wrong ${name}`);
  return response;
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
    if (request.cache !== "reload") return kept;
    // The player is retrying, so our copy may be the damaged one.
    const fresh = await fetchChecked(request.url.slice(home.length), "reload").catch(() => null);
    if (fresh) await cache.put(request, fresh.clone());
    return fresh ?? kept;
  }
  return fetch(request);
}
