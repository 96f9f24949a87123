// Reports when the page has been redrawn, and whether that took the focused control away.

/**
 * @param {Element} element
 * @returns {boolean}
 */
const isShown = (element) => element.isConnected && element.getClientRects().length > 0;

/**
 * @param {string} selector
 * @param {boolean} mayScroll
 * @returns {boolean} whether there was something to focus
 */
export function focusFirst(selector, mayScroll) {
  const target = [...document.querySelectorAll(selector)].find(isShown);
  if (!(target instanceof HTMLElement)) return false;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: !mayScroll });
  return true;
}

/** @param {(isFocusLost: boolean) => void} report */
export function watchRedraws(report) {
  /** @type {Element | null} */
  let focused = null;
  let frame = 0;
  const isFocusLost = () =>
    focused !== null && !isShown(focused) && [focused, document.body].includes(document.activeElement ?? focused);
  addEventListener("focusin", () => (focused = document.activeElement));
  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => report(isFocusLost()));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "data-phase"] });
}
