// Serves one whole release from a cache. scripts/assemble-site.sh fills in RELEASE and FILES.

const RELEASE = "@RELEASE@";
/** @type {Record<string, string>} Each file's SHA-256, by path. */
const FILES = {
  /* @FILES@ */
};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL(".", location.href).pathname;
// Caches belong to the whole host, so their names say which copy of the site they are for.
const PREFIX = `quatre:${FOLDER}:`;
const CACHE = PREFIX + RELEASE;
const PAGE = "index.html";

/**
 * Whether `body` is this release's `path`, and not another's or a host's error page.
 * @param {string} path
 * @param {ArrayBuffer} body
 * @returns {Promise<boolean>}
 */
async function isGenuine(path, body) {
  // Some hosts add their own lines to a page, so its hash cannot be relied on.
  if (path === PAGE) return new TextDecoder().decode(body).includes(`app-${RELEASE}/`);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[path];
}

/**
 * @param {string} path
 * @returns {Promise<[string, Response]>}
 */
async function download(path) {
  const response = await fetch(path, { cache: "no-cache" });
  const body = await response.arrayBuffer();
  if (!response.ok || !(await isGenuine(path, body))) throw new Error(`${path} is not of release ${RELEASE}`);
  return [path, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
}

/**
 * Nothing is stored until everything has arrived. A failed install is tried again at the next visit.
 * @returns {Promise<void>}
 */
async function install() {
  const files = await Promise.all(Object.keys(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
}

/** @returns {Promise<string[]>} oldest first */
async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * While other tabs are open they may still be running an earlier release, and need its files.
 * @returns {Promise<void>}
 */
async function activate() {
  await worker.clients.claim();
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length <= 1) await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
}

/**
 * @param {string} path
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(path, request) {
  for (const cacheName of Object.hasOwn(FILES, path) ? [CACHE] : await otherReleases()) {
    const cached = await caches.match(path, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "activate" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin || !pathname.startsWith(FOLDER)) return;
  const path = pathname.slice(FOLDER.length) || PAGE;
  if (Object.hasOwn(FILES, path) || /^app-[0-9a-f]{12}\//.test(path)) event.respondWith(respond(path, event.request));
});
