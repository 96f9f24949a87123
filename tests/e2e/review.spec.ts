import { marked, rankedColumns, reviewed, speech } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { quatre } from "./support/quatre.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

/** Yellow leaves an open two at move 4, and Red misses it. */
const OPEN_TWO = "44551";
/** Red loses in the opening, and Yellow has a plan from move 14. */
const PLANNED = "454454544522515371733322";

const headline = (game: GamePage) => game.page.locator(".headline p");
const onward = (game: GamePage) => game.page.locator(".story .onward");

/** Steps to the end of a review, where the player tries it. */
async function reachTrial(game: GamePage): Promise<void> {
  while (await game.button("Suivant").isVisible()) {
    const address = game.page.url();
    await onward(game).press("Enter");
    await expect(game.page).not.toHaveURL(address);
  }
  await game.button("À moi d’essayer").press("Enter");
  await expect(speech(game)).toContainText("vue dans un miroir");
}

test("lose to Hard, follow the review to its trial, and play again", async ({ game, page }) => {
  await game.open();
  await game.choose("Difficile");
  await game.playOut();
  await expect(game.link("Revoir la partie")).toHaveClass(/primary/);
  await game.link("Revoir la partie").click();
  await reviewed(game);
  for (const part of [headline(game), speech(game), onward(game)]) await expect(part).toBeInViewport({ ratio: 1 });
  await game.expectAccessible();
  await reachTrial(game);
  await expect(onward(game)).toHaveAttribute("aria-disabled", "true");
  await game.button("Rejouer").click();
  await game.expectDiscs("");
  await page.goBack();
  await expect(speech(game)).toContainText("vue dans un miroir");
});

test("a long loss opens on the four, and shows what the habit cost and how the better move goes on", async ({
  game,
}) => {
  const moves = "67444435665553622224476556333322777711";
  const [, number, better] = quatre(["review", "--teach"], `${moves}\n`).split(" ").map(Number);
  await game.open(`#/review/${moves}/red`);
  await expect(game.page.getByRole("heading", { name: "Une bonne habitude" })).toBeVisible();
  const captions: string[] = [];
  while (await game.button("Suivant").isVisible()) {
    captions.push(await speech(game).innerText());
    await expect(marked(game, "key")).toHaveCount(captions.length > 2 ? 1 : 0);
    await onward(game).press("Enter");
    await expect(speech(game)).not.toHaveText(captions.at(-1) ?? "");
  }
  captions.push(await speech(game).innerText());
  expect(captions.join("\n")).toMatch(
    new RegExp(
      `^Voici les pions qui vous ont battu.*plus rien ne l’arrêtait.*Coup ${number}\\..*prend.*la case que vous avez laissée.*sa ligne passe par la case.*colonne ${better}.*En jouant bien, vous gagnez`,
      "s",
    ),
  );
  await reachTrial(game);
  await game.reload();
  await reviewed(game);
  await game.click(`${8 - Number(moves[number - 1])}`);
  await expect(game.spoken).toContainText("Pas celle-là");
  await expect(marked(game, "target")).toHaveCount(0);
  await game.click(`${8 - better}`);
  await expect(game.spoken).toContainText("Bravo");
  await game.expectAccessible();
});

test("a missed block comes first: the rule first, then one disc a tap, under a button that stays put", async ({
  game,
}) => {
  await game.open("#/review/14241474/red");
  await expect(headline(game)).toContainText("peut poser le quatrième, bloquez-le");
  await expect(game.spoken).toContainText(/bloquez-le\. Coup 7\..*Case en pointillés \(colonne 4, rangée 4\)/);
  const place = await onward(game).boundingBox();
  for (const [discs, caption] of [
    [7, "Vous avez joué colonne 7"],
    [8, "Jaune aligne quatre pions"],
    [7, "En jouant colonne 4, vous bloquez la ligne"],
  ] as const) {
    expect(await onward(game).boundingBox()).toEqual(place);
    await onward(game).press("Enter");
    await expect(game.spoken).toContainText(caption);
    await expect(game.discs).toHaveCount(discs);
  }
  await game.page.keyboard.press("ArrowLeft");
  await expect(game.discs).toHaveCount(8);
});

test("a plan is explained a pair of moves at a time, at its own address too", async ({ game, page }) => {
  await game.open(`#/review/${PLANNED}/red/plan/14`);
  await expect(speech(game)).toContainText("Dès le coup 14");
  for (const discs of [16, 18, 20]) {
    await onward(game).press("Enter");
    await expect(game.discs).toHaveCount(discs);
    await expect(speech(game)).toContainText(/^Si vous jouez colonne \d, il répond/);
  }
  await onward(game).press("Enter");
  await expect(page.locator('[data-winning][data-player="yellow"]').first()).toBeVisible();
});

test("a win that was missed by a count is shown with its safe moves numbered", async ({ game, page }) => {
  for (const [step, count, last, threat] of [
    [5, 5, "Le dernier est pour Rouge", "red-threat"],
    [8, 4, "Le dernier est pour vous", "yellow-threat"],
  ] as const) {
    await game.open(`#/review/256556656653333213522362211111744447744/yellow/story/${step}`);
    await expect(speech(game)).toContainText(last);
    await expect(page.locator(".cell[data-step]")).toHaveCount(count);
    await expect(marked(game, threat)).toHaveCount(2);
  }
});

test("a caption says when its threats are still to come, or are on another line", async ({ game }) => {
  for (const [review, caption] of [
    ["632332232235555675366526677777144444411/yellow/story/5", "seront alors gagnants"],
    ["1644442333533416112667737555/red/story/7", "bâtit une ligne ailleurs"],
  ]) {
    await game.open(`#/review/${review}`);
    await expect(speech(game)).toContainText(caption);
  }
});

test("a winner is first shown how they won", async ({ game, page }) => {
  await game.open(`#/review/${PLANNED}/yellow`);
  await expect(page.getByRole("heading", { name: "Comment vous avez gagné" })).toBeVisible();
});

test("a review is about the reader's own move, even where the opponent missed a win", async ({ game }) => {
  await game.open("#/review/455454554413661541617661176333332222227777/red");
  await reviewed(game);
  expect((await game.discs.count()) % 2).toBe(0);
  await onward(game).click();
  await expect(game.page.locator('.cell[data-marks~="danger"] .disc')).toHaveAttribute("data-player", "red");
});

test("in a lost position, a retry that still loses at once is not praised", async ({ game }) => {
  await game.open("#/review/445655325445523232/red/retry/14");
  await expect(speech(game)).toContainText("plus longtemps");
  await game.click("1");
  await expect(speech(game)).toHaveAttribute("data-tone", "bad");
});

test("another go at a move can be answered, or played on", async ({ game, page }) => {
  await game.open(`#/review/${OPEN_TWO}/red/retry/4`);
  await game.button("Voir la réponse").click();
  await expect(marked(game, "target")).toHaveCount(1);
  await game.click("1");
  await expect(speech(game)).toContainText("Avec un autre coup, Rouge pouvait mettre trois pions en ligne");
  await game.click("3");
  await expect(speech(game)).toContainText(/C’est ça.*évité l’erreur/);
  await game.button("Recommencer").click();
  await game.click("4");
  await expect(speech(game)).toContainText(/Bravo/);

  await page.getByText("Continuer d’ici contre…").click();
  await game.link("Moyen").click();
  await expect(game.seat("yellow")).toContainText("Moyen");
  expect(await game.moves()).toBe("4455");
});

test("a side lost all along still has a rule to learn", async ({ game }) => {
  let moves = "";
  while (moves.length < 7) moves += moves.length % 2 ? rankedColumns(moves).at(-1) : rankedColumns(moves)[0];
  await game.open(`#/review/${moves}/yellow`);
  await expect(speech(game)).toContainText(/^Coup [246]\./);
});

test("a bad game in the address is named, and an empty one is a free board", async ({ game, page }) => {
  await game.open("#/review/4444444/red");
  await expect(page.getByText("Le coup 7 est impossible. La colonne 4 est pleine.")).toBeVisible();
  await game.open("#/review/-/both");
  await expect(game.column(4)).toHaveAccessibleName(/Rouge gagne en 21 coups$/);
});
