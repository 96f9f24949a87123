import { setTimeout as pause } from "node:timers/promises";
import { bestMove } from "../../tests/e2e/support/quatre.ts";
import { bench, percentile } from "./harness.ts";

/** A quick player still watches the computer's disc land. */
const PLAYER_MS = 600;
const SEARCHES = 150;

await bench("Games against Hard, CPU throttled 6x", async ({ site, newPage }) => {
  const [page, browser] = await newPage();
  await page.goto(`${site}?debug&pos=&vs=hard`);
  await page.waitForLoadState("networkidle");
  // Playwright's locators run long scripts in the page, which would be counted: use bare input and expressions.
  const read = async (expression: string) =>
    (await browser.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result.value;
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await read(`longTasks = []; line = document.querySelector(".status-line"); new PerformanceObserver((list) => {
    longTasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" })`);

  const searches: number[] = [];
  let moves = "";
  while (searches.length < SEARCHES) {
    const column = moves ? bestMove("medium", moves) : `${(searches.length % 7) + 1}`;
    await pause(PLAYER_MS);
    await page.keyboard.press(column);
    const [phase, href, reasoning]: string[] = await read(`new Promise((resolve) => {
      const report = () => line.dataset.phase !== "thinking" &&
        resolve([line.dataset.phase, line.querySelector("a").hash, document.querySelector(".debug").textContent]);
      new MutationObserver((_, observer) => { observer.disconnect(); setTimeout(report) }).observe(line, { attributes: true });
      report();
    })`);
    const time = /(\d+) ms/.exec(reasoning);
    if (time) searches.push(Number(time[1]));
    moves = phase === "over" ? "" : href.split("/")[2];
    if (phase === "over") await page.keyboard.press("n");
  }
  const longTasks: number[] = await read("longTasks");
  console.log(`tasks over 50 ms: ${longTasks.length} ${JSON.stringify(longTasks)}; target 0`);
  console.log(
    `search, pauses included, over ${SEARCHES} moves: median ${percentile(searches, 0.5)} ms, 99th percentile ${percentile(searches, 0.99)} ms; target 150`,
  );
});
