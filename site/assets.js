// What the app fetches from its own release's folder, after it has started: chunks and workers.

import { download, STALL_MS } from "./download.js";
import { isReplaced } from "./release.js";

const assets = new URL(".", import.meta.url).href;
/** @type {Map<string, Worker>} */
const workers = new Map();

/** @returns {Promise<boolean>} */
export const isOutdated = () => isReplaced(assets);

/** @type {Promise<void> | undefined} */
let styled;

/** @returns {Promise<void>} */
function addLaterStyles() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${assets}later.css` });
  return new Promise((resolve, reject) => {
    function giveUp() {
      clearTimeout(stall);
      link.remove();
      styled = undefined;
      reject(new Error(`Failed to load ${link.href}`));
    }
    const stall = setTimeout(giveUp, STALL_MS);
    link.onload = () => resolve(clearTimeout(stall));
    link.onerror = giveUp;
    document.head.append(link);
  });
}

/**
 * scripts/split-app.sh makes wasm-split's loader call this in place of `fetch`. No chunk runs without its styles.
 * @param {URL} address
 * @returns {Promise<Response>}
 */
export async function fetchChunk(address) {
  styled ??= addLaterStyles();
  const [response] = await Promise.all([download(address.href), styled]);
  return response;
}

/**
 * The worker of this name, started if need be. If it cannot load or crashes, it fires `down` with
 * the likely cause, and the next call starts another.
 * @param {string} name
 * @returns {Worker}
 */
export function worker(name) {
  const worker = workers.get(name) ?? startWorker(name);
  workers.set(name, worker);
  return worker;
}

/**
 * @param {string} name
 * @returns {Worker}
 */
function startWorker(name) {
  const worker = new Worker(`${assets}worker.js`, { type: "module", name });
  /** @param {string} suspect */
  function giveUp(suspect) {
    if (workers.get(name) !== worker) return;
    workers.delete(name);
    worker.terminate();
    worker.dispatchEvent(new MessageEvent("down", { data: suspect }));
  }
  // worker.js speaks as soon as it has arrived, and watches its own downloads from then on.
  const stall = setTimeout(() => giveUp("connection"), STALL_MS);
  worker.onmessage = ({ data: [, label, suspect] }) => {
    clearTimeout(stall);
    if (label === "broken") giveUp(suspect ?? "crash");
  };
  // A script that could not be fetched gives a bare event.
  worker.onerror = (event) => giveUp(event.message ? "crash" : "connection");
  return worker;
}
