import { readFileSync } from "node:fs";
import { marked, reviewed, speech } from "./support/coach.ts";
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
  await expect(editor).toContainText("qu’un pion de plus que l’autre");
  await expect(editor.getByRole("button", { name: "Analyser" })).toBeDisabled();
  await game.expectAccessible();
  await editor.getByRole("radio", { name: "Retirer" }).check();
  await column(7).click();
  await editor.getByRole("radio", { name: "Jaune", exact: true }).check();
  for (const number of [3, 4]) await column(number).click();
  await editor.getByRole("button", { name: "Analyser" }).click();
  await expect(page).toHaveURL(/#\/analysis\/r4-4433$/);
  await expect(marked(game, "target")).toHaveCount(1);
});

test("a paste is previewed, asks when it is ambiguous, and opens the analysis or a game", async ({ game, page }) => {
  await game.open("#/analysis");
  await game.button("Ouvrir").click();
  const field = page.getByLabel("Collez un lien");
  await field.fill("3 games from Monday");
  await expect(page.locator(".paste [role=alert]")).toHaveText("Ce texte n’est pas une partie.");
  await field.fill("3320");
  await expect(page.getByText("Les colonnes ont été comptées à partir de 0.")).toBeVisible();
  await field.fill("4453,2");
  await expect(page.locator(".paste [role=alert]")).toContainText("plusieurs façons");
  await expect(page.locator(".pasted-games input:checked")).toHaveCount(0);
  await game.radio("4 coups : 4453").check();
  await game.expectAccessible();
  await page.getByRole("dialog").getByRole("button", { name: "Analyser" }).click();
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

test("typing is safe: Enter makes a line, a faulty move is named, and closing loses nothing", async ({
  game,
  page,
}) => {
  await game.open("#/analysis");
  await game.button("Ouvrir").click();
  const field = page.getByLabel("Collez un lien");
  await field.pressSequentially("3 3\n5 2\n6 4");
  await expect(game.radio("6 coups : 335264")).toBeVisible();
  await field.fill("44 56 55 32 54 45 55 32 32");
  await expect(page.locator(".paste [role=alert]")).toContainText("Le coup 14");
  await expect(page.locator(".pasted-preview")).toBeHidden();
  await game.closeSheet();
  await game.button("Placer").click();
  const placed = page.getByRole("dialog").getByRole("button", { name: "Colonne 2," });
  await placed.click();
  await page.mouse.click(1, 1);
  await game.reload();
  await game.button("Placer").click();
  await expect(placed).toHaveAccessibleName(/rouge$/);
  await game.closeSheet();
  await game.button("Ouvrir").click();
  await expect(field).toHaveValue("44 56 55 32 54 45 55 32 32");
});

test("nobody is judged on the order made up for a position, in a review or through a link", async ({ game, page }) => {
  await game.open("#/analysis/4456553254455232");
  await game.button("Partager").click();
  await game.button("Copier la grille en texte").click();
  await expect(page.getByRole("dialog")).toContainText("C’est copié");
  await game.closeSheet();
  await game.button("Ouvrir").click();
  await page.getByLabel("Collez un lien").fill(await page.evaluate(() => navigator.clipboard.readText()));
  await page.getByRole("dialog").getByRole("button", { name: "Analyser" }).click();
  await expect(page).toHaveURL(/#\/analysis\/r16-/);
  await expect(page.locator(".move-list")).toBeHidden();
  await expect(page.locator(".graph")).toBeHidden();
  await expect(game.button("Coup précédent")).toBeDisabled();
  await expect(marked(game, "last")).toHaveCount(0);

  await game.click("77");
  await game.reload();
  await expect(page.locator(".move-list button")).toHaveCount(2);
  await game.link("Voir le bilan").click();
  await reviewed(game);
  await expect(speech(game)).toContainText(/^Coup 18\./);
});

test("Yellow may have begun, and the board keeps the colours that were placed", async ({ game, page }) => {
  await game.open("#/analysis");
  await game.button("Placer").click();
  const editor = page.getByRole("dialog");
  await editor.getByRole("button", { name: "Colonne 1," }).click();
  await editor.getByRole("radio", { name: "Jaune", exact: true }).check();
  await editor.getByRole("button", { name: "Colonne 4," }).click();
  await game.radio("À Jaune de jouer").check();
  await game.expectAccessible();
  await editor.getByRole("button", { name: "Analyser" }).click();
  await game.reload();
  await expect(speech(game)).toContainText("à Jaune de jouer");
  await expect(game.column(1)).toHaveAccessibleName(/haut : rouge.*Jaune (gagne|perd)|haut : rouge.*nul/);
  await game.click("41414");
  await expect(speech(game)).toContainText("Jaune gagne");
  await expect(page.locator('[data-winning][data-player="yellow"]')).toHaveCount(4);
  await game.button("Voir le bilan").click();
  await expect(page.locator(".headline small")).toHaveText("Pour Rouge, contre Jaune");
  await expect(game.column(4)).toHaveAccessibleName(/jaune, jaune, jaune/);
});

test("the last game is offered, and its variations outlast another view and its review", async ({ game, page }) => {
  await game.open("?pos=&vs=human");
  await game.click("1212121");
  await game.analyse();
  await game.button("Ma dernière partie").click();
  const [red, yellow] = await Promise.all(
    [1, 2].map((number) => game.button(new RegExp(`^Coup ${number},`)).boundingBox()),
  );
  expect(red?.y).toBe(yellow?.y);
  await game.button(/^Coup 6,/).click();
  await game.click("1");
  await game.link("Parties").click();
  await expect(page.getByLabel("Collez un lien")).toHaveCount(0);
  await game.analyse();
  await expect(game.button(/^Au coup 6.: 1$/)).toHaveAttribute("aria-pressed", "true");

  await game.link("Jouer").click();
  await game.link("Revoir la partie").click();
  await game.link("Voir tous les coups").click();
  await game.button(/^Au coup 6.: 1$/).click();
  await game.button("En faire la ligne principale").click();
  await game.reload();
  await expect(game.button(/^Au coup 6.: 2 1$/)).toBeVisible();
});
