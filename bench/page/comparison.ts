// Visits the built site on a slow phone with a slow link. If BASELINE names another site's folder, compares the two.
import { readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { CDPSession } from "@playwright/test";
import { DIST, serve } from "../../tests/e2e/support/server.ts";
import { percentile } from "./harness.ts";

export const CONDITIONS = "1.6 Mbit/s, 150 ms, CPU throttled 4x";
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
/** The number of visits to each site behind a median. */
export const VISITS: number = Number(process.env.VISITS ?? 7);
/** A visit that takes longer than this has failed. */
const PATIENCE_MS = 120_000;

export async function slowDown(browser: CDPSession): Promise<void> {
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", LINK);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

const BASELINE = process.env.BASELINE;

/** What the visits to the built site gave, and those to the baseline if there is one. */
export class Comparison<Visit> {
  readonly built: Visit[] = [];
  readonly baseline: Visit[] = [];

  /** Prints a figure of the built site, then the baseline's and their ratio. */
  print(label: string, unit: string, figure: (visits: Visit[]) => number): void {
    const built = figure(this.built);
    const baseline = BASELINE ? figure(this.baseline) : undefined;
    const ratio = baseline ? `: ${(built / baseline).toFixed(2)} times` : "";
    console.log(`${label}: ${built} ${unit}${BASELINE ? `, against ${baseline} for the baseline${ratio}` : ""}`);
  }

  /** Prints the median of a time. */
  printTime(label: string, time: (visit: Visit) => number | number[]): void {
    this.print(label, "ms", (visits) => percentile(visits.flatMap(time), 0.5));
  }
}

/** Visits `site` and the baseline in turn, so that a machine whose speed drifts favours neither. */
export async function compare<Visit>(
  site: string,
  visit: (site: string) => Promise<Visit>,
): Promise<Comparison<Visit>> {
  const comparison = new Comparison<Visit>();
  const sides = [{ address: site, folder: DIST, visits: comparison.built }];
  const host = BASELINE ? await serve({ "/": BASELINE }, { gzip: true }) : undefined;
  if (host && BASELINE) sides.push({ address: `${host.origin}/`, folder: BASELINE, visits: comparison.baseline });
  try {
    for (const { address, folder } of sides) await compressAll(address, folder);
    for (let round = 0; round < VISITS; round++) {
      for (const { address, visits } of round % 2 ? sides.toReversed() : sides) visits.push(await visit(address));
    }
  } finally {
    await host?.close();
  }
  return comparison;
}

/** The host compresses a file when it is first asked for it, which no visit should have to wait for. */
async function compressAll(site: string, folder: string): Promise<void> {
  for (const path of readdirSync(folder, { recursive: true })) await (await fetch(site + path)).arrayBuffer();
}

/** Waits for a promise of the page's, which Playwright would wait for without end. */
export function unlessStuck<T>(awaited: string, promise: Promise<T>): Promise<T> {
  const giveUp = (): never => {
    throw new Error(`${awaited} did not come in ${PATIENCE_MS / 1000} s`);
  };
  return Promise.race([promise, setTimeout(PATIENCE_MS, undefined, { ref: false }).then(giveUp)]);
}
