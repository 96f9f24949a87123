import { test as liveTest } from "./support/live.ts";
import { actByHand, actByScript, installMonkey } from "./support/monkey.ts";
import { installReferee } from "./support/referee.ts";
import { expect, test } from "./support/test.ts";

/** `make stress` sends 20,000. */
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1425);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Each visit begins with real pointer and key events, which are several times slower. */
const ACTIONS_PER_VISIT = { byHand: 15, byScript: 60 };
const VIEWS = ["play", "review", "analysis", "learn", "puzzles", "history", "apprentice", "help", "people"];
/** Where visits start. None puts a disc on the play screen, so that the monkey plays its games itself. */
const STARTS = [
  "?pos=&vs=human",
  "#/learn",
  "#/puzzles",
  "#/review/4455667/both",
  "#/analysis",
  "#/apprentice",
  "#/history",
  "#/help",
  "#/people",
  "",
  "?pos=99",
  "#/learn/block/5",
  "#/learn/mistakes",
  "#/learn/openings/yellow",
  "?pos=5x4p:&vs=human",
  "#/review/8x7:4455673/both",
  "?pos=9x7c5:&vs=easy",
  "#/analysis/7x6p:44p4",
];

/** Returns a function that gives the next random numbers. */
function seededDraws(): (count: number) => number[] {
  let state = SEED;
  return (length) =>
    Array.from({ length }, () => {
      state = (state * 48_271) % 2_147_483_647;
      return state;
    });
}

test.use({ seed: SEED, reducedMotion: "reduce", hasTouch: true, viewport: { width: 360, height: 640 } });

test(`a monkey's ${ACTIONS} actions break nothing`, async ({ game, page }) => {
  test.setTimeout(60_000 + ACTIONS * 200);
  const draws = seededDraws();
  await page.addInitScript(installReferee);
  await page.addInitScript(installMonkey, { roams: true });
  // With a listener, no file dialog opens.
  page.on("filechooser", () => {});

  /** The view on screen after each action, wherever the monkey had gone there by itself. */
  const reached: string[] = [];
  for (let visit = 0; visit * (ACTIONS_PER_VISIT.byHand + ACTIONS_PER_VISIT.byScript) < ACTIONS; visit++) {
    await page.setViewportSize(visit % 7 < 4 ? { width: 360, height: 640 } : { width: 1100, height: 800 });
    if (visit % 3 === 2) await game.reload();
    else await game.open(STARTS[(visit - Math.floor(visit / 3)) % STARTS.length]);
    await expect(page.locator(".play, #view h2").filter({ visible: true }).first()).toBeVisible();
    const steps = [
      ...(await actByHand(page, draws(ACTIONS_PER_VISIT.byHand))),
      ...(await actByScript(page, draws(ACTIONS_PER_VISIT.byScript))),
    ];
    // The view in which a visit starts was opened by the test, so it proves nothing until the monkey has left it.
    const departure = steps.findIndex(({ from, to }) => from !== to);
    if (departure >= 0) reached.push(...steps.slice(departure).map(({ to }) => to));
  }

  const { counted, verified } = await page.evaluate(() => window.ledger);
  const tally = VIEWS.map((view) => `${view} ${reached.filter((one) => one === view).length}`);
  console.log(`${counted} games counted; actions in the views that the monkey reached: ${tally.join(", ")}`);
  expect(counted, "games that the monkey finished").toBeGreaterThan(0);
  expect(verified, "games whose count the referee saw in the page's scores").toBeGreaterThan(0);
  expect(new Set(reached)).toEqual(new Set(VIEWS));
});

liveTest("two monkeys in a room of live play break nothing", async ({ device, meet }) => {
  liveTest.setTimeout(90_000 + ACTIONS * 100);
  const draws = seededDraws();
  const sides = [await device({ hasTouch: true }), await device({ hasTouch: true })];
  for (const { page } of sides) {
    await page.addInitScript(installReferee);
    await page.addInitScript(installMonkey, { roams: false });
  }
  const { link } = await meet(...sides);
  let longestGame = 0;
  for (let turn = 0; turn < ACTIONS / 25; turn++) {
    const side = sides[turn % 2];
    await actByHand(side.page, draws(1));
    await actByScript(side.page, draws(4));
    if (side.page.url() !== link) await side.page.goto(link);
    else longestGame = Math.max(longestGame, await side.discs.count());
  }
  expect(longestGame).toBeGreaterThanOrEqual(4);
});
