// Times the levels' moves and the reviews in Chromium, for the games on standard input.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { DIST, serve } from "../tests/e2e/support/server.ts";
import { type Reply, SolverWorker } from "../tests/e2e/support/solver-worker.ts";
import { percentile } from "./page/harness.ts";

const host = await serve({ "/": DIST });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const solver = await SolverWorker.start(page, `${host.origin}/`);
const games = readFileSync(0, "utf8").trim().split("\n");

async function report(label: string, questions: (() => Promise<Reply<unknown>>)[]): Promise<void> {
  const times: number[] = [];
  for (const ask of questions) {
    const { answer, milliseconds } = await ask();
    if (!answer.Ok) throw new Error(`no answer: ${answer.Err}`);
    times.push(milliseconds);
  }
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0));
  console.log(`${label} in Chromium, of ${times.length}: median ${median} ms, 95th percentile ${high}, worst ${worst}`);
}

function positionsOf(game: string): string[] {
  return Array.from(game, (_, end) => game.slice(0, end)).filter((start) => start.includes(":"));
}

const moves = (level: string, some: string[]) =>
  some.flatMap(positionsOf).map((game) => () => solver.levelMove(game, level));
await report("Hard's move", moves("Hard", games));
await report("The strongest level's move", moves("Strongest", games.slice(0, 1)));
await report(
  "A review",
  games.map((game) => () => solver.review(game, positionsOf(game).length % 2 ? "yellow" : "red")),
);
const bytes = await page
  .workers()[0]
  .evaluate("import('./solver.js').then((solver) => solver.default()).then((wasm) => wasm.memory.buffer.byteLength)");
console.log(`The worker's memory: ${(Number(bytes) / 1e6).toFixed(0)} MB`);
await browser.close();
await host.close();
