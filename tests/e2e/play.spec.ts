import { bestMove } from "./support/quatre.ts";
import { expect, test } from "./support/test.ts";

test("the first visit is playable at once, as Rouge against Moyen", async ({ game }) => {
  await game.open();
  for (const name of ["Contre l’ordinateur", "Moyen", "Rouge"]) await expect(game.radio(name)).toBeChecked();
  await game.expectAccessible();
  await game.move(4);
  await expect(game.discs).toHaveCount(2);
  await expect(game.spoken).toHaveText(/^Jaune joue colonne \d, rangée \d\. À vous de jouer, Rouge$/);
});

test("a whole game against Difficile, who starts", async ({ game, page }) => {
  await game.open();
  await game.radio("Difficile").check();
  await game.radio("Jaune").check();
  await expect(game.discs).toHaveCount(1);
  await game.playOut();
  await expect(game.spoken).toContainText("Rouge gagne");
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText("–");
  expect(await page.locator("[data-winning]").count()).toBeGreaterThanOrEqual(4);
  await game.expectAccessible();
});

test("beating a level sets its record, which outlives a reset", async ({ game }) => {
  await game.open();
  await game.radio("Facile").check();
  await game.playOut((moves) => bestMove("perfect", moves));
  const discs = `${((await game.moves()).length + 1) / 2}`;
  await game.button("Remettre les scores à zéro").click();
  await expect(game.score("red")).toHaveText("0");
  await expect(game.score("fastest")).toHaveText(discs);
  await game.expectAccessible();
  await game.button("Effacer les records").click();
  await expect(game.score("fastest")).toHaveText("–");
  await game.link("Aide").click();
  await game.link("Retour au jeu").click();
  await game.button("Annuler l’effacement").click();
  await game.button("Annuler la remise à zéro").press("Enter");
  await expect(game.button("Remettre les scores à zéro")).toBeFocused();
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText(discs);
  await game.radio("Moyen").check();
  await expect(game.score("fastest")).toHaveText("–");
});

test("a game that used a hint sets no record", async ({ game, page }) => {
  await game.open();
  await game.radio("Facile").check();
  await game.button("Indice").click();
  await expect(page.locator(".hint")).toContainText("Appuyez encore");
  await game.reload();
  await game.playOut((moves) => bestMove("perfect", moves));
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText("–");
});

test("a reload resumes the game and the settings, even while the computer thinks", async ({ game }) => {
  await game.open();
  await game.radio("Difficile").check();
  await game.button("Couper le son").click();
  await game.click("4");
  await game.reload();
  await expect(game.discs).toHaveCount(2);
  await expect(game.radio("Difficile")).toBeChecked();
  await expect(game.button("Remettre le son")).toBeVisible();
});

test("undo goes back to the player's turn, and brings back an abandoned game", async ({ game }) => {
  await game.open();
  await game.move(4);
  const moves = await game.moves();
  await game.button("Annuler le coup").click();
  await expect(game.discs).toHaveCount(0);
  await game.button("Rétablir le coup").click();
  await game.radio("À deux joueurs").check();
  await expect(game.discs).toHaveCount(0);
  await game.button("Annuler le coup").click();
  await expect(game.radio("Contre l’ordinateur")).toBeChecked();
  expect(await game.moves()).toBe(moves);
});

test("a game counts once, whatever is undone, replayed or reloaded", async ({ game }) => {
  await game.open();
  await game.radio("À deux joueurs").check();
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
  await game.radio("Ordi contre ordi").check();
  await game.button("Pause").click();
  await expect(game.spoken).toContainText("En pause");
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

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("two people tap as fast as they like, and every disc shows", async ({ game, page }) => {
    await game.open();
    await game.radio("À deux joueurs").tap();
    for (const digit of "4444335566") await game.column(digit).tap();
    await expect(page.locator("[data-winning]")).toHaveCount(4);
    expect(await game.moves()).toBe("444433556");
    for (const disc of await game.discs.all()) await expect(disc).toBeInViewport();
  });
});
