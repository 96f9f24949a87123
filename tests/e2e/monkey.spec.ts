import { test as liveTest } from "./support/live.ts";
import { actByHand, actByScript, installMonkey } from "./support/monkey.ts";
import { installReferee } from "./support/referee.ts";
import { expect, test } from "./support/test.ts";

/** `make stress` sends 20,000. */
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1425);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Each visit begins with real pointer and key events, which are several times slower. */
const ACTIONS_PER_VISIT = { byHand: 15, byScript: 60 };
/** Where visits start, and the view that each address opens. */
const STARTS = [
  ["?pos=121212&vs=human", "play"],
  ["#/learn", "learn"],
  ["#/puzzles", "puzzles"],
  ["#/review/4455667/both", "review"],
  ["#/analysis", "analysis"],
  ["#/apprentice", "apprentice"],
  ["#/history", "history"],
  ["#/help", "help"],
  ["", "play"],
  ["?pos=99", "play"],
  ["#/learn/block/5", "learn"],
  ["#/learn/mistakes", "learn"],
  ["#/learn/openings/yellow", "learn"],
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
  await page.addInitScript(installMonkey);
  // With a listener, no file dialog opens.
  page.on("filechooser", () => {});

  const views: string[] = [];
  for (let visit = 0; views.length < ACTIONS; visit++) {
    await page.setViewportSize(visit % 7 < 4 ? { width: 360, height: 640 } : { width: 1100, height: 800 });
    if (visit % 3 === 2) await game.reload();
    else await game.open(STARTS[(visit - Math.floor(visit / 3)) % STARTS.length][0]);
    await expect(page.locator(".play, #study h2").filter({ visible: true }).first()).toBeVisible();
    // A short run may finish no game by itself, which would leave the referee no score to check.
    if (visit === 0) await game.click("1");
    views.push(...(await actByHand(page, draws(ACTIONS_PER_VISIT.byHand))));
    views.push(...(await actByScript(page, draws(ACTIONS_PER_VISIT.byScript))));
  }

  const counted = await page.evaluate(() => window.ledger.counted);
  const tally = [...new Set(views)].map((view) => `${view} ${views.filter((one) => one === view).length}`);
  console.log(`${counted} games counted; actions by view: ${tally.join(", ")}`);
  expect(counted).toBeGreaterThan(0);
  expect(views).toEqual(expect.arrayContaining(STARTS.map(([, view]) => view)));
});

liveTest("two monkeys in a room of live play break nothing", async ({ device, meet }) => {
  liveTest.setTimeout(90_000 + ACTIONS * 100);
  const draws = seededDraws();
  const sides = [await device({ hasTouch: true }), await device({ hasTouch: true })];
  for (const { page } of sides) {
    await page.addInitScript(installReferee);
    await page.addInitScript(installMonkey);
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
