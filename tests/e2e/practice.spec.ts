import { marked, rankedColumns, speech } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

const distance = (game: GamePage) => game.page.locator(".distance");

/** Plays the best move after `moves`, and gives them back with it and the reply, if there is one. */
async function playBest(game: GamePage, moves: string): Promise<string> {
  await expect(game.discs).toHaveCount(moves.length);
  const played = moves + rankedColumns(moves)[0];
  await game.page.keyboard.press(played.slice(-1));
  await expect(game.discs.nth(played.length).or(game.page.locator("[data-winning]")).first()).toBeAttached();
  if ((await game.discs.count()) === played.length) return played;
  const reply = await game.page.locator('.column:has([data-marks~="last"])').getAttribute("aria-label");
  return played + reply?.match(/\d/)?.[0];
}

test("a loss leads in one tap to a game in which the coach stops a bad move, and brings it back", async ({ game }) => {
  await game.open();
  await game.choose("Difficile");
  await game.playOut();
  await game.link("S’entraîner").click();
  await expect(game.page.getByRole("heading", { name: "Entraînement contre Difficile" })).toBeVisible();
  let moves = "";
  for (let count = 0; count < 3; count++) moves = await playBest(game, moves);
  await expect(distance(game)).toContainText(/^3\scoups sans aide/);

  await game.click(rankedColumns(moves).at(-1) ?? "");
  await expect(speech(game)).toContainText("Stop");
  await expect(speech(game)).toBeInViewport({ ratio: 1 });
  await expect(marked(game, "target")).toHaveCount(0);
  await game.expectAccessible();
  await game.reload();
  await expect(speech(game)).toContainText("Stop");
  await game.button("Annuler le coup").click();
  while (!(await game.page.locator("[data-winning]").count())) moves = await playBest(game, moves);
  await expect(speech(game)).toContainText(/Vous avez battu Difficile.*allez plus loin sans aide/);
  await expect(game.page.locator(".learnt li")).toHaveText([[...moves.slice(0, 6)].join(" ")]);
  await game.button("Recommencer").click();
  await expect(distance(game)).toContainText(/record.: 3$/);
  await game.open("#/learn/mistakes");
  await expect(game.page.getByRole("heading", { name: /^À revoir/ })).toBeVisible();
});

test("a record and its game outlast another colour and a restart, and a win unaided earns the medal", async ({
  game,
  page,
}) => {
  await game.open("#/learn/start/41");
  let moves = "41";
  for (let count = 0; count < 3; count++) moves = await playBest(game, moves);
  await game.open("#/learn/practice/yellow-9");
  await expect(game.discs).toHaveCount(1);
  await page.evaluate(() => sessionStorage.clear());
  await game.reload();
  await game.open("#/learn/start/41");
  await expect(game.discs).toHaveCount(8);
  await game.button("Recommencer").click();
  await game.button("Oui, recommencer").click();
  await expect(distance(game)).toContainText(/^0\scoup sans aide · record.: 3$/);

  moves = "41";
  while (!(await page.locator("[data-winning]").count())) moves = await playBest(game, moves);
  await expect(speech(game)).toContainText("la médaille est à vous");
  await game.link("Revenir au parcours").click();
  await expect(game.link(/Jaune répond en 1.*médaille gagnée/)).toBeVisible();
});

test("a start won on the play screen earns its medal, and a rematch has the same start", async ({ game, page }) => {
  await game.open("#/learn/start/42");
  await game.link("Jouer ce départ sans le coach").click();
  await game.playOut((moves) => rankedColumns(moves)[0]);
  await expect(page.locator(".ending")).toContainText("Médaille");
  await game.link("Revanche").click();
  await game.expectDiscs("42");
  await game.link("Apprendre").click();
  await expect(game.link(/Jaune répond en 2.*médaille gagnée/)).toBeVisible();
});

test("a stop after a hint is queued, and leaves the mark on the last disc", async ({ game }) => {
  await game.open("#/learn/start/43");
  await game.button("Indice").click();
  await game.click("1");
  await expect(speech(game)).toContainText(/Stop.*par cœur/);
  await expect(game.column(3).locator('[data-marks~="last"]')).toHaveCount(1);
  await game.link("Apprendre").click();
  await game.link("Continuer").click();
  await expect(speech(game)).toContainText(/Vous aviez joué colonne 1.*par cœur/);
});

test("as Yellow, only the toughest defence is praised, at the address of the opening trainer too", async ({ game }) => {
  await game.open("#/learn/openings/yellow");
  await expect(game.discs).toHaveCount(1);
  await game.click("1");
  await expect(speech(game)).toContainText(/Stop|un autre coup résistait mieux/);
  await game.button("Annuler le coup").click();
  await expect(game.discs).toHaveCount(1);
  await game.button("Indice").click();
  await expect(speech(game)).toContainText("il faut résister");
  await expect(marked(game, "target")).toHaveCount(0);
  await game.button("Indice").click();
  await expect(marked(game, "target")).toHaveCount(1);
  await game.click("4");
  await expect(speech(game)).toContainText("La meilleure défense");
});

test("any rung can be chosen, and its errors are pointed out", async ({ game }) => {
  await game.open("#/learn/practice/yellow-9");
  await game.page.getByText("Adversaire", { exact: true }).click();
  await game.link("Poussin").click();
  await expect(game.page.getByRole("heading", { name: "Entraînement contre Poussin" })).toBeVisible();
  await expect(game.discs).toHaveCount(1);
  let moves =
    (await game.page.locator('.column:has([data-marks~="last"])').getAttribute("aria-label"))?.match(/\d/)?.[0] ?? "";
  do moves = await playBest(game, moves);
  while (!/se tromper|battu/.test(await speech(game).innerText()));
  await expect(speech(game)).toContainText("Poussin vient de se tromper");
});
