// Serves one whole release from a cache. scripts/assemble-site.sh fills in RELEASE and FILES.

import { download } from "./download.js";

const RELEASE = "@RELEASE@";
/** @type {Record<string, string>} Each file's SHA-256, by path. */
const FILES = JSON.parse("@FILES@");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL(".", location.href).pathname;
// Caches belong to the whole host, so their names say which copy of the site they are for.
const PREFIX = `quatre:${FOLDER}:`;
const CACHE = PREFIX + RELEASE;
const PAGE = "index.html";
/** On a developer's machine, one port serves one project after another. */
const IS_LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
const LOOPBACK_PATIENCE_MS = 2000;

/** @type {Promise<void> | undefined} */
let filling;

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

/** @returns {Promise<string[]>} the paths that the cache lacks */
async function missing() {
  const stored = await (await caches.open(CACHE)).keys();
  const addresses = new Set(stored.map((request) => request.url));
  return Object.keys(FILES).filter((path) => !addresses.has(new URL(path, location.href).href));
}

/**
 * One file at a time, so that on a slow link the page's own requests do not queue behind these.
 * What has arrived is kept for the next try.
 * @returns {Promise<void>}
 */
async function storeMissing() {
  const cache = await caches.open(CACHE);
  for (const path of await missing()) {
    const response = await download(path, "no-cache");
    const body = await response.arrayBuffer();
    if (!(await isGenuine(path, body))) throw new Error(`${path} is not of release ${RELEASE}`);
    await cache.put(
      path,
      new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }),
    );
  }
  if ((await missing()).length > 0) throw new Error("the cache was deleted while it was being filled");
}

/**
 * Rejects unless the whole release is stored. Tabs that ask at once share one download.
 * @returns {Promise<void>}
 */
function fill() {
  filling ??= storeMissing().finally(() => {
    filling = undefined;
  });
  return filling;
}

/**
 * Answers the page's "refill": see offline.js.
 * @param {MessagePort} page
 * @returns {Promise<void>}
 */
async function refill(page) {
  try {
    if ((await missing()).length > 0) {
      page.postMessage("downloading");
      await fill();
    }
    page.postMessage("whole");
  } catch {
    page.postMessage("incomplete");
  }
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

/**
 * Whether the host now answers with something other than a release of this game.
 * @returns {Promise<boolean>}
 */
async function isReplaced() {
  try {
    const signal = AbortSignal.timeout(LOOPBACK_PATIENCE_MS);
    const response = await fetch(FOLDER, { cache: "no-store", redirect: "manual", signal });
    return response.status < 500 && !/app-[0-9a-f]{12}\/boot\.js/.test(await response.text());
  } catch {
    return false;
  }
}

/**
 * Serves the game's page, unless another project has taken the port: then this worker goes for good.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respondOrLeave(request) {
  if (!(await isReplaced())) return respond(PAGE, request);
  await worker.registration.unregister();
  await Promise.all([CACHE, ...(await otherReleases())].map((name) => caches.delete(name)));
  return fetch(request);
}

// A failed install leaves the release before it in place.
worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  if (event.data === "refill") event.waitUntil(refill(event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin || !pathname.startsWith(FOLDER)) return;
  const path = pathname.slice(FOLDER.length) || PAGE;
  if (IS_LOOPBACK && path === PAGE) event.respondWith(respondOrLeave(event.request));
  else if (Object.hasOwn(FILES, path) || /^app-[0-9a-f]{12}\//.test(path))
    event.respondWith(respond(path, event.request));
});
