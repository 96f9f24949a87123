import { speech } from "./support/coach.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("when moves are confirmed, every board asks for a second press, by finger or by key", async ({ game, page }) => {
  await game.open();
  await game.more("Confirmer chaque coup");
  for (const [address, discs] of [
    ["#/learn/practice/red-1", 0],
    ["#/learn/red-opening/2", 2],
    ["#/learn/red-opening/5", 4],
    ["#/puzzles/open-two/4266", 4],
    ["#/review/44551/red/retry/4", 4],
    ["#/review/14241474/red/story/99", 6],
    ["#/analysis/445", 3],
    ["#/analysis/8x7:44", 2],
  ] as const) {
    await game.open(address);
    await expect(game.discs, address).toHaveCount(discs);
    // Or the next press, at the spot of the last one, could pass for the second half of a double press.
    await page.locator("h1").click();
    await game.click("3");
    await expect(speech(game), address).toContainText("Colonne 3 ? Appuyez encore.");
    await page.keyboard.press("4");
    await expect(game.column(4), address).toHaveAttribute("data-armed");
    await expect(game.discs, address).toHaveCount(discs);
    await page.keyboard.press("4");
    await expect(game.discs.nth(discs), address).toBeAttached();
  }
});

test("a press that waits for its second is dropped when a narrower board is chosen", async ({ game, page }) => {
  await game.open();
  await game.more("Confirmer chaque coup");
  await game.chooseBoard("Géante");
  await game.applyPlayers();
  await game.click("9");
  await expect(page.locator(".column[data-armed]")).toHaveCount(1);
  await game.chooseBoard("Classique");
  await game.applyPlayers();
  await expect(page.locator("button.column")).toHaveCount(7);
  await expect(page.locator(".column[data-armed]")).toHaveCount(0);
});

test("an exercise names a full column, as the play screen does", async ({ game }) => {
  await game.open("#/review/4444443/red/retry/6");
  await game.click("4");
  await expect(speech(game)).toContainText("La colonne 4 est pleine.");
  await expect(game.discs).toHaveCount(6);
});

test("a move restyles the discs that it concerns, and not the whole board", async ({ browser, game, page }) => {
  await game.open("#/play/444444333333/human");
  await expect(game.discs).toHaveCount(12);
  // The review's styles come later than the first screen's, and apply to it too.
  await page.waitForLoadState("networkidle");
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.invalidationTracking"] });
  await game.click("7");
  await expect(game.discs).toHaveCount(13);
  await expect(game.discs.last()).toBeVisible();
  type TraceEvent = { name: string; args: { data: { nodeId: number; nodeName: string } } };
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const restyled = events
    .filter(({ name }) => name === "StyleRecalcInvalidationTracking")
    .map(({ args }) => args.data)
    .filter(({ nodeName }) => nodeName === "SPAN class='disc'");
  const discs = new Set(restyled.map(({ nodeId }) => nodeId));
  expect(discs.size).toBeGreaterThan(0);
  expect(discs.size).toBeLessThan(12);
});
