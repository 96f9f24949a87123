// The object `quatre`, which the two WebAssembly bundles and the scripts share, and the page's events.
// crates/web/src/platform/bridge.rs is its Rust side.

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
    workers: new Map(),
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
