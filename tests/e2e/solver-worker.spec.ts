import { capMemory } from "./support/cap-memory.ts";
import { quatre } from "./support/quatre.ts";
import { type Choice, SolverWorker } from "./support/solver-worker.ts";
import { expect, FOLDER, test } from "./support/test.ts";

const BOOK = /opening-book\.bin$/;
const EMPTY_BOARD_SCORES = [-2, -1, 0, 1, 0, -1, -2];
const MIDDLE_GAME = "444443336261";
/** Just past the book, and a million nodes long. */
const HARD_GAME = "23611216211";

function nativeScores(game: string): (number | undefined)[] {
  const scores = quatre(["analyze"], `${game}\n`).split(" ").slice(1);
  return scores.map((score) => (score === "-" ? undefined : Number(score)));
}

test("the book is fetched once, and only when a position needs it", async ({ page, context, host }) => {
  let fetches = 0;
  context.on("request", (request) => BOOK.test(request.url()) && fetches++);
  const solver = await SolverWorker.start(page, host.origin + FOLDER);
  expect((await solver.scores(MIDDLE_GAME)).answer.Ok).toEqual(nativeScores(MIDDLE_GAME));
  expect(fetches).toBe(0);

  const [move, scores] = await Promise.all([solver.move(""), solver.scores("")]);
  expect(scores.answer.Ok).toEqual(EMPTY_BOARD_SCORES);
  expect(move.progress).toContain("LoadingBook");
  expect(move.answer.Ok).toMatchObject({ best: { column: 4, score: 1 }, nodes: 0 });
  expect(fetches).toBe(1);
});

test("equal moves vary with the seed, and a finished game has none", async ({ page, host }) => {
  const solver = await SolverWorker.start(page, host.origin + FOLDER);
  const replies = await Promise.all(Array.from({ length: 12 }, (_, seed) => solver.move("4455", seed)));
  expect(new Set(replies.map((reply) => reply.answer.Ok?.best.column))).toEqual(new Set([3, 6]));
  expect((await solver.move("1212121")).answer).toStrictEqual({ Ok: undefined });
});

test.describe("a book that cannot load", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  for (const fault of ["unreachable", "missing", "a web page", "cut short"]) {
    test(`${fault}: no guess, later positions still work, and asking again recovers`, async ({
      page,
      context,
      host,
    }) => {
      await context.route(BOOK, async (route) => {
        if (fault === "unreachable") return route.abort();
        if (fault === "missing") return route.fulfill({ status: 404 });
        if (fault === "a web page") return route.fulfill({ body: "<!doctype html>" });
        return route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, -1) });
      });
      const solver = await SolverWorker.start(page, host.origin + FOLDER);
      expect((await solver.move("44")).answer).toEqual({ Err: "Book" });
      expect((await solver.scores(MIDDLE_GAME)).answer.Ok).toEqual(nativeScores(MIDDLE_GAME));
      await context.unroute(BOOK);
      expect((await solver.scores("")).answer.Ok).toEqual(EMPTY_BOARD_SCORES);
    });
  }
});

test("a cancelled question stops, and its twin finishes with rising progress", async ({ page, host }) => {
  const solver = await SolverWorker.start(page, host.origin + FOLDER);
  const { twin, answered } = await solver.link.evaluate(async (link, game) => {
    const first = link.send("perfect-move", { game, seed: 1 });
    await link.reply(link.send("MovesOf", "1212121"));
    link.cancel(first);
    // Other questions take turns with it, so that it lasts long enough to report.
    const crowd = ["3125332675", "6664462244", "3533655535"].flatMap((start) =>
      [..."1247"].map((column) => link.send("MovesOf", start + column)),
    );
    const twin = await link.reply<Choice>(link.send("perfect-move", { game, seed: 1 }));
    for (const ticket of crowd) link.cancel(ticket);
    await link.reply(link.send("perfect-move", { game, seed: 1 }));
    return { twin, answered: link.answered };
  }, HARD_GAME);
  expect(answered).not.toContain(1);
  const best = twin.answer.Ok?.best;
  expect(nativeScores(HARD_GAME)[(best?.column ?? 0) - 1]).toBe(best?.score);
  expect(best?.score).toBe(Math.max(...nativeScores(HARD_GAME).map((score) => score ?? -99)));
  const percents = twin.progress.map((report) => (report as { Searching: number }).Searching);
  expect(percents.length).toBeGreaterThan(0);
  expect(percents).toEqual([...new Set(percents)].sort((a, b) => a - b));
});

test("thinking on the player's time leaves next to nothing to search", async ({ page, host }) => {
  const nodes = async (solver: SolverWorker) => (await solver.move(`${MIDDLE_GAME}2`)).answer.Ok?.nodes ?? Number.NaN;
  const cold = await nodes(await SolverWorker.start(page, host.origin + FOLDER));
  const solver = await SolverWorker.start(page, host.origin + FOLDER);
  await solver.ponder(MIDDLE_GAME);
  expect(await nodes(solver)).toBeLessThan(cold / 20);
});

test("with little memory the table shrinks and the answers stay exact", async ({ page, host }) => {
  await capMemory(page, 12);
  const solver = await SolverWorker.start(page, host.origin + FOLDER);
  expect((await solver.scores(MIDDLE_GAME)).answer.Ok).toEqual(nativeScores(MIDDLE_GAME));
  expect((await solver.scores("")).answer.Ok).toEqual(EMPTY_BOARD_SCORES);
});

test("with no memory for any table the solver says so", async ({ page, host }) => {
  await capMemory(page, 3);
  const solver = await SolverWorker.start(page, host.origin + FOLDER);
  expect((await solver.move("")).answer).toEqual({ Err: "Memory" });
});
