// Draws the app icons from the SVG icon, and the README's screenshot from dist/. Run by `make pictures`.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { DIST, serve } from "../tests/e2e/support/server.ts";

const browser = await chromium.launch(launchOptions);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the discs inside the circle that some launchers cut an icon to.
  const icon = readFileSync("site/assets/icon.svg", "utf8");
  await page.setContent(`<body style="margin:10%;background:#2159d6;line-height:0;overflow:hidden">${icon}</body>`);
  await page.screenshot({ path: `site/root/icon-${size}.png` });
}

const host = await serve({ "/": DIST });
const page = await browser.newPage({ viewport: { width: 1100, height: 768 }, locale: "en", reducedMotion: "reduce" });
await page.goto(`${host.origin}/?pos=3564463543455464&vs=human`);
await page.getByRole("button", { name: "1 or 2 players" }).click();
await page.getByLabel("Player 1’s name").fill("Léa");
await page.getByLabel("Player 2’s name").fill("Papa");
await page.keyboard.press("Escape");
await page.keyboard.press("2");
await page.getByRole("button", { name: "Rematch" }).waitFor();
await page.evaluate(() => document.querySelector<HTMLElement>(":focus")?.blur());
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/screenshot.png" });

await browser.close();
await host.close();
