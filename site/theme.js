// Sets the page's colours: before the first paint from the stored settings, then as the app says.

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** The browser's own bars take the colour of the top of the page. */
const BARS = { light: "#ffefc9", dark: "#221d52" };

/** @param {string} choice `light`, `dark`, or anything else to follow the device */
export function showTheme(choice) {
  const theme = choice === "light" || choice === "dark" ? choice : prefersDark.matches ? "dark" : "light";
  Object.assign(root.dataset, { theme, themeChoice: choice });
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", BARS[theme]);
}

/** @returns {void} */
export function startTheme() {
  showTheme(storedChoice());
  prefersDark.onchange = () => showTheme(root.dataset.themeChoice ?? "auto");
}

/** @returns {string} */
function storedChoice() {
  const folder = new URL(".", location.href).pathname;
  try {
    return JSON.parse(localStorage[`quatre:${folder}:preferences`]).data.theme;
  } catch {
    // There are no settings yet, or the app will say what is wrong with them.
    return "auto";
  }
}
