// Makes the browser's Back close an open sheet.
//
// Opening one adds a spare entry to the history, with the same address, for Back to take away. Closing
// it in any other way leaves that entry, since going back by script would race with whatever the
// sheet has just done to the address. A later Back then skips it.

/** The entry that the page is on. @type {{ spareOf: string | undefined, address: string }} */
let present = { spareOf: history.state?.spareOf, address: location.href };

/** Must be called after each change of the present entry. */
export function noteEntry() {
  present = { spareOf: history.state?.spareOf, address: location.href };
}

function addSpareEntry() {
  if (history.state?.spareOf) return;
  const key = `${Math.random()}`;
  try {
    history.replaceState({ key }, "");
    history.pushState({ spareOf: key }, "");
  } catch {
    // Safari limits how often the history may change.
  }
  noteEntry();
}

/** @param {HTMLDialogElement} sheet */
export function showSheet(sheet) {
  if (!sheet.isConnected) return;
  sheet.showModal();
  addSpareEntry();
}

addEventListener("popstate", ({ state }) => {
  const left = present;
  const sheets = [...document.querySelectorAll("dialog")].filter((sheet) => sheet.open);
  if (left.spareOf && state?.key === left.spareOf) {
    history.replaceState(state, "", left.address);
    if (sheets.length === 0) history.back();
    sheets.pop()?.close();
    if (sheets.length > 0) addSpareEntry();
  }
  noteEntry();
});
