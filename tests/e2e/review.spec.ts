import { marked, rankedColumns, reviewed, speech } from "./support/coach.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

/** Yellow leaves an open two at move 4, and Red misses it. */
const OPEN_TWO = "44551";

test("lose to Hard, review, retry the turning point and get it right", async ({ game, page }) => {
  await game.open();
  await game.radio("Difficile").check();
  await game.playOut();
  await expect(page.locator('[data-winning][data-player="yellow"]').first()).toBeVisible();
  const moves = await game.moves();
  await page.locator(".status-line a").click();
  await reviewed(game);
  await expect(speech(game)).toContainText("Le tournant");
  await game.expectAccessible();

  await game.link("Voir le tournant").click();
  await expect(speech(game)).toContainText(/Le tournant, coup \d+.: (grosse )?erreur/);
  await expect(speech(game)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("toolbar")).toBeInViewport({ ratio: 1 });
  await game.expectAccessible();

  await game.button("Rejouer ce coup").click();
  await expect(speech(game)).toContainText("Trouvez mieux");
  await game.reload();
  await expect(speech(game)).toContainText("Trouvez mieux");
  const ply = await game.discs.count();
  await game.click(moves[ply]);
  await expect(game.spoken).toContainText("Ce n’est pas ça");
  await expect(marked(game, "target")).toHaveCount(0);
  await game.expectAccessible();

  await game.button("Réessayer").click();
  await game.click(rankedColumns(moves.slice(0, ply))[0]);
  await expect(game.spoken).toContainText("Bravo");
  await game.expectAccessible();
});

test("a retry takes a slower win, and can be answered, skipped or played on", async ({ game, page }) => {
  await game.open(`#/review/${OPEN_TWO}/red`);
  await game.link(/^Rejouer 2\scoups$/).click();
  await game.button("Voir la réponse").click();
  await expect(marked(game, "target")).toHaveCount(1);
  await game.link("Passer").click();
  await expect(page.getByRole("heading", { name: "À rejouer : 2/2" })).toBeVisible();
  await game.click("4");
  await expect(speech(game)).toContainText(/Bravo.*Rouge peut gagner en 1\d\scoups/);

  await page.getByText("Continuer d’ici contre…").click();
  await game.link("Moyen").click();
  await expect(game.radio("Moyen")).toBeChecked();
  expect(await game.moves()).toBe("4455");
});

test("step by buttons, keys and list, try a move, and go Back", async ({ game, page }) => {
  await game.open(`#/review/${OPEN_TWO}/both`);
  await reviewed(game);
  await expect(
    page.getByRole("img", { name: /^Du coup 1 au coup 2, Rouge peut gagner\. Après le coup 3, Jaune/ }),
  ).toBeVisible();
  await game.button("Coup précédent").click();
  await expect(game.spoken).toContainText("Ce coup laisse Rouge jouer colonne 3 et aligner trois pions");
  await expect(game.column(6)).toHaveAccessibleName(/Rouge gagne en 2 coups$/);
  await expect(page.locator(".outlooks > *").nth(5)).toHaveText(/gagne\s*en 2/);
  await page.keyboard.press("ArrowLeft");
  await expect(game.discs).toHaveCount(3);
  await game.button("Coup 4, Jaune, colonne 5. Grosse erreur").click();
  await page.keyboard.press("ArrowRight");
  await expect(game.button(/^Coup 5,/)).toBeFocused();
  await page.keyboard.press("ArrowLeft");

  await game.click("6");
  await expect(speech(game)).toContainText("Essai, coup 5 : meilleur coup");
  await game.reload();
  await page.getByRole("checkbox", { name: "Voir les menaces" }).check();
  await expect(marked(game, "red-threat")).toHaveCount(2);
  await expect(game.column(7)).toHaveAccessibleName(/Menace de Rouge, rangée 1$/);
  await game.button("Voir la suite").click();
  await expect(speech(game)).toContainText("Essai, coup 6");
  await game.button("Coup suivant").click();
  await expect(page.locator("[data-winning]")).toHaveCount(4);
  await page.goBack();
  await expect(speech(game)).toContainText("Coup 4 : grosse erreur");
  await page.goBack();
  await expect(game.link("Voir le tournant")).toBeVisible();
});

test("a side lost all along still has moves to retry", async ({ game }) => {
  let moves = "";
  while (moves.length < 7) moves += moves.length % 2 ? rankedColumns(moves).at(-1) : rankedColumns(moves)[0];
  await game.open(`#/review/${moves}/yellow`);
  await expect(speech(game)).toContainText("Rouge pouvait gagner depuis le début");
  await game.link(/^Rejouer \d\scoups?$/).click();
  await expect(speech(game)).toContainText("Jaune joue et peut tenir plus longtemps");
  await game.click(rankedColumns(moves.slice(0, await game.discs.count()))[0]);
  await expect(speech(game)).toContainText("Cette défense tient plus longtemps");
});

test("a bad game in the address is named, and an empty one is a free board", async ({ game, page }) => {
  await game.open("#/review/4444444/red");
  await expect(page.getByText("Le coup 7 est impossible. La colonne 4 est pleine.")).toBeVisible();
  await game.open("#/review/-/both");
  await expect(game.column(4)).toHaveAccessibleName(/Rouge gagne en 21 coups$/);
  await game.click("1");
  await expect(speech(game)).toContainText("grosse erreur");
});
