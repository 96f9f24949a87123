// Starts the worker binary that this worker is named after, and holds the page's messages until it listens.

/** @type {MessageEvent[]} */
const early = [];
self.onmessage = (event) => early.push(event);

/** @returns {Promise<void>} */
async function start() {
  const binary = await import(`./${self.name}.js`);
  await binary.default();
  for (const event of early.splice(0)) self.onmessage?.(event);
}

start().catch((error) => {
  console.warn(error);
  self.postMessage([0, "broken", null]);
});

export {};
