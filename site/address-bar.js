// The address bar, changed no faster than browsers allow: Safari refuses more than 100 changes in
// 10 or 30 seconds, depending on its version. A change that must wait is what the page sees meanwhile.

import { noteEntry } from "./sheets.js";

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

/** @returns {void} */
function flush() {
  clearTimeout(timer);
  allowance = Math.min(BURST, allowance + (performance.now() - countedAt) / MS_PER_CHANGE);
  countedAt = performance.now();
  if (waiting && isWaiting() && allowance >= 1) {
    allowance--;
    try {
      history.replaceState(history.state, "", waiting.address);
      noteEntry();
    } catch {
      // Refused all the same: it goes on waiting.
    }
  }
  if (isWaiting() && waiting?.address !== location.href) timer = window.setTimeout(flush, MS_PER_CHANGE);
  else waiting = undefined;
}

/** @returns {string} */
export const address = () => (waiting && isWaiting() ? waiting.address : location.href);

/** @param {string} address */
export function replaceAddress(address) {
  waiting = { address: new URL(address, location.href).href, replaces: location.href };
  flush();
}

/** @param {string} hash */
export function setHash(hash) {
  // The entry that is being left must hold its last address, for Back.
  allowance = Math.max(allowance, 1);
  flush();
  waiting = undefined;
  location.hash = hash;
}
