// Keeps the first press on the board that index.html paints, and lets its disc fall at once. The
// app reads it from that disc: see src/platform/placeholder.rs.

const COLUMNS = 7;

/** @param {PointerEvent} event */
export function keepEarlyPress(event) {
  const board = event.target instanceof Element && event.target.closest("#placeholder .board:empty");
  if (!board || event.button !== 0) return;
  const { left, width } = board.getBoundingClientRect();
  const frame = Number.parseFloat(getComputedStyle(board).paddingLeft);
  const across = Math.floor((COLUMNS * (event.clientX - left - frame)) / (width - 2 * frame));
  const column = `${Math.min(Math.max(across, 0), COLUMNS - 1)}`;
  const disc = Object.assign(document.createElement("span"), { className: "disc" });
  Object.assign(disc.dataset, { player: "red", falls: "", column, at: `${Math.round(event.timeStamp)}` });
  disc.style.setProperty("--column", column);
  board.append(disc);
}
