// Times the review of each game on standard input. Each gets a new page, and so a cold solver.

import { readFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { DIST, serve } from "../tests/e2e/support/server.ts";

/** From the tap on the play screen until its lesson is ready and every move is judged. It includes loading its chunk, worker and book. */
function timeReview(moves: string): Promise<number> {
  const start = performance.now();
  location.hash = `#/review/${moves}/both`;
  return new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error(`the review of ${moves} did not finish`));
    new MutationObserver(() => {
      if (document.querySelector(".story[data-complete]")) resolve(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-complete"] });
  });
}

async function measure(browser: Browser, origin: string, moves: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(origin);
  await page.getByRole("toolbar").waitFor();
  const milliseconds = await page.evaluate(timeReview, moves);
  await page.close();
  return milliseconds;
}

const host = await serve({ "/": DIST });
const browser = await chromium.launch(launchOptions);
const times: number[] = [];
for (const moves of readFileSync(0, "utf8").trim().split("\n")) times.push(await measure(browser, host.origin, moves));
await browser.close();
await host.close();

times.sort((a, b) => a - b);
const seconds = (share: number): string => (times[Math.ceil(share * (times.length - 1))] / 1000).toFixed(2);
console.log(
  `A review in Chromium, ${times.length} games: median ${seconds(0.5)} s, 90th percentile ${seconds(0.9)} s, slowest ${seconds(1)} s`,
);
