// Reports when the page has been redrawn, and whether that took the focused control away.

/**
 * @param {Element} element
 * @returns {boolean}
 */
const isShown = (element) => element.isConnected && element.getClientRects().length > 0;

/**
 * @param {Element | undefined} target
 * @param {boolean} mayScroll
 * @returns {boolean} whether there was something to focus
 */
function focusOn(target, mayScroll) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: !mayScroll });
  return true;
}

/**
 * @param {string} selector
 * @param {boolean} mayScroll
 * @returns {boolean} whether there was something to focus
 */
export const focusFirst = (selector, mayScroll) =>
  focusOn([...document.querySelectorAll(selector)].find(isShown), mayScroll);

/**
 * @param {string} selector
 * @returns {boolean}
 */
export const isFocusOn = (selector) => document.activeElement?.matches(selector) ?? false;

/** @param {string} selector what the text caret must leave, for the focused control outside it */
export function moveCaretOutOf(selector) {
  const [region, selection, focused] = [document.querySelector(selector), getSelection(), document.activeElement];
  if (selection && region?.contains(selection.anchorNode) && focused !== document.body && !region.contains(focused)) {
    selection.collapse(focused);
  }
}

/**
 * What held the control that last had the focus, from the nearest.
 * @type {EventTarget[]}
 */
let surroundings = [];

/** @returns {boolean} whether there was a text to focus, in the card of the control that has gone */
export function focusNearby() {
  const card = surroundings.find(
    (around) => around instanceof Element && around.matches(".notice, .card, .last-change") && isShown(around),
  );
  return card instanceof Element && focusOn([...card.querySelectorAll("h3, p")].find(isShown), false);
}

/** @param {(isFocusLost: boolean) => void} report */
export function watchRedraws(report) {
  /** @type {Element | null} */
  let focused = null;
  let frame = 0;
  const isFocusLost = () =>
    focused !== null && !isShown(focused) && [focused, document.body].includes(document.activeElement ?? focused);
  addEventListener("focusin", (event) => {
    focused = document.activeElement;
    surroundings = event.composedPath();
  });
  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => report(isFocusLost()));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "data-phase"] });
}
