// Starts the app, and says why when it cannot. It is bundled as a classic script that holds up the
// first paint, so that old browsers get that far and no press on the painted board is missed.

import "./presses.js";
import { startBinary, suspectFor } from "./download.js";
import { dismissFatal, showFatal } from "./fatal.js";
import { keepEarlyPress } from "./placeholder.js";
import { isReplaced } from "./release.js";
import { startTheme } from "./theme.js";

const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @returns {Promise<void>} */
async function start() {
  try {
    await startBinary(`${assets}app_bg.wasm`, import(`${assets}app.js`));
  } catch (error) {
    console.error(error);
    const suspect = suspectFor(error);
    showFatal(suspect === "connection" && (await isReplaced(assets)) ? "outdated" : suspect);
  }
}

/** @returns {void} */
function startAnyway() {
  dismissFatal("old-browser");
  start();
}

startTheme();
addEventListener("pointerdown", keepEarlyPress);
// An exception that unwinds through WebAssembly leaves it unusable. A worker's comes without `error`.
addEventListener("error", (event) => {
  if (event.error && `${event.filename} ${event.error.stack}`.includes(assets)) showFatal("crash");
});
addEventListener("DOMContentLoaded", () => {
  // The oldest browsers supported: masks came with Chrome 120, registerProperty with Firefox 128 and Safari 16.4.
  if (location.protocol === "file:") showFatal("no-server");
  else if (typeof WebAssembly !== "object") showFatal("no-wasm");
  else if (!CSS.supports("mask-image", "none") || !CSS.registerProperty) showFatal("old-browser", startAnyway);
  else start();
});
