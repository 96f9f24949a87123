// Tells a release that the host has replaced from a connection that has failed.

/** The host's answer only chooses between two messages, so it is not waited for long. */
const RELEASE_CHECK_MS = 3000;

/**
 * @param {string} assets the address of this release's asset folder
 * @returns {Promise<boolean>} whether the host now serves another release's files
 */
export async function isReplaced(assets) {
  try {
    const response = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(RELEASE_CHECK_MS) });
    const folder = (await response.text()).match(/app-[0-9a-f]{12}\//);
    return folder !== null && !assets.endsWith(folder[0]);
  } catch {
    return false;
  }
}
