// Hands a file to the system's share sheet.

/**
 * @param {Blob} contents
 * @param {string} name
 * @returns {Promise<"shared" | "closed" | "unavailable">}
 */
export async function shareText(contents, name) {
  // Chromium shares only a few kinds of file, and JSON is not one of them.
  const data = { files: [new File([contents], `${name}.txt`, { type: "text/plain" })] };
  try {
    if (!navigator.canShare?.(data)) return "unavailable";
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "closed" : "unavailable";
  }
}
