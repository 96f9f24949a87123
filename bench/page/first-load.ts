import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstLoad, total } from "../../tests/e2e/support/first-load.ts";
import { assetFolder } from "../../tests/e2e/support/releases.ts";
import { DIST } from "../../tests/e2e/support/server.ts";
import { bench, percentile } from "./harness.ts";

const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const VISITS = 5;

await bench("First load: 1.6 Mbit/s, 150 ms, CPU throttled 4x", async ({ site, newPage }) => {
  const visits: { painted: number; playable: number; whole: number; shift: number }[] = [];
  let sizes: Record<string, number> = {};
  while (visits.length < VISITS) {
    const [page, browser] = await newPage();
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", LINK);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(`shift = 0; new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) shift += entry.value;
    }).observe({ type: "layout-shift" })`);
    await page.addInitScript(`new MutationObserver(() => {
      if (document.querySelector(".controls")) window.wholeAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true })`);
    sizes = await firstLoad(page, site);
    await page.waitForLoadState("networkidle");
    visits.push(
      await page.evaluate(
        `({ painted: performance.getEntriesByName("first-contentful-paint")[0].startTime, playable: playableAt, whole: wholeAt, shift })`,
      ),
    );
    await page.close();
  }
  for (const [path, size] of Object.entries(sizes)) console.log(`  ${path}: ${(size / 1000).toFixed(1)} kB`);
  console.log(`gzipped before the first move: ${(total(sizes) / 1000).toFixed(1)} kB; target 220`);
  const median = (figure: "painted" | "playable" | "whole") =>
    percentile(
      visits.map((visit) => visit[figure]),
      0.5,
    );
  console.log(`painted: ${median("painted")} ms; target 1000`);
  console.log(`playable: ${median("playable")} ms; target 2000`);
  const secondHalf = gzipSync(readFileSync(join(DIST, assetFolder(DIST), "split_second_half.wasm"))).length;
  console.log(
    `second half, ${(secondHalf / 1000).toFixed(1)} kB: the controls show and the computer can reply at ${median("whole")} ms`,
  );
  console.log(`layout shift: ${Math.max(...visits.map((visit) => visit.shift))}; target 0`);
});
