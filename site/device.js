// Keeps the screen awake, and buzzes. Either does nothing where the browser cannot.

/** The reasons for which the screen must stay awake. @type {Set<string>} */
const reasons = new Set();
/** @type {WakeLockSentinel | undefined} */
let lock;
let work = Promise.resolve();

async function settleLock() {
  const isWanted = reasons.size > 0 && !document.hidden;
  try {
    if (!isWanted) await lock?.release();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
  } catch {
    // The battery is low, or the browser has no such lock.
  }
  if (!isWanted) lock = undefined;
}

function schedule() {
  work = work.then(settleLock);
}

/**
 * @param {string} reason
 * @param {boolean} holds
 */
export function keepAwake(reason, holds) {
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  schedule();
}

// The browser lets go of the lock when the page is hidden.
addEventListener("visibilitychange", schedule);

/** @returns {boolean} */
export const canBuzz = () => "vibrate" in navigator;

/** @returns {void} */
export function buzz() {
  // Before the first press, the browser refuses and logs an error.
  if (canBuzz() && navigator.userActivation?.hasBeenActive) navigator.vibrate(120);
}
