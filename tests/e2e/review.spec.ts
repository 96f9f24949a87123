import { marked, rankedColumns, reviewed, speech } from "./support/coach.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

/** Yellow leaves an open two at move 4, and Red misses it. */
const OPEN_TWO = "44551";
/** Red loses in the opening, has a moment to learn from, and Yellow has a plan from move 14. */
const THREE_CARDS = "454454544522515371733322";

test("lose to Hard, review, retry where it turned and get it right", async ({ game, page }) => {
  await game.open();
  await game.choose("Difficile");
  await game.playOut();
  const moves = await game.moves();
  await game.link("Revoir la partie").click();
  await reviewed(game);
  await expect(speech(game)).toContainText(/Coup \d+.: la partie bascule.*Rouge \(vous\) joue colonne/);
  await expect(speech(game)).toBeInViewport({ ratio: 1 });

  await game.link("Essayer").click();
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
  await game.link("Revenir au bilan").click();
  await expect(page.getByRole("heading", { name: /^Bilan 1\// })).toBeVisible();
});

test("a story has three cards, whose button stays put and which a reload keeps", async ({ game, page }) => {
  await game.open(`#/review/${THREE_CARDS}/red`);
  await reviewed(game);
  await expect(speech(game)).toContainText("c’est une ouverture");
  const next = page.locator(".story .primary");
  const place = await next.boundingBox();

  await next.click();
  await expect(page.getByRole("heading", { name: "Bilan 2/3" })).toBeVisible();
  await expect(speech(game)).toContainText(/le moment à retenir.*Rouge \(vous\) joue colonne/);
  await expect(marked(game, "danger")).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Légende" })).toContainText("À éviter");
  expect(await next.boundingBox()).toEqual(place);
  await game.expectAccessible();

  await game.button("Mieux").click();
  await game.reload();
  await expect(game.button(/^Mieux/)).toHaveAttribute("aria-pressed", "true");
  await expect(speech(game)).toContainText(/Déjà perdue.*La prochaine fois/);
  await expect(page.getByRole("img", { name: /Rangée 1, de gauche à droite.*Bon coup \(colonne \d/ })).toBeVisible();

  await page.keyboard.press("ArrowRight");
  await expect(speech(game)).toContainText(/Coup 14.: comment Jaune gagne.*plan sûr/);
  await expect(marked(game, "yellow-share").first()).toBeVisible();
});

test("a plan can be followed to the win", async ({ game, page }) => {
  await game.open(`#/review/${THREE_CARDS}/red/story/4`);
  await game.link("Essayer").click();
  await expect(speech(game)).toContainText("Gagnez avec Jaune");
  for (let discs = 15; !(await page.locator("[data-winning]").count()); discs += 2) {
    await expect(game.discs).toHaveCount(discs);
    const onTop = page.locator('.column:has([data-marks~="last"] + [data-marks~="yellow-share"])');
    const spare = page.locator('.column:has([data-marks~="spare"] .disc:not([data-player]))');
    await ((await onTop.count()) ? onTop : spare.first()).click();
    await expect(game.discs).not.toHaveCount(discs);
  }
  await expect(speech(game)).toContainText(/Bravo.*Jaune gagne/);
});

test("a game with no moment shows where the winning line could be stopped", async ({ game, page }) => {
  await game.open("#/review/66454445455656665141171771222221277/yellow/story/9");
  await expect(game.button("Pour l’éviter")).toHaveAttribute("aria-pressed", "true");
  await expect(speech(game)).toContainText(/la ligne qui gagnera.*La prochaine fois/);
  await expect(marked(game, "line")).toHaveCount(4);
  await game.button("Apprendre").click();
  await expect(page).toHaveURL(/#\/learn$/);
});

test("a winner is shown what it did well, and no mistake", async ({ game, page }) => {
  await game.open(`#/review/${THREE_CARDS}/yellow`);
  await expect(speech(game)).toContainText("votre chance");
  await game.button("Suivant").click();
  await expect(speech(game)).toContainText(/bien vu|comment vous gagnez/);
  await expect(page.getByText("La prochaine fois")).toBeHidden();
});

test("a retry counts the moves that are left, and can be answered, skipped or played on", async ({ game, page }) => {
  await game.open(`#/review/${OPEN_TWO}/red`);
  await game.link(/^Rejouer 2\scoups$/).click();
  await game.button("Voir la réponse").click();
  await expect(marked(game, "target")).toHaveCount(1);
  await game.link("Passer").click();
  await expect(page.getByRole("heading", { name: "À rejouer : 2/2" })).toBeVisible();
  await game.click("1");
  await expect(speech(game)).toContainText("Avec un autre coup, Rouge pouvait mettre trois pions en ligne");
  await game.click("3");
  await expect(speech(game)).toContainText(/Bravo.*Rouge peut gagner en 1\scoup\./);
  await game.button("Recommencer").click();
  await game.click("4");
  await expect(speech(game)).toContainText(/Bravo.*Rouge peut gagner en 1\d\scoups/);

  await page.getByText("Continuer d’ici contre…").click();
  await game.link("Moyen").click();
  await expect(game.seat("yellow")).toContainText("Moyen");
  expect(await game.moves()).toBe("4455");
});

test("a side lost all along is told so, and still has moves to retry", async ({ game }) => {
  let moves = "";
  while (moves.length < 7) moves += moves.length % 2 ? rankedColumns(moves).at(-1) : rankedColumns(moves)[0];
  await game.open(`#/review/${moves}/yellow`);
  await expect(speech(game)).toContainText("Aucun coup de Jaune (vous) ne pouvait sauver la partie");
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
});
