import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const fontFile = (name: string): string => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

/** Sets every page in DejaVu Sans, the widest of the common default fonts, whatever is installed. */
export async function useWideFont(page: Page): Promise<void> {
  for (const name of ["DejaVuSans", "DejaVuSans-Bold"]) {
    await page.route(`**/wide-font/${name}`, (route) => route.fulfill({ path: fontFile(name) }));
  }
  await page.addInitScript(`wideFont = (async () => {
    for (const [name, weight] of [["DejaVuSans", "400"], ["DejaVuSans-Bold", "700"]]) {
      const bytes = await (await fetch("wide-font/" + name)).arrayBuffer();
      document.fonts.add(await new FontFace("Wide", bytes, { weight }).load());
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { font-family: Wide !important }");
    document.adoptedStyleSheets = [sheet];
  })()`);
}

/** Changes the browser's own text size, as a reader with poor sight does. */
export async function setTextSize(page: Page, percent: number): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.enable");
  await browser.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
}

/** Fails if some text overlaps another, leaves its control or the screen, or is clipped. */
export async function expectTidy(page: Page, state: string): Promise<void> {
  await page.evaluate("globalThis.wideFont");
  expect.soft(await page.evaluate(findFlaws), state).toEqual([]);
}

/** Runs in the page. */
function findFlaws(): string[] {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const flaws: string[] = [];
  root.querySelector(".scroller")?.scrollTo(0, 0);
  for (const scroller of [document.documentElement, root, ...root.querySelectorAll(".scroller")]) {
    if (scroller.scrollWidth > scroller.clientWidth) flaws.push(`${scroller.tagName} scrolls sideways`);
  }

  const lines: { text: string; node: Node; parent: Element; box: DOMRect }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, parent] = [node.textContent?.trim(), node.parentElement];
    if (!text || !parent?.checkVisibility({ visibilityProperty: true }) || parent.closest("option, textarea")) continue;
    const ancestors: Element[] = [];
    for (let one: Element | null = parent; one; one = one.parentElement) ancestors.push(one);
    if (ancestors.some((one) => getComputedStyle(one).clipPath === "inset(50%)")) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      const margin = box.height * 0.2;
      const ink = new DOMRect(box.x + 1, box.y + margin, box.width - 2, box.height - 2 * margin);
      lines.push({ text, node, parent, box: ink });
      for (const one of ancestors) {
        const { overflowX } = getComputedStyle(one);
        const scrolls = ancestors.some((inner) => one.contains(inner) && getComputedStyle(inner).overflowX === "auto");
        const holds = one.matches("button, .button, .card, .seat, .notice, label") || /hidden|clip/.test(overflowX);
        const area = one.getBoundingClientRect();
        const leaves = ink.left < area.left || ink.right > area.right || ink.top < area.top || ink.bottom > area.bottom;
        if (holds && leaves && !scrolls) flaws.push(`"${text}" leaves its ${one.tagName}.${one.className}`);
      }
      if (ink.left < 0 || ink.top + (root === document.body ? scrollY : root.scrollTop) < 0)
        flaws.push(`"${text}" is off the screen`);
    }
  }

  const meet = (a: DOMRect, b: DOMRect) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  // The lane above a board's face is free space, where the analysis labels each column.
  const face = (board: Element) => {
    const { x, width, bottom } = board.getBoundingClientRect();
    const top = Math.min(...[...board.querySelectorAll(".cell")].map((cell) => cell.getBoundingClientRect().top));
    return new DOMRect(x, top, width, bottom - top);
  };
  const boards = [...root.querySelectorAll(".board")];
  lines.forEach((line, index) => {
    for (const other of lines.slice(index + 1)) {
      // A sheet's content scrolls under its footer.
      const isSameLayer = line.parent.closest("dialog footer") === other.parent.closest("dialog footer");
      if (other.node !== line.node && isSameLayer && meet(line.box, other.box)) {
        flaws.push(`"${line.text}" overlaps "${other.text}"`);
      }
    }
    if (boards.some((board) => !board.contains(line.node) && meet(line.box, face(board)))) {
      flaws.push(`"${line.text}" overlaps a board`);
    }
  });
  return [...new Set(flaws)];
}
