// Starts the page, and says why when it cannot. A classic script, so that old browsers get that far.
(() => {
  const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const bridge = createBridge(assets);

  /**
   * Shows one of the messages in index.html.
   * @param {Obstacle | "no-wasm" | "old-browser"} cause
   * @param {() => void} onPress what its button does
   */
  function fail(cause, onPress = () => location.reload()) {
    const message = /** @type {HTMLElement} */ (document.getElementById(`fatal-${cause}`));
    const button = message.querySelector("button");
    // An open sheet would stay above the message, and keep it out of reach.
    for (const sheet of document.querySelectorAll("dialog")) if (sheet.open) sheet.close();
    message.hidden = false;
    for (const part of document.querySelectorAll("header, main")) part.setAttribute("inert", "");
    if (button) {
      button.onclick = onPress;
      button.focus();
    }
  }

  /** @returns {Promise<void>} */
  async function start() {
    try {
      await window.quatre.loadBundle("play");
    } catch (error) {
      console.error(error);
      return fail(bridge.obstacle);
    }
    for (const extra of ["presses", "focus", "offline", "install"]) addScript(extra, 0);
  }

  /**
   * Runs a script that the game is playable without. If it fails to come, it is asked for again, less and less often.
   * @param {string} name
   * @param {number} failures
   */
  function addScript(name, failures) {
    import(`${assets}${name}.js${failures ? `?retry=${failures}` : ""}`).catch(() =>
      setTimeout(addScript, 1000 * 2 ** failures, name, failures + 1),
    );
  }

  /**
   * Fetches the rest of the play bundle, without which the game cannot go on. The game so far is saved.
   * @param {URL} address
   * @returns {Promise<Response>} a promise that never settles if the download fails
   */
  function downloadSecondHalf(address) {
    return new Promise((resolve) => {
      const styles = window.quatre.loadStylesheet(`${assets}second-half.css`);
      downloadBinary(address.href, styles).then(
        ([binary]) => resolve(binary),
        async (error) => {
          console.error(error);
          await window.quatre.reportObstacle("connection");
          fail(bridge.obstacle);
        },
      );
    });
  }

  function startAnyway() {
    document.getElementById("fatal-old-browser")?.remove();
    for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
    start();
  }

  window.quatre = Object.assign(bridge, createLoader(bridge), {
    journal: createJournalStore(bridge),
    downloadSecondHalf,
  });
  bridge.on("panic", () => fail("crash"));
  // An exception that unwinds through WebAssembly leaves it unusable. A worker's comes without `error`.
  addEventListener("error", (event) => {
    if (event.error && `${event.filename} ${event.error.stack}`.includes(assets)) fail("crash");
  });
  // The offer can come before install.js does. It is kept for the help, so that it never covers the board.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    bridge.installOffer = /** @type {InstallOffer} */ (event);
    bridge.emit("offline");
  });

  // The oldest browsers supported: masks came with Chrome 120, registerProperty with Firefox 128 and Safari 16.4.
  if (typeof WebAssembly !== "object") fail("no-wasm");
  else if (!CSS.supports("mask-image", "none") || !CSS.registerProperty) fail("old-browser", startAnyway);
  else start();
})();
