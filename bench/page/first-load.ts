import { firstLoad, total } from "../../tests/e2e/support/first-load.ts";
import { bench, percentile } from "./harness.ts";

const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const VISITS = 5;

await bench("First load: 1.6 Mbit/s, 150 ms, CPU throttled 4x", async ({ site, newPage }) => {
  const visits: { painted: number; playable: number; shift: number }[] = [];
  let sizes: Record<string, number> = {};
  while (visits.length < VISITS) {
    const [page, browser] = await newPage();
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", LINK);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(`shift = 0; new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) shift += entry.value;
    }).observe({ type: "layout-shift" })`);
    sizes = await firstLoad(page, site);
    await page.waitForLoadState("networkidle");
    visits.push(
      await page.evaluate(
        `({ painted: performance.getEntriesByName("first-contentful-paint")[0].startTime, playable: playableAt, shift })`,
      ),
    );
    await page.close();
  }
  for (const [path, size] of Object.entries(sizes)) console.log(`  ${path}: ${(size / 1000).toFixed(1)} kB`);
  console.log(`gzipped before the first move: ${(total(sizes) / 1000).toFixed(1)} kB; target 220`);
  const median = (figure: "painted" | "playable") =>
    percentile(
      visits.map((visit) => visit[figure]),
      0.5,
    );
  console.log(`painted: ${median("painted")} ms; target 1000`);
  console.log(`playable: ${median("playable")} ms; target 2000`);
  console.log(`layout shift: ${Math.max(...visits.map((visit) => visit.shift))}; target 0`);
});
