import { bestMove } from "./support/quatre.ts";
import { expect, test } from "./support/test.ts";

test("the first visit shows who plays, and is playable at once", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await expect(game.seat("red")).toContainText("Vous");
  await expect(game.seat("red")).toHaveAttribute("data-turn");
  await expect(game.spoken).toContainText("Grille de 7 colonnes");
  await expect(game.radio("À deux joueurs")).toBeInViewport();
  await game.expectAccessible();
  await game.move(4);
  await expect(game.discs).toHaveCount(2);
  await expect(game.spoken).toHaveText(/^Jaune joue colonne \d, rangée \d\. À vous de jouer, Rouge$/);
  await game.openPlayers();
  for (const name of ["Contre l’ordinateur", "Rouge"]) await expect(game.radio(name)).toBeChecked();
  await game.expectAccessible();
});

test("a whole game against Difficile, who starts", async ({ game, page }) => {
  await game.open();
  await game.choose("Difficile");
  await game.choose("Jaune");
  await expect(game.discs).toHaveCount(1);
  await game.playOut();
  await expect(game.spoken).toContainText("Rouge gagne");
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText("–");
  expect(await page.locator("[data-winning]").count()).toBeGreaterThanOrEqual(4);
  await game.expectAccessible();
});

test("beating a level sets its record, which outlives a reset", async ({ game, page }) => {
  await game.open();
  await game.choose("Facile");
  await game.playOut((moves) => bestMove("perfect", moves));
  const discs = `${((await game.moves()).length + 1) / 2}`;
  await expect(page.locator(".ending")).toContainText("Facile est battu");
  await game.button("Remettre les scores à zéro").dblclick();
  await game.reload();
  await expect(game.score("red")).toHaveText("0");
  await expect(game.score("fastest")).toHaveText(discs);
  await game.expectAccessible();
  await game.button("Annuler la remise à zéro").press("Enter");
  await expect(game.button("Remettre les scores à zéro")).toBeFocused();
  await expect(game.score("red")).toHaveText("1");
  await game.button("Remettre les scores à zéro").click();

  await game.link("Parties").click();
  await game.button("Effacer les records").click();
  await game.link("Jouer").click();
  await expect(game.score("fastest")).toHaveText("–");
  await game.open("#/history");
  await game.button("Annuler l’effacement").press("Enter");
  await expect(game.button("Annuler l’effacement")).toBeHidden();
  await expect(game.button("Annuler la remise à zéro")).not.toBeFocused();
  await game.button("Annuler la remise à zéro").press("Enter");
  await game.link("Jouer").click();
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText(discs);
  await game.choose("Moyen");
  await expect(game.score("fastest")).toHaveText("–");
});

test("a hint does not outlive its game, even from one empty board to the next", async ({ game, page }) => {
  await game.open();
  await game.button("Indice").click();
  await expect(page.locator(".hint")).toContainText("Appuyez encore");
  await game.button("Nouvelle partie").click();
  await expect(page.locator(".hint")).toBeHidden();
});

test("a game that used a hint sets no record", async ({ game, page }) => {
  await game.open();
  await game.choose("Facile");
  await game.button("Indice").click();
  await expect(page.locator(".hint")).toContainText("Appuyez encore");
  await game.reload();
  await game.playOut((moves) => bestMove("perfect", moves));
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText("–");
});

test("a reload resumes the game and the settings, even while the computer thinks", async ({ game }) => {
  await game.open();
  await game.choose("Difficile");
  await game.button("Couper le son").click();
  await game.click("4");
  await game.reload();
  await expect(game.discs).toHaveCount(2);
  await game.expectChosen("Difficile");
  await expect(game.button("Remettre le son")).toBeVisible();
});

test("undo stays inside its game, and one left behind is kept, as the page says", async ({ game, page }) => {
  await game.open();
  await game.choose("Difficile");
  await game.move(4);
  const moves = await game.moves();
  await game.button("Annuler le coup").click();
  await expect(game.spoken).toContainText(/Coups annulés.*Jaune, colonne \d ; Rouge, colonne 4/);
  await game.button("Rétablir le coup").click();
  await game.openPlayers();
  await game.radio("À deux joueurs").check();
  await game.applyPlayers();
  await expect(page.locator(".notice")).toContainText("gardée dans « Parties »");
  await game.click("1");
  await page.keyboard.type("uuu");
  await game.click("2");
  await game.link("Parties").click();
  await page.getByRole("link", { name: /^Reprendre Contre Difficile/ }).click();
  await game.expectDiscs(moves);
  await game.expectChosen("Contre l’ordinateur", "Difficile");
});

test("a later ending says which one counts", async ({ game, page }) => {
  await game.open("?pos=&vs=human");
  await game.click("12121232");
  await page.keyboard.type("uu1");
  await expect(game.statusLine).toContainText("Rouge gagne");
  await expect(page.locator(".ending")).toContainText(
    "Les scores gardent la première fin de cette partie : une victoire de Jaune",
  );
  await expect(game.score("red")).toHaveText("0");
});

test("a game counts once, whatever is undone, replayed or reloaded", async ({ game }) => {
  await game.open();
  await game.choose("À deux joueurs");
  await game.click("1212121");
  await game.button("Annuler le coup").click();
  await game.reload();
  await game.click("1");
  await game.reload();
  await expect(game.statusLine).toContainText("Rouge gagne");
  await expect(game.score("red")).toHaveText("1");
});

test("two computers play, pause and step, and stay out of the scores", async ({ game }) => {
  await game.open();
  await game.choose("Ordi contre ordi");
  await game.button("Pause").click();
  await expect(game.spoken).toContainText("En pause");
  await expect(game.statusLine).toHaveText("En pause");
  const discs = await game.discs.count();
  await game.button("Coup suivant").click();
  await expect(game.discs).toHaveCount(discs + 1);
  await game.expectAccessible();
  await expect(game.discs).toHaveCount(discs + 1);
  await game.radio("Rapide").check();
  await game.button("Lecture").click();
  await expect(game.link("Revoir la partie")).toBeVisible({ timeout: 60_000 });
  for (const name of ["red", "yellow", "draws"] as const) await expect(game.score(name)).toHaveText("0");
});
