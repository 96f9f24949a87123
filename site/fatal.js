// The messages of index.html, for when the game cannot start or cannot go on.

/**
 * @param {"no-server" | "no-wasm" | "old-browser" | "connection" | "outdated" | "memory" | "crash"} cause
 * @param {() => void} onPress what the message's button does
 */
export function showFatal(cause, onPress = () => location.reload()) {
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

/** @param {"old-browser"} cause */
export function dismissFatal(cause) {
  document.getElementById(`fatal-${cause}`)?.remove();
  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
}
