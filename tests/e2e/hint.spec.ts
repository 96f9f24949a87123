import { marked, rankedColumns, speech } from "./support/coach.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("a hint nudges, then gives the column and why, until the next move", async ({ game, page }) => {
  await game.open("?pos=121272&vs=human");
  await game.button("Indice").click();
  await expect(game.spoken).toContainText("Jaune risque de faire quatre en ligne.");
  await expect(marked(game, "target")).toHaveCount(0);

  await page.keyboard.press("h");
  await expect(game.spoken).toContainText("Jouez colonne 2, car Jaune s’apprête à faire quatre en ligne.");
  await expect(game.column(2).locator('[data-marks~="target"]')).toHaveCount(1);
  await expect(marked(game, "line")).toHaveCount(4);
  await expect(page.locator(".hint")).toBeInViewport({ ratio: 1 });
  await game.expectAccessible();

  await game.click("2");
  await expect(page.locator(".hint")).toBeHidden();
  await expect(page.locator('.cell[data-marks]:not([data-marks="last"])')).toHaveCount(0);
});

test("a hint's line can be played out, and Back returns to the game", async ({ game, page }) => {
  await game.open("?pos=4455&vs=human&lang=en");
  await page.keyboard.type("hh");
  await expect(game.spoken).toContainText(`Play column ${rankedColumns("4455")[0]} to make three in a row`);
  await game.link("Play it out").click();
  await expect(speech(game)).toContainText("Move 6: Yellow is about to play");
  await game.button("Last move").click();
  await expect(page.locator("[data-winning]")).toHaveCount(4);
  await page.goBack();
  await expect(game.statusLine).toHaveText("Red to play");
  await expect(game.discs).toHaveCount(4);
});

test("where every other move loses soon, a hint shows the danger", async ({ game, page }) => {
  await game.open("?pos=5455444525542&vs=human&lang=en");
  await page.keyboard.press("h");
  await expect(game.spoken).toContainText("Careful: Red may get to make threat after threat");
  await page.keyboard.press("h");
  await expect(game.spoken).toContainText(/^Only one move avoids losing\. Play column 1\. Column \d would let Red/);
  await expect(page.locator(".board .line.loop")).toHaveCount(2);
  await expect(marked(game, "danger")).toHaveCount(1);
});

test("where nothing can be proved, a hint says what is at stake and gives a habit as a habit", async ({ game }) => {
  await game.open("?pos=44&vs=human");
  await game.page.keyboard.type("hh");
  await expect(game.spoken).toContainText(/Un seul coup permet de gagner\. Jouez colonne 4\. Une bonne habitude/);
  await expect(game.page.locator(".hint")).toBeInViewport({ ratio: 1 });
});

test.describe("without the opening book", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("the hint says so, and works once it is back", async ({ game, host }) => {
    host.cut = /opening-book/;
    await game.open();
    await game.button("Indice").click();
    await expect(game.spoken).toContainText("Le coach ne répond pas. Vérifiez votre connexion");
    host.cut = undefined;
    await game.button("Indice").click();
    await expect(game.spoken).toContainText("Un seul coup permet de gagner.");
  });

  test("the review says so, and goes on when asked", async ({ game, host }) => {
    host.cut = /opening-book/;
    await game.open("#/review/44551/both");
    await expect(game.button("Réessayer")).toBeVisible();
    await game.expectAccessible();
    host.cut = undefined;
    await game.button("Réessayer").click();
    await expect(speech(game)).toContainText("Coup 5. Vous construisez");
  });
});
