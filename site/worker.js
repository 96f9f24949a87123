// Starts the worker binary that this worker is named after, and holds the page's messages until it listens.
// The messages sent from here are described in crates/messages/src/envelope.rs.

import { download, startBinary, suspectFor } from "./download.js";

/** @type {MessageEvent[]} */
const early = [];
self.onmessage = (event) => early.push(event);
// The binaries fetch their data with it.
Object.assign(self, { download });

/** @returns {Promise<void>} */
async function start() {
  const script = `./${self.name}.js`;
  await startBinary(`${self.name}_bg.wasm`, import(script));
  for (const event of early.splice(0)) self.onmessage?.(event);
}

self.postMessage([0, "started", null]);
start().catch((error) => {
  console.warn(error);
  self.postMessage([0, "broken", suspectFor(error)]);
});
