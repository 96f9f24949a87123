// Help for one player.
import type { Page } from "@playwright/test";
import { marked } from "./support/coach.ts";
import { playSeries, RED_WINS, sitDown, YELLOW_WINS } from "./support/family.ts";
import type { GamePage } from "./support/game-page.ts";
import { frozen, plant, visitBlankPage } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 390, height: 720 } });

const helpOf = (page: Page, player: number) => page.getByRole("group", { name: `Aide du joueur ${player}` });
const pulsing = (game: GamePage, column: number) => game.column(column).locator("[data-marks~=pulse]");

async function giveHelp(game: GamePage, player: number, step: string): Promise<void> {
  await game.openPlayers();
  await helpOf(game.page, player).getByRole("radio", { name: step }).check();
  await game.applyPlayers();
}

test("help warns its own player, and lets the other blunder", async ({ game, page }) => {
  await sitDown(game);
  await giveHelp(game, 1, "Pièges");
  await expect(game.seat("red")).toContainText("avec de l’aide");
  await expect(game.seat("yellow")).not.toContainText("aide");
  await page.keyboard.type("1425");
  await game.expectDiscs("1425");
  await game.column(1).dblclick();
  await expect(game.spoken).toContainText(/ce coup perd en 2\scoups. Jouez plutôt colonne [367]\./);
  await expect(marked(game, "pulse")).toHaveCount(1);
  const face = page.locator(".column", { has: page.locator("[data-marks~=pulse]") });
  expect(await face.evaluate((column) => getComputedStyle(column, "::before").animationName)).toBe("shiver");
  await game.expectAccessible();
  await game.expectDiscs("1425");
  await page.keyboard.type("1");
  await game.expectDiscs("14251");

  await expect(marked(game, "pulse")).toHaveCount(0);
  await page.keyboard.type("21");
  await game.expectDiscs("1425121");
  await page.keyboard.type("2");
  await expect(pulsing(game, 1)).toHaveCount(1);
  await expect(game.spoken).toContainText(/Jaune joue colonne 2.*Vous pouvez gagner colonne 1/);
});

test("a rescue gives the solver's move, and is not given back by a reload", async ({ game, page }) => {
  await game.open("?pos=444443&vs=human");
  await giveHelp(game, 1, "2 bouées");
  await expect(game.seat("red")).toContainText("2 bouées");
  await page.keyboard.type("7");
  await expect(game.spoken).toContainText("laisse filer la victoire");
  await game.reload();
  await game.expectDiscs("444443");
  await expect(game.seat("red")).toContainText("1 bouée");
});

test("two losses running bring an offer of help, and two wins an offer to drop it", async ({ game, page }) => {
  await sitDown(game);
  await playSeries(game, YELLOW_WINS);
  await page.keyboard.type(RED_WINS);
  const more = game.button("Un peu plus d’aide pour Léa");
  for (const part of [more, game.button("Revanche")]) await expect(part).toBeInViewport({ ratio: 1 });
  await game.expectAccessible();
  await more.dblclick();
  await game.reload();
  await expect(more).toHaveCount(0);
  await game.button("Revanche").click();
  await game.openPlayers();
  await expect(helpOf(page, 1).getByLabel("Lignes")).toBeChecked();
  await game.closeSheet();

  for (const [index, moves] of [RED_WINS, YELLOW_WINS].entries()) {
    if (index) await game.button("Revanche").press("Enter");
    for (const [played, column] of [...moves].entries()) {
      await page.keyboard.type(column);
      await expect(game.discs).toHaveCount(played + 1);
    }
  }
  await game.button("Un peu moins d’aide pour Léa").click();
  await expect(game.seat("yellow")).not.toContainText("aide");
});

test("the training wheels of an earlier release become the player's help, once", async ({ game, page }) => {
  await visitBlankPage(page);
  const settings = JSON.parse(frozen("preferences-v1"));
  Object.assign(settings.data, { language: "fr", warn_of_losses: true });
  await plant(page, { preferences: JSON.stringify(settings) });
  await game.open();
  await game.expectChosen("Pièges");
  await game.choose("Sans aide");
  await game.reload();
  await expect(game.seat("red")).not.toContainText("aide");
});
