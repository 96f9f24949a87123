// Starts the page, and says why when it cannot. A classic script, so that old browsers get that far.
(() => {
  const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  let studyAttempts = 0;
  /** @type {Promise<void> | undefined} */
  let study;

  /**
   * Shows one of the messages in index.html.
   * @param {"no-wasm" | "not-loaded" | "crashed"} id
   */
  function fail(id) {
    const message = /** @type {HTMLElement} */ (document.getElementById(id));
    const button = message.querySelector("button");
    message.hidden = false;
    for (const part of document.querySelectorAll("header, main")) part.setAttribute("inert", "");
    if (button) {
      button.onclick = () => location.reload();
      button.focus();
    }
  }

  /**
   * @param {string} name
   * @returns {Promise<unknown>}
   */
  function loadStylesheet(name) {
    return new Promise((resolve, reject) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assets + name });
      link.onload = resolve;
      link.onerror = reject;
      document.head.append(link);
    });
  }

  /** @returns {Promise<void>} */
  async function startStudy() {
    // A browser remembers a module that failed to load, so a second try needs another address.
    const retry = studyAttempts++ ? `?retry=${studyAttempts}` : "";
    const [bundle, wasm] = await Promise.all([
      import(`${assets}study.js${retry}`),
      fetch(`${assets}study_bg.wasm`),
      loadStylesheet("study.css"),
    ]);
    await bundle.default({ module_or_path: wasm });
  }

  /** @returns {Promise<void>} */
  function loadStudy() {
    study =
      study ||
      startStudy().catch((error) => {
        study = undefined;
        throw error;
      });
    return study;
  }

  /** @returns {Promise<void>} */
  async function start() {
    const bundle = await import(`${assets}play.js`);
    await bundle.default();
    // The game is playable without these.
    for (const extra of ["presses.js", "focus.js", "offline.js"]) import(assets + extra).catch(console.warn);
  }

  const bridge = createBridge(assets);
  window.quatre = Object.assign(bridge, { journal: createJournalStore(bridge), loadStudy });
  bridge.on("panic", () => fail("crashed"));
  // An exception that unwinds through WebAssembly leaves it unusable. A worker's comes without `error`.
  addEventListener("error", (event) => {
    if (event.error && `${event.filename} ${event.error.stack}`.includes(assets)) fail("crashed");
  });

  if (typeof WebAssembly !== "object") {
    fail("no-wasm");
  } else {
    start().catch((error) => {
      console.error(error);
      if (error instanceof WebAssembly.RuntimeError) fail("crashed");
      else fail("not-loaded");
    });
  }
})();
