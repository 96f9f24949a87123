// Imports a backup of many games into an empty browser: its time, its longest freeze, and the memory that it takes.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { bench } from "./harness.ts";
import { backupOf, familyGames } from "./journals.ts";

const GAMES = Number(process.env.GAMES ?? 200_000);

/** The most RAM that any tab has held, in bytes. Only Linux tells. */
async function peakRam(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peak = (id: number) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) * 1024;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peak(id)));
}

const folder = mkdtempSync(join(tmpdir(), "quatre-bench-"));
const file = join(folder, "backup.json");
writeFileSync(file, backupOf(familyGames(GAMES)));
const { size } = statSync(file);

try {
  await bench(`Importing ${GAMES} games, a file of ${(size / 1e6).toFixed(0)} MB`, async ({ site, newPage }) => {
    const [page] = await newPage();
    const browser = page.context().browser() as Browser;
    await page.goto(`${site}#/history`);
    await page.locator("[data-games]").waitFor({ state: "attached" });
    await page.evaluate(`window.tasks = [0];
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" })`);
    const [before, start] = [await peakRam(browser), performance.now()];
    await page.getByLabel("Importer").setInputFiles(file);
    await page.locator(".import-outcome", { hasText: "Sauvegarde importée" }).waitFor({ timeout: 300_000 });
    console.log(`until saved: ${((performance.now() - start) / 1000).toFixed(1)} s`);
    const gained = (await peakRam(browser)) - before;
    console.log(`the tab's peak RAM: +${(gained / 1e6).toFixed(0)} MB, ${(gained / size).toFixed(1)} times the file`);
    const tasks = await page.evaluate<number[]>("tasks.toSorted((a, b) => b - a).slice(0, 5)");
    console.log(`the longest tasks: ${tasks.join(", ")} ms`);
    const kept = Number((await page.locator("[data-games]").innerText()).replace(/\D/g, ""));
    if (kept !== GAMES) throw new Error(`the history has ${kept} games`);
  });
} finally {
  rmSync(folder, { recursive: true });
}
