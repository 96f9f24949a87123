import { readFileSync } from "node:fs";
import { marked, speech } from "./support/coach.ts";
import { quatre } from "./support/quatre.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] });

test("the board, the labels and the words are about the same move", async ({ game, page }) => {
  await game.open("#/review/44551/both/3");
  await expect(speech(game)).toContainText(/Coup 4.: Jaune va jouer colonne 5.*Grosse erreur\. Ce coup laisse Rouge/);
  await expect(game.discs).toHaveCount(3);
  await expect(game.column(5)).toHaveAccessibleName(/Jaune perd en 2 coups$/);
  await expect(game.column(5).locator('[data-marks~="danger"]')).toHaveCount(1);
  await expect(page.locator(".outlooks > *").nth(4)).toHaveText(/perd\s*en 2/);
  await expect(page.locator('.column:has([data-marks~="target"])')).toHaveAccessibleName(/Jaune gagne/);
  await expect(page.locator(".move-list button[data-mark]")).toHaveCount(3);
  await game.expectAccessible();

  await game.radio("Jaune").check();
  await expect(page.locator(".move-list button[data-mark]")).toHaveCount(1);
  await game.button(/^Coup 2, Jaune, colonne 4\. Défense la plus longue$/).click();
  await page.keyboard.press("ArrowRight");
  await expect(game.button(/^Coup 3,/)).toBeFocused();
});

test("variations keep their branches, through a reload and a shared link", async ({ game, page }) => {
  await game.open();
  await game.analyse();
  await game.click("4455");
  await game.button("Coup précédent").click();
  await game.click("36");
  await game.button("Ligne principale").click();
  await game.click("3");
  await page.getByRole("checkbox", { name: "Montrer les lignes" }).check();
  await expect(game.column(2)).toHaveAccessibleName(/Menace de Rouge, rangée 1$/);
  await game.button("Meilleure suite").click();
  await expect(game.discs).toHaveCount(6);
  await game.button("Dernier coup").click();
  await expect(page.locator("[data-winning]")).toHaveCount(4);
  await expect(game.button("Voir le bilan")).toBeVisible();

  await game.reload();
  await game.button(/^Au coup 4.: 3 6$/).click();
  await game.button("Partager").click();
  await game.button("Lien vers cette analyse").click();
  const link = await page.getByRole("textbox").inputValue();
  expect(link).toMatch(/#\/analysis\/4453\/both\/44553\d\d\.44536$/);
  await game.closeSheet();
  await game.button("Supprimer cette variante").click();
  await expect(page.getByRole("heading", { name: "Variantes" })).toBeHidden();
  await page.goBack();
  await expect(game.statusLine).toBeVisible();
  await page.goto(link);
  await expect(game.button(/^Au coup 4/)).toHaveAttribute("aria-pressed", "true");
});

test("the board is copied as moves, as grids that read back, and as a picture", async ({ game, page }) => {
  await game.open("#/analysis/4453");
  await game.button("Partager").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  for (const [name, sign] of [
    ["les coups", "4453"],
    ["la grille en texte", ". . Y R R . ."],
    ["la grille en émojis", "🟡🔴🔴"],
  ]) {
    await game.button(`Copier ${name}`).click();
    await expect.poll(copied).toContain(sign);
    expect(quatre(["read"], await copied())).toBe("4453");
  }
  await game.button("Copier l’image").click();
  const kinds = () => page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  await expect.poll(kinds).toEqual(["image/png"]);
  const download = page.waitForEvent("download");
  await game.button("Enregistrer l’image").click();
  expect(readFileSync(await (await download).path(), "latin1").slice(1, 4)).toBe("PNG");
});

test("a position is set up disc by disc, and an impossible one is explained", async ({ game, page }) => {
  await game.open("#/analysis");
  await game.button("Placer").click();
  const editor = page.getByRole("dialog");
  const column = (number: number) => editor.getByRole("button", { name: `Colonne ${number},` });
  for (const number of [3, 4, 7]) await column(number).click();
  await expect(editor).toContainText("Rouge doit avoir autant de pions que Jaune");
  await expect(editor.getByRole("button", { name: "Analyser" })).toBeDisabled();
  await game.expectAccessible();
  await editor.getByRole("radio", { name: "Retirer" }).check();
  await column(7).click();
  await editor.getByRole("radio", { name: "Jaune" }).check();
  for (const number of [3, 4]) await column(number).click();
  await editor.getByRole("button", { name: "Analyser" }).click();
  await expect(page).toHaveURL(/#\/analysis\/4433$/);
  await expect(marked(game, "target")).toHaveCount(1);
});

test("a paste is previewed, asks when it is ambiguous, and opens the analysis or a game", async ({ game, page }) => {
  await game.open("#/history");
  const field = page.getByLabel("Collez un lien");
  await field.fill("3 games from Monday");
  await expect(page.locator(".paste [role=alert]")).toHaveText("Ce texte n’est pas une partie.");
  await field.fill("3320");
  await expect(page.getByText("Les colonnes ont été comptées à partir de 0.")).toBeVisible();
  await field.fill("44 53");
  await game.radio("4 coups : 4453").check();
  await game.expectAccessible();
  await game.button("Analyser").click();
  await expect(page).toHaveURL(/#\/analysis\/4453$/);

  await game.button("Ouvrir").click();
  await field.fill("3342");
  await page.getByRole("checkbox", { name: /à partir de 0/ }).check();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveAccessibleName(/vide, vide, jaune, rouge, rouge/);
  await field.fill("Look: https://example.org/?pos=4455&vs=human 2 moves left");
  await game.button("Jouer à partir d’ici").click();
  await game.expectDiscs("4455");
});

test("analysing the game in progress marks it as assisted", async ({ game, page }) => {
  const assisted = () =>
    page.evaluate(() => {
      const rounds = Object.entries(localStorage).filter(([key]) => key.includes(":round:"));
      return rounds.some(([, round]) => round.includes('"assisted":true'));
    });
  await game.open();
  await game.move(4);
  await game.analyse();
  await expect(marked(game, "target")).toHaveCount(1);
  expect(await assisted()).toBe(false);
  await game.button("Ouvrir").click();
  await game.button("Ma partie en cours").click();
  await expect(game.discs).toHaveCount(2);
  await game.link("Jouer").click();
  await game.move(4);
  expect(await assisted()).toBe(true);
});

test("the board opens calm, draws lines on request, and can hide the coach", async ({ game, page }) => {
  await game.open("#/analysis/4455");
  await expect(marked(game, "target")).toHaveCount(1);
  await expect(marked(game, "line").or(marked(game, "red-threat"))).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Montrer les lignes" }).check();
  await expect(marked(game, "red-threat")).toHaveCount(2);

  await page.getByRole("checkbox", { name: "Cacher le coach" }).check();
  await game.reload();
  await expect(game.column(3)).toHaveAccessibleName("Colonne 3, 6 places libres");
  await expect(marked(game, "target")).toHaveCount(0);
  await expect(page.locator(".outlooks")).toBeHidden();
});
