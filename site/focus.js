// Keeps the focus in the page. When a view opens it goes to that view's heading, and when the
// focused control disappears it goes to the board or the heading, instead of back to the top.

/** @type {Element | null} */
let focused = null;
let viewChanged = false;

/** @returns {string} */
const section = () => (location.hash.split("/")[1] ?? "").replace(/^(play|resume|live)$/, "");
let shownSection = section();

/**
 * @param {Element} element
 * @returns {boolean}
 */
const isShown = (element) => element.isConnected && element.getClientRects().length > 0;

/**
 * @param {string} selector
 * @returns {boolean} whether there was something to focus
 */
function focusFirst(selector) {
  const target = [...document.querySelectorAll(selector)].find(isShown);
  if (!(target instanceof HTMLElement)) return false;
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: viewChanged });
  return true;
}

const BOARD = '.column[tabindex="0"]';
const HEADING = "#study h2";

function keepFocus() {
  if (section() !== shownSection) {
    shownSection = section();
    viewChanged = true;
    scrollTo(0, 0);
  }
  if (viewChanged) {
    viewChanged = !focusFirst(shownSection ? HEADING : `.play ${BOARD}`);
  } else if (focused && !isShown(focused) && [focused, document.body].includes(document.activeElement ?? focused)) {
    if (!focusFirst(BOARD)) focusFirst(HEADING);
  }
}

addEventListener("focusin", () => (focused = document.activeElement));
// A frame later, both bundles have drawn the change.
let frame = 0;
new MutationObserver(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(keepFocus);
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "data-phase"] });

export {};
