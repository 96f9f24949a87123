// Draws the app icons from the SVG icon, and the pictures for the README and for messengers from dist/. Run by `make pictures`.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { GamePage } from "../tests/e2e/support/game-page.ts";
import { plantGame } from "../tests/e2e/support/planted.ts";
import { DIST, serve } from "../tests/e2e/support/server.ts";

const browser = await chromium.launch(launchOptions);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the discs inside the circle that some launchers cut an icon to.
  const icon = readFileSync("site/icon.svg", "utf8");
  await page.setContent(`<body style="margin:10%;background:#2159d6;line-height:0;overflow:hidden">${icon}</body>`);
  await page.screenshot({ path: `site/root/icon-${size}.png` });
}

const host = await serve({ "/": DIST });

async function open(width: number, height: number, colorScheme: "light" | "dark", address = ""): Promise<GamePage> {
  const viewport = { width, height };
  const page = await browser.newPage({
    viewport,
    colorScheme,
    hasTouch: width < 600,
    locale: "en",
    reducedMotion: "reduce",
    baseURL: host.origin,
  });
  const game = new GamePage(page);
  await game.open(address);
  await page.waitForLoadState("networkidle");
  return game;
}

async function picture({ page }: GamePage, path?: string): Promise<string> {
  await page.evaluate(() => document.querySelector<HTMLElement>(":focus")?.blur());
  await page.mouse.move(0, 0);
  return (await page.screenshot({ path })).toString("base64");
}

const desk = await open(1180, 780, "light", "?pos=44443355357317&vs=6");
await desk.move(1);
await picture(desk, "docs/screenshot.png");

const choosing = await open(390, 780, "light");
await choosing.openPlayers();
const playing = await open(390, 780, "dark", "?pos=&vs=11");
const winning = await open(390, 780, "light");
await plantGame(winning, "3564463543455464", "computer:hard");
await winning.move(2);
const phones = [await picture(choosing), await picture(playing), await picture(winning)];
const row = await browser.newPage({ viewport: { width: 1230, height: 780 } });
const images = phones.map((png) => `<img style="border-radius:24px" src="data:image/png;base64,${png}">`);
await row.setContent(`<body style="margin:0;display:flex;gap:30px">${images.join("")}</body>`);
await row.screenshot({ path: "docs/phones.png", omitBackground: true });

const preview = await open(1200, 630, "light", "?pos=4453355263&vs=human");
await picture(preview, "site/preview.png");

await browser.close();
await host.close();
