// Reports how the game can be installed here, and opens the browser's dialog when the player asks.

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallOffer Chromium's `beforeinstallprompt` event. */
/** @typedef {"done" | "offered" | "by-share-menu" | "not-offered"} Installing */

let isInstalled = matchMedia("(display-mode: standalone)").matches;
/** @type {InstallOffer | undefined} */
let offer;
/** @type {(way: Installing) => void} */
let report = () => {};

/** @returns {Installing} */
function installing() {
  if (isInstalled) return "done";
  if (offer) return "offered";
  // Only Safari, and the browsers built on it for iOS, have this property.
  return "standalone" in navigator ? "by-share-menu" : "not-offered";
}

/** @param {(way: Installing) => void} listener */
export function watchInstalling(listener) {
  report = listener;
  report(installing());
}

/** @returns {Promise<void>} */
export async function install() {
  // An offer can be used once. If the player declines, the browser may make another.
  const used = offer;
  offer = undefined;
  await used?.prompt().catch(console.warn);
  report(installing());
}

// The offer is kept for the help, so that it never covers the board.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {InstallOffer} */ (event);
  report(installing());
});
addEventListener("appinstalled", () => {
  isInstalled = true;
  report(installing());
});
