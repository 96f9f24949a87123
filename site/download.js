// Downloads that give up on a stall, never on a slow link.
// scripts/assemble-site.sh puts this file at the head of each script that uses it, which saves a round trip.

/** How long a download may go without a single byte. */
const STALL_MS = 15_000;

/**
 * Fetches a file, and resolves once all of it has arrived.
 * @param {string} address
 * @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
async function download(address, cache) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    // Asked for in any other way, the binary that index.html preloads is downloaded twice by WebKit.
    const response = await fetch(address, { cache, mode: "no-cors", credentials: "include", signal: stalled.signal });
    if (!response.ok) throw new Error(`Failed to load ${address}: status ${response.status}`);
    // Reading a copy shows the progress, and leaves the caller a response that the browser knows.
    const chunks = /** @type {ReadableStream} */ (response.clone().body).getReader();
    do {
      clearTimeout(timer);
      timer = watch();
    } while (!(await chunks.read()).done);
    return response;
  } catch (error) {
    throw stalled.signal.aborted ? new Error(`Failed to load ${address}: it stalled`) : error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Downloads a WebAssembly binary beside its scripts and styles. A browser does not show their
 * progress, but they are far smaller: they have stalled if they are still missing long after it.
 * @template T
 * @param {string} address
 * @param {Promise<T>} smallFiles
 * @returns {Promise<[Response, T]>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that this file heads call it
function downloadBinary(address, smallFiles) {
  const binary = download(address);
  return new Promise((resolve, reject) => {
    Promise.all([binary, smallFiles]).then(resolve, reject);
    const giveUp = () => reject(new Error(`Failed to load the scripts of ${address}: they stalled`));
    binary.then(() => setTimeout(giveUp, STALL_MS), reject);
  });
}

/**
 * What most likely kept a binary from starting.
 * @param {unknown} error
 * @returns {"connection" | "memory" | "crash"}
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that this file heads call it
function suspectFor(error) {
  if (error instanceof RangeError || /out of memory/i.test(`${error}`)) return "memory";
  return error instanceof WebAssembly.RuntimeError ? "crash" : "connection";
}
