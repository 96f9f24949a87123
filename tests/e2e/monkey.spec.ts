import { act, installReferee } from "./support/monkey.ts";
import { expect, test } from "./support/test.ts";

/** `make stress` sends 20,000. */
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1200);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS_PER_VISIT = 100;
const ADDRESSES = [
  "?pos=121212&vs=human",
  "#/puzzles",
  "#/review/4455667/both",
  "#/apprentice",
  "#/history",
  "#/help",
  "",
  "?pos=99",
];

test.use({ seed: SEED, reducedMotion: "reduce" });

test(`a monkey's ${ACTIONS} actions break nothing`, async ({ game, page }) => {
  test.setTimeout(60_000 + ACTIONS * 200);
  let state = SEED;
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  const views = new Set<string>();
  await page.addInitScript(installReferee);
  for (let visit = 0; visit * ACTIONS_PER_VISIT < ACTIONS; visit++) {
    if (visit % 3 === 2) await game.reload();
    else await game.open(ADDRESSES[(visit - Math.floor(visit / 3)) % ADDRESSES.length]);
    await expect(page.locator(".play, #study h2").first()).toBeVisible();
    for (const view of await page.evaluate(act, Array.from({ length: ACTIONS_PER_VISIT }, draw))) views.add(view);
  }
  const counted = await page.evaluate(() => window.ledger.counted);
  console.log(`${counted} games counted; views: ${[...views].join(", ")}`);
  expect(counted).toBeGreaterThan(0);
  expect(views.size).toBeGreaterThanOrEqual(4);
});
