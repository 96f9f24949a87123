// Compares the built site with an earlier release, on a slow phone with a slow link.
import { execFileSync } from "node:child_process";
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

/** What the visits to the built site and to the release gave. */
export class Comparison<Visit> {
  readonly now: Visit[] = [];
  readonly before: Visit[] = [];

  constructor(private readonly release: string) {}

  /** Prints the two medians of a time, and their ratio. */
  print(label: string, time: (visit: Visit) => number, target?: string): void {
    const [now, before] = [this.now, this.before].map((visits) => percentile(visits.map(time), 0.5));
    const ratio = `${(now / before).toFixed(2)} times${target ? `; target ${target}` : ""}`;
    console.log(`${label}: ${now} ms, against ${before} for ${this.release}: ${ratio}`);
  }
}

/** Visits `site` and the release in turn, so that a machine whose speed drifts favours neither. */
export async function compare<Visit>(
  site: string,
  release: string,
  visit: (site: string) => Promise<Visit>,
): Promise<Comparison<Visit>> {
  const folder = execFileSync("scripts/release-site.sh", [release], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
  const host = await serve({ "/": folder }, { gzip: true });
  const comparison = new Comparison<Visit>(release);
  const sides = [
    { address: site, folder: DIST, visits: comparison.now },
    { address: `${host.origin}/`, folder, visits: comparison.before },
  ];
  try {
    for (const { address, folder } of sides) await compressAll(address, folder);
    for (let round = 0; round < VISITS; round++) {
      for (const { address, visits } of round % 2 ? sides.toReversed() : sides) visits.push(await visit(address));
    }
  } finally {
    await host.close();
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
