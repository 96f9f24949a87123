// Loads the bundles and the workers, and works out why one of them has failed. Joined to boot.js.

/** The host's answer only chooses between two messages, so it is not waited for long. */
const RELEASE_CHECK_MS = 3000;

/**
 * @param {Bridge} bridge
 * @returns {Loader}
 */
// biome-ignore lint/correctness/noUnusedVariables: boot.js, which this file is joined to, calls it
function createLoader(bridge) {
  const { assets } = bridge;
  /** @type {Map<string, Promise<void>>} */
  const bundles = new Map();
  /** @type {Map<string, Worker>} */
  const workers = new Map();
  let failedBundles = 0;

  /** @returns {Promise<boolean>} whether the host has replaced this release's files with another's */
  async function isOutdated() {
    try {
      const response = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(RELEASE_CHECK_MS) });
      const folder = (await response.text()).match(/app-[0-9a-f]{12}\//);
      return folder !== null && !assets.endsWith(folder[0]);
    } catch {
      return false;
    }
  }

  /** @param {Obstacle} suspect */
  async function reportObstacle(suspect) {
    bridge.obstacle = suspect === "connection" && (await isOutdated()) ? "outdated" : suspect;
    bridge.emit("obstacle");
    if (bridge.obstacle !== "outdated") return;
    bridge.applyUpdate ??= () => location.reload();
    bridge.emit("update-ready");
  }

  /**
   * @param {string} href
   * @returns {Promise<unknown>}
   */
  function loadStylesheet(href) {
    return new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<void>}
   */
  async function startBundle(name) {
    // A browser remembers a module that failed to load, so a second try needs another address.
    const retry = failedBundles ? `?retry=${failedBundles}` : "";
    try {
      const script = import(`${assets}${name}.js${retry}`);
      // index.html links the play screen's styles itself.
      const styles = name === "play" || loadStylesheet(`${assets}${name}.css${retry}`);
      const [wasm, [bundle]] = await downloadBinary(`${assets}${name}_bg.wasm`, Promise.all([script, styles]));
      await bundle.default({ module_or_path: wasm });
    } catch (error) {
      failedBundles++;
      await reportObstacle(suspectFor(error));
      bundles.delete(name);
      throw error;
    }
  }

  /**
   * @param {string} name
   * @returns {Worker}
   */
  function startWorker(name) {
    const worker = new Worker(`${assets}worker.js`, { type: "module", name });
    /** @param {Obstacle} suspect */
    async function giveUp(suspect) {
      if (workers.get(name) !== worker) return;
      workers.delete(name);
      worker.terminate();
      await reportObstacle(suspect);
      worker.dispatchEvent(new Event("down"));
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

  /**
   * @template T
   * @param {Map<string, T>} started
   * @param {(name: string) => T} start
   * @returns {(name: string) => T}
   */
  const once = (started, start) => (name) => {
    const value = started.get(name) ?? start(name);
    started.set(name, value);
    return value;
  };

  return { loadBundle: once(bundles, startBundle), loadStylesheet, worker: once(workers, startWorker), reportObstacle };
}
