// Downloads that give up on a stall, never on a slow link.

/** How long a download may go without a single byte. */
export const STALL_MS = 15_000;

/**
 * Fetches a file. Its body can be used as it arrives, and fails if it stalls.
 * @param {string} address
 * @param {RequestCache} [cache]
 * @param {() => void} [onWhole] is called once all of it has arrived
 * @returns {Promise<Response>}
 */
export async function download(address, cache, onWhole) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error(`Failed to load ${address}: it stalled`)), STALL_MS);
  let timer = watch();
  // Asked for in any other way, the binary that index.html preloads is downloaded twice by WebKit.
  const response = await fetch(address, { cache, mode: "no-cors", credentials: "include", signal: stalled.signal });
  if (!response.ok) throw new Error(`Failed to load ${address}: status ${response.status}`);
  // Reading a copy shows the progress, and leaves the caller a response that the browser knows.
  const chunks = /** @type {ReadableStream} */ (response.clone().body).getReader();
  async function follow() {
    do {
      clearTimeout(timer);
      timer = watch();
    } while (!(await chunks.read()).done);
    clearTimeout(timer);
    onWhole?.();
  }
  // The caller meets the same failure in its own copy.
  follow().catch(() => {});
  return response;
}

/**
 * Starts a WebAssembly binary, which is compiled as it arrives. A browser does not show the progress
 * of its script, but that is far smaller: it has stalled if it is still missing long after the binary.
 * @param {string} address
 * @param {Promise<{ default(options: object): Promise<unknown> }>} script its bindings
 * @returns {Promise<unknown>}
 */
export function startBinary(address, script) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`Failed to load the script of ${address}: it stalled`));
    const binary = download(address, undefined, () => {
      const timer = setTimeout(giveUp, STALL_MS);
      script.then(() => clearTimeout(timer), reject);
    });
    Promise.all([binary, script])
      .then(([response, bindings]) => bindings.default({ module_or_path: response }))
      .then(resolve, reject);
  });
}

/**
 * What most likely kept a binary from starting.
 * @param {unknown} error
 * @returns {"connection" | "memory" | "crash"}
 */
export function suspectFor(error) {
  if (error instanceof RangeError || /out of memory/i.test(`${error}`)) return "memory";
  return error instanceof WebAssembly.RuntimeError ? "crash" : "connection";
}
