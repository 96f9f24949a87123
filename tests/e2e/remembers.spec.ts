import type { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

/** From its first two moves, Moyen has one best reply at each turn of this game, and loses it. */
const WON = "4146443625313352655";

/** Starts from two given moves, plays the centre, and returns Moyen's reply. */
async function replyAfter(game: GamePage, start: string): Promise<string> {
  await game.open(`#/play/${start}/medium`);
  await game.expectDiscs(start);
  await game.move(4);
  await expect(game.discs).toHaveCount(4);
  return (await game.moves())[3];
}

test("Moyen does not lose the same game twice to one person, even mirrored", async ({ game, page }) => {
  expect(await replyAfter(game, "41")).toBe("6");
  await game.playOut((moves) => WON[moves.length]);
  await game.expectDiscs(WON);

  expect(await replyAfter(game, "41")).toBe("7");
  await game.reload();
  expect(await replyAfter(game, "47")).toBe("1");

  await game.openPlayers();
  await game.radio("+ Ajouter").check();
  await page.getByLabel("Prénom du nouveau joueur").fill("Léa");
  await game.applyPlayers();
  expect(await replyAfter(game, "41")).toBe("6");
  await expect(game.seat("red")).toContainText("Léa");
});
