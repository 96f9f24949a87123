import { rankedColumns } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { plantGame } from "./support/planted.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

const win = (game: GamePage) => game.playOut((moves) => rankedColumns(moves)[0]);

test("a newcomer starts gently, climbs with a win, and each person has their own rating", async ({ game, page }) => {
  await game.open();
  await game.expectChosen("À mon niveau");
  await expect(game.seat("yellow")).toContainText("Poussin");
  await win(game);
  await expect(page.locator(".ending")).toContainText(/Poussin est battu.*Cote provisoire.: 598/s);
  await expect(page.locator(".ending").getByRole("button")).toHaveText(["Défier Facile", "Revanche"]);
  await game.button("Défier Facile").click();
  await game.reload();
  await expect(game.seat("yellow")).toContainText("Facile");

  await game.openPlayers();
  await game.radio("+ Ajouter").check();
  await page.getByLabel("Prénom du nouveau joueur").fill("Léa");
  await game.applyPlayers();
  await expect(game.seat("red")).toContainText("Léa");
  await expect(game.seat("yellow")).toContainText("Poussin");
  await game.choose("Sans prénom");
  await expect(game.seat("yellow")).toContainText("Facile");

  await game.link("Apprendre").click();
  await expect(game.link(/, étape réussie$/)).toHaveText([/Battre Poussin/]);
  await expect(page.locator("[data-rating]")).toContainText(/^Provisoire.: 598\spoints/);
  await game.link("Battre Hibou").click();
  await expect(game.seat("yellow")).toContainText("Hibou");
  await game.move(4);
  await expect(game.discs).toHaveCount(2);
});

test("a chosen rung is kept, says how it plays, and a win from given moves is not rated", async ({ game, page }) => {
  await game.open();
  await game.openPlayers();
  await expect(page.getByRole("group", { name: "Difficulté" }).getByRole("radio")).toHaveCount(13);
  await game.radio("Renard").check();
  await expect(page.getByRole("dialog")).toContainText("Il voit les pièges");
  await game.expectAccessible();
  await game.applyPlayers();
  await game.reload();
  await game.expectChosen("Renard");

  await game.open("?pos=121212&vs=4");
  await game.move(1);
  await expect(game.button("Revanche")).toBeVisible();
  await expect(page.locator(".ending")).toContainText("ni cote, ni étoile, ni record");
  await game.link("Apprendre").click();
  await expect(page.locator("[data-rating]")).toContainText("pour la découvrir");
});

test("an opponent that is opened from Learn stays, whatever the player's rating does", async ({ game }) => {
  await game.open("#/learn");
  await game.link("Battre Lapin").click();
  await win(game);
  await game.button("Nouvelle partie").click();
  await expect(game.seat("yellow")).toContainText("Lapin");
});

test("a win with help moves the rating by a third, and earns no star", async ({ game, page }) => {
  await game.open();
  await game.choose("Lignes");
  await win(game);
  await expect(page.locator(".ending")).toContainText(/Cote provisoire.: 466.*un tiers des points/s);
  await expect(page.locator(".ending")).not.toHaveAttribute("data-occasion");
  await game.button("Défier Lapin").click();
  await expect(game.seat("yellow")).toContainText("Lapin");
});

for (const [way, leave] of Object.entries({
  "New game": (game: GamePage) => game.button("Nouvelle partie").click(),
  "another opponent": (game: GamePage) => game.choose("Renard"),
  "another mode": (game: GamePage) => game.radio("À deux joueurs").click(),
})) {
  test(`leaving a lost game for ${way} brings the rating down, and says so`, async ({ game, page }) => {
    await game.open();
    // Yellow has an open three on the bottom row.
    await plantGame(game, "141573", "computer:1");
    await leave(game);
    await expect(page.locator(".notice")).toContainText("la compte perdue");
    await expect(page.locator(".notice")).toBeInViewport({ ratio: 1 });
    await game.link("Apprendre").click();
    await expect(page.locator("[data-rating]")).toHaveAttribute("data-rating", "202");
  });
}

test("a loss that is undone and then won raises the rating", async ({ game, page }) => {
  await game.open();
  // Yellow wins in column 2 unless Red wins first in column 1.
  await plantGame(game, "121212", "computer:5");
  await game.move(7);
  await expect(page.locator(".ending")).toContainText(/Cote provisoire.: 3\d\d/);
  await game.button("Annuler le coup").click();
  await game.move(1);
  await expect(page.locator(".ending")).toContainText(/Cote provisoire.: [4-9]\d\d.*Partie rattrapée/s);
  await expect(game.score("yellow")).toHaveText("1");
});
