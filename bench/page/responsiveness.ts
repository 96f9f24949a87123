import { setTimeout as pause } from "node:timers/promises";
import { bestMove } from "../../tests/e2e/support/quatre.ts";
import { bench, percentile } from "./harness.ts";

/** A quick player still watches the computer's disc land. */
const PLAYER_MS = 600;
const ENDING_MS = 1500;
const SEARCHES = Number(process.env.MOVES ?? 150);

await bench("Games against Hard, CPU throttled 6x", async ({ site, newPage }) => {
  const [page, browser] = await newPage();
  await page.goto(`${site}?debug&pos=&vs=hard`);
  await page.waitForLoadState("networkidle");
  // Playwright's locators run long scripts in the page, which would be counted: use bare input and expressions.
  const read = async (expression: string) =>
    (await browser.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result.value;
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await read(`line = document.querySelector(".status-line")`);
  // Interactions of under 16 ms are not reported, and are counted below as taking 16.
  await read(`interactions = new Map(); new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) interactions.set(id, Math.max(duration, interactions.get(id) ?? 0));
    }
  }).observe({ type: "event", durationThreshold: 16 })`);
  const columns: { x: number; y: number }[] =
    await read(`[...document.querySelectorAll("button.column")].map((column) => {
    const { x, y, width, height } = column.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  })`);
  let presses = 0;

  const searches: number[] = [];
  let moves = "";
  while (searches.length < SEARCHES) {
    const column = moves ? bestMove("medium", moves) : `${(searches.length % 7) + 1}`;
    await pause(PLAYER_MS);
    await page.touchscreen.tap(columns[Number(column) - 1].x, columns[Number(column) - 1].y);
    presses++;
    const [phase, played, reasoning]: string[] = await read(`new Promise((resolve) => {
      const report = () => line.dataset.phase !== "thinking" && line.dataset.moves !== "${moves}" &&
        resolve([line.dataset.phase, line.dataset.moves, document.querySelector(".debug").textContent]);
      new MutationObserver((_, observer) => setTimeout(() => report() !== false && observer.disconnect())).observe(line, { attributes: true });
      report();
    })`);
    const time = /(\d+) ms/.exec(reasoning);
    if (time) searches.push(Number(time[1]));
    moves = phase === "over" ? "" : played;
    if (phase === "over") {
      await pause(ENDING_MS);
      await page.keyboard.press("n");
      presses++;
    }
  }
  const reported: number[] = await read("[...interactions.values()]");
  const delays = [...reported, ...Array(Math.max(0, presses - reported.length)).fill(16)];
  console.log(`interaction to next paint, 95th percentile of ${presses}: ${percentile(delays, 0.95)} ms`);
  console.log(
    `search, pauses included, over ${SEARCHES} moves: median ${percentile(searches, 0.5)} ms, 99th percentile ${percentile(searches, 0.99)} ms`,
  );
});
