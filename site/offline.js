// Registers the service worker, and offers a new release once all of it has been downloaded.

/** @param {() => void} apply */
function offerUpdate(apply) {
  window.quatre.applyUpdate = apply;
  dispatchEvent(new Event("quatre:update"));
}

/** @returns {Promise<void>} */
async function start() {
  const workers = navigator.serviceWorker;
  const script = new URL("sw.js", location.href).href;
  // On a first visit the page may be under the service worker of a copy higher up the path.
  let controlled = workers.controller?.scriptURL === script;
  let accepted = false;
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // Another tab took the update. This one goes on with its own release until the player says so.
    else if (controlled) offerUpdate(() => location.reload());
    controlled = true;
  });

  const registration = await workers.register(script, { updateViaCache: "none" });
  const offerIfWaiting = () => {
    if (!registration.waiting || !registration.active) return;
    offerUpdate(() => {
      accepted = true;
      if (registration.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    });
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  // An installed game can stay open for weeks. Offline, the check fails and that is fine.
  addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

// Plain HTTP and some private windows have no service workers. The game then needs the network.
start().catch((error) => console.info("The game will not work offline.", error));

export {};
