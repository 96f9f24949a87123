// Tells how the game can be installed here, and opens the browser's dialog when the player asks.

const { quatre } = window;
let isInstalled = matchMedia("(display-mode: standalone)").matches;

/** @returns {Installing} */
function installing() {
  if (isInstalled) return "done";
  if (quatre.installOffer) return "offered";
  // Only Safari, and the browsers built on it for iOS, have this property.
  return "standalone" in navigator ? "by-share-menu" : "not-offered";
}

Object.defineProperty(quatre, "installing", { get: installing });
quatre.emit("offline");

quatre.on("install", async () => {
  // An offer can be used once. If the player declines, the browser may make another.
  const offer = quatre.installOffer;
  quatre.installOffer = undefined;
  await offer?.prompt().catch(console.warn);
  quatre.emit("offline");
});

addEventListener("appinstalled", () => {
  isInstalled = true;
  quatre.emit("offline");
});

export {};
