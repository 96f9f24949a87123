// Registers the service worker, keeps its copy of the game whole, and offers a new release once all of it has come.

/** The pauses before each new try at storing the game. The last one repeats. */
const RETRY_SECONDS = [1, 3, 10, 30, 120, 600];

/** @typedef {"storing" | "ready" | "interrupted" | "unavailable" | "update"} News */

/** @type {(news: News) => void} */
let report = () => {};
let check = () => {};
let update = () => location.reload();

/** Has the stored files counted again, and those that are missing downloaded. */
export const checkOffline = () => check();

/** Switches to the new release. */
export const applyUpdate = () => update();

/** @param {() => void} apply */
function offerUpdate(apply) {
  update = apply;
  report("update");
}

/**
 * Resolves once a first install has succeeded or failed.
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<ServiceWorker | null>} the active worker
 */
async function activeWorker(registration) {
  const first = registration.active ? null : (registration.installing ?? registration.waiting);
  while (first && !registration.active && first.state !== "redundant") {
    await new Promise((changed) => first.addEventListener("statechange", changed, { once: true }));
  }
  return registration.active;
}

/**
 * Has `worker` download what its cache lacks: any other app on this host can empty it.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>} whether the cache is whole
 */
function refill(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("refill", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => (data === "downloading" ? report("storing") : resolve(data === "whole"));
  });
}

/** @returns {void} */
function start() {
  const workers = navigator.serviceWorker;
  const script = new URL("sw.js", location.href).href;
  // On a first visit the page may be under the service worker of a copy higher up the path.
  let controlled = workers.controller?.scriptURL === script;
  let accepted = false;
  let failures = 0;
  let retry = 0;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  function offerIfWaiting() {
    if (!registration?.waiting || !registration.active) return;
    offerUpdate(() => {
      accepted = true;
      if (registration?.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    });
  }

  function watchInstall() {
    registration?.installing?.addEventListener("statechange", offerIfWaiting);
  }

  /** @returns {Promise<boolean>} whether the whole game is stored */
  async function store() {
    registration = await workers.register(script, { updateViaCache: "none" });
    registration.onupdatefound = watchInstall;
    watchInstall();
    offerIfWaiting();
    const worker = await activeWorker(registration);
    return worker !== null && refill(worker);
  }

  async function keepStored() {
    try {
      if (await store()) return report("ready");
    } catch (error) {
      // Blocked storage and a certificate that is not trusted do not mend by waiting.
      if (!(error instanceof TypeError)) return report("unavailable");
    }
    report("interrupted");
    clearTimeout(retry);
    retry = window.setTimeout(keepStored, 1000 * RETRY_SECONDS[Math.min(failures++, RETRY_SECONDS.length - 1)]);
  }

  workers.addEventListener("controllerchange", () => {
    if (accepted) return location.reload();
    // Another tab took the update. This one goes on with its own release until the player says so.
    if (controlled) offerUpdate(() => location.reload());
    controlled = true;
  });
  addEventListener("online", keepStored);
  // An installed game can stay open for weeks. Offline, the check for an update fails and that is fine.
  addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration?.update().catch(() => {});
    keepStored();
  });
  check = keepStored;
  report("storing");
  keepStored();
}

/** @param {(news: News) => void} listener */
export function keepOffline(listener) {
  report = listener;
  try {
    start();
  } catch {
    // Plain HTTP and some private windows have no service workers. The game then needs the network.
    report("unavailable");
  }
}
