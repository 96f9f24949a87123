// Downloads that give up on a stall, never on a slow link.

/** How long a download may go without a single byte. */
export const STALL_MS = 15_000;

/**
 * Fetches a file, and resolves once all of it has arrived.
 * @param {string} address
 * @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
export async function download(address, cache) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    // Asked for in any other way, the binary that index.html preloads is downloaded twice by WebKit.
    const response = await fetch(address, {
      cache,
      mode: "no-cors",
      credentials: "include",
      signal: stalled.signal,
    });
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
 * Downloads a WebAssembly binary beside its script. A browser does not show a script's progress,
 * but it is far smaller: it has stalled if it is still missing long after the binary.
 * @template T
 * @param {string} address
 * @param {Promise<T>} script
 * @returns {Promise<[Response, T]>}
 */
export function downloadBinary(address, script) {
  const binary = download(address);
  return new Promise((resolve, reject) => {
    Promise.all([binary, script]).then(resolve, reject);
    const giveUp = () => reject(new Error(`Failed to load the script of ${address}: it stalled`));
    binary.then(() => setTimeout(giveUp, STALL_MS), reject);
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
