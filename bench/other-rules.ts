// Times Hard's move in Chromium, at every position of the games on standard input.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { DIST, serve } from "../tests/e2e/support/server.ts";
import { SolverWorker } from "../tests/e2e/support/solver-worker.ts";
import { percentile } from "./page/harness.ts";

const host = await serve({ "/": DIST });
const browser = await chromium.launch(launchOptions);
const solver = await SolverWorker.start(await browser.newPage(), `${host.origin}/`);
const times: number[] = [];
for (const game of readFileSync(0, "utf8").trim().split("\n")) {
  for (let end = game.indexOf(":") + 1; end < game.length; end++) {
    const { answer, milliseconds } = await solver.survey(game.slice(0, end), "Hard");
    if (!answer.Ok) throw new Error(`no answer: ${answer.Err}`);
    times.push(milliseconds);
  }
}
await browser.close();
await host.close();
const [high, worst] = [0.95, 1].map((share) => percentile(times, share).toFixed(0));
console.log(
  `Hard's move in Chromium, ${times.length} positions: 95th percentile ${high} ms (target 500), worst ${worst} ms`,
);
