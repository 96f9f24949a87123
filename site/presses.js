// No double press confirms anything. If its first half brought another control under the pointer,
// by opening a question, closing a sheet or changing the view, its second half is dropped.

const DOUBLE_PRESS_MS = 500;
/** How far the second half may land from the first. */
const SLIP_PIXELS = { mouse: 4, finger: 24 };
const CONTROLS = "button, a, label, input, summary, dialog";

/** @type {{ control: Element, x: number, y: number, time: number } | undefined} */
let last;
let dropping = false;

/** @param {Event} event */
const controlOf = (event) => (event.target instanceof Element ? event.target.closest(CONTROLS) : null);

/**
 * @param {Element} control
 * @param {{ x: number, y: number }} point
 * @returns {boolean} whether a press at `point` would still reach `control`
 */
const isStillAt = (control, { x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS) === control;

/** @param {PointerEvent} event */
function pressDown(event) {
  const [first, control] = [last, controlOf(event)];
  const slip = SLIP_PIXELS[event.pointerType === "mouse" ? "mouse" : "finger"];
  dropping =
    first !== undefined &&
    control !== first.control &&
    event.timeStamp - first.time < DOUBLE_PRESS_MS &&
    Math.hypot(event.clientX - first.x, event.clientY - first.y) <= slip &&
    !isStillAt(first.control, first);
  if (dropping && first) first.time = event.timeStamp;
  else last = control ? { control, x: event.clientX, y: event.clientY, time: event.timeStamp } : undefined;
  dropIfSecondHalf(event);
}

/** @param {MouseEvent} event */
function dropIfSecondHalf(event) {
  // A click from the keyboard or a screen reader has no count.
  if (!dropping || (event.type === "click" && event.detail === 0)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", pressDown, { capture: true });
addEventListener("click", dropIfSecondHalf, { capture: true });
// A held Enter would answer the question that it has just opened.
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Enter" && event.repeat && controlOf(event)?.matches("button, a")) event.preventDefault();
  },
  { capture: true },
);

export {};
