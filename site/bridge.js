// The object `quatre`, which the two WebAssembly bundles and the scripts share, and the page's events.
// crates/web/src/platform/bridge.rs is its Rust side.

/**
 * The address bar, changed no faster than browsers allow: Safari refuses more than 100 changes in
 * 10 or 30 seconds, depending on its version. A change that must wait is what the page sees meanwhile.
 * @returns {Pick<Bridge, "address" | "replaceAddress" | "setHash">}
 */
function createAddressBar() {
  const BURST = 50;
  const MS_PER_CHANGE = 700;
  /** How many changes can be made at once, as of `countedAt`. */
  let allowance = BURST;
  let countedAt = 0;
  /** @type {{ address: string, replaces: string } | undefined} */
  let waiting;
  let timer = 0;

  /** Back, or a link, leaves the entry that a waiting change was meant for. */
  const isWaiting = () => waiting?.replaces === location.href;

  function flush() {
    clearTimeout(timer);
    allowance = Math.min(BURST, allowance + (performance.now() - countedAt) / MS_PER_CHANGE);
    countedAt = performance.now();
    if (waiting && isWaiting() && allowance >= 1) {
      allowance--;
      try {
        history.replaceState(null, "", waiting.address);
      } catch {
        // Refused all the same: it goes on waiting.
      }
    }
    if (isWaiting() && waiting?.address !== location.href) timer = window.setTimeout(flush, MS_PER_CHANGE);
    else waiting = undefined;
  }

  return {
    address: () => (waiting && isWaiting() ? waiting.address : location.href),
    replaceAddress(address) {
      waiting = { address: new URL(address, location.href).href, replaces: location.href };
      flush();
    },
    setHash(hash) {
      // The entry that is being left must hold its last address, for Back.
      allowance = Math.max(allowance, 1);
      flush();
      waiting = undefined;
      location.hash = hash;
    },
  };
}

/**
 * @param {string} assets the address of this release's asset folder
 * @returns {Bridge}
 */
// biome-ignore lint/correctness/noUnusedVariables: boot.js, which this file is joined to, calls it
function createBridge(assets) {
  const scope = `quatre:${location.pathname.replace(/[^/]*$/, "")}:`;
  /** @type {((json: string) => void)[]} */
  const listeners = [];
  let ticket = 0;

  /** @type {Bridge} */
  const bridge = {
    assets,
    scope,
    unsaved: new Map(),
    faults: new Map(),
    obstacle: "connection",
    ...createAddressBar(),
    nextTicket: () => ++ticket,
    emitJson(json) {
      for (const listener of [...listeners]) listener(json);
    },
    listenToJson: (listener) => void listeners.push(listener),
    emit: (event) => bridge.emitJson(JSON.stringify(event)),
    on: (event, listener) => bridge.listenToJson((json) => json === JSON.stringify(event) && listener()),
  };

  addEventListener("hashchange", () => bridge.emit("address"));
  addEventListener("visibilitychange", () => {
    // A tab that the browser had frozen has missed the others' changes.
    if (!document.hidden) bridge.emit("other-tab");
    bridge.emit("visibility");
  });
  addEventListener("storage", (event) => {
    if (!event.key?.startsWith(scope)) return;
    const key = event.key.slice(scope.length);
    // What this tab could not save is now out of date, and must not be saved over the newer text.
    if (bridge.unsaved.delete(key) && bridge.faults.delete(key)) bridge.emit("faults");
    bridge.emit({ record: key.split(/[.:]/)[0] });
    bridge.emit("other-tab");
  });
  return bridge;
}
