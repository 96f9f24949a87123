import { marked, rankedColumns, speech } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

const distance = (game: GamePage) => game.page.locator(".distance");

/** Plays the best move after `moves`, and gives them back with it and the reply, if there is one. */
async function playBest(game: GamePage, moves: string): Promise<string> {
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
  await expect(game.page.locator(".learnt p")).toContainText(/aide.: 3\.$/);

  await game.button(/^Revoir \d\spositions? ratées?$/).click();
  await expect(distance(game)).toContainText("cette position");
  await game.button("Recommencer").click();
  await expect(distance(game)).toContainText(/record.: 3$/);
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
