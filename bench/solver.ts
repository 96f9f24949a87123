// Times the solver's worker in Chromium, on positions from the games on standard input.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { DIST, serve } from "../tests/e2e/support/server.ts";
import { type Reply, SolverWorker } from "../tests/e2e/support/solver-worker.ts";

const POSITIONS_PER_PLY = 10;
/** Where the book ends and the searches are longest. */
const HARDEST_PLIES = [10, 11, 12];
const HARDEST_PER_PLY = 40;
const WORKER_TABLE_MB = "32";

const games: string[] = readFileSync(0, "utf8").match(/^\d+/gm) ?? [];

/** `count` positions at each ply, spread over the games so that few help the next through the table. */
function sample(plies: number[], count: number): string[] {
  return plies.flatMap((ply) => {
    const all = [...new Set(games.filter((game) => game.length > ply).map((game) => game.slice(0, ply)))];
    const stride = Math.max(1, Math.floor(all.length / count));
    return all.filter((_, index) => index % stride === ply % stride).slice(0, count);
  });
}

async function time(asked: Promise<Reply<unknown>>): Promise<number> {
  const { answer, milliseconds } = await asked;
  if (answer.Ok === undefined) throw new Error(`no answer: ${answer.Err}`);
  return milliseconds;
}

async function timeEach(positions: string[], ask: (game: string) => Promise<Reply<unknown>>): Promise<number[]> {
  const times: number[] = [];
  for (const game of positions) times.push(await time(ask(game)));
  return times;
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  return `95th percentile ${at(0.95)} ms, worst ${at(1)} ms`;
}

/** A new worker with an empty table, and the book loaded. */
async function freshSolver(page: Page, site: string): Promise<SolverWorker> {
  const solver = await SolverWorker.start(page, site);
  await time(solver.move(""));
  return solver;
}

/** Has the worker and the CLI take turns on each position, and checks that they agree. */
async function againstNative(solver: SolverWorker, positions: string[]): Promise<number> {
  const cli = spawn(process.env.QUATRE ?? "target/release/quatre", ["analyze", "--table-mb", WORKER_TABLE_MB]);
  const lines = createInterface(cli.stdout)[Symbol.asyncIterator]();
  const analyze = async (game: string): Promise<string> => {
    cli.stdin.write(`${game}\n`);
    return (await lines.next()).value;
  };
  await analyze("");
  let [wasm, native] = [0, 0];
  for (const game of positions) {
    const start = performance.now();
    const expected = await analyze(game);
    native += performance.now() - start;
    const { answer, milliseconds } = await solver.scores(game);
    wasm += milliseconds;
    const found = `${game} ${answer.Ok?.map((score) => score ?? "-").join(" ")}`;
    if (found !== expected) throw new Error(`the worker finds ${found}, and the CLI ${expected}`);
  }
  cli.stdin.end();
  return wasm / native;
}

/** From a cancellation in mid-search to the answer to the next question, which needs no search. */
function cancelTimes(solver: SolverWorker, positions: string[]): Promise<number[]> {
  return solver.link.evaluate(async (link, positions) => {
    const times: number[] = [];
    for (const [index, game] of positions.entries()) {
      const ticket = link.send("MovesOf", game);
      await new Promise((resolve) => setTimeout(resolve, 5 + (index % 10)));
      link.cancel(ticket);
      const { milliseconds } = await link.reply(link.send("MovesOf", ""));
      if (!link.answered.includes(ticket)) times.push(milliseconds);
    }
    return times;
  }, positions);
}

/** WebAssembly's memory never shrinks, so this is its peak. */
async function megabytes(page: Page): Promise<number> {
  const script = "import('./solver.js').then((glue) => glue.default()).then((wasm) => wasm.memory.buffer.byteLength)";
  return (await page.workers()[0].evaluate<number>(script)) / 1e6;
}

const host = await serve({ "/": DIST });
const browser = await chromium.launch(launchOptions);
try {
  const [page, site] = [await browser.newPage(), `${host.origin}/`];
  const first = await time((await SolverWorker.start(page, site)).move(""));
  console.log(`Solver in Chromium: first move, with start-up and book, ${first.toFixed(0)} ms`);

  const hardest = sample(HARDEST_PLIES, HARDEST_PER_PLY);
  const everyPly = sample([...Array(42).keys()], POSITIONS_PER_PLY);
  for (const [name, positions] of Object.entries({ "at every ply": everyPly, "at plies 10 to 12": hardest })) {
    console.log(`  ${positions.length} positions ${name}, with no thinking ahead:`);
    const mover = await freshSolver(page, site);
    console.log(`    move: ${summary(await timeEach(positions, (game) => mover.move(game)))}`);
    const scorer = await freshSolver(page, site);
    console.log(`    seven scores: ${summary(await timeEach(positions, (game) => scorer.scores(game)))}`);
  }
  console.log(`  memory: ${(await megabytes(page)).toFixed(0)} MB`);

  const cancels = await cancelTimes(await freshSolver(page, site), hardest);
  console.log(`  ${cancels.length} cancellations: ${summary(cancels)}`);
  const ratio = await againstNative(await freshSolver(page, site), hardest);
  console.log(`  time against the CLI's: ${ratio.toFixed(2)} times`);
} finally {
  await browser.close();
  await host.close();
}
