import { GamePage } from "./support/game-page.ts";
import { downloaded, frozen, importBackup, oldBackup, setFull } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

const FROZEN = frozen("backup-v1");

test("a game that began from given moves says so, and is no win against its level", async ({ game, page }) => {
  await game.open("#/play/121212/perfect");
  await game.move(1);
  await game.link("Parties").click();
  const row = page.locator(".games a");
  await expect(row).toHaveText(/^Victoire Contre Parfait .*20\d\d.*Commencée au coup 7/);
  await expect(row).toHaveAttribute("href", "#/review/r6-1212121/red");
  await expect(page.getByText("Vos résultats par niveau")).toBeHidden();
});

test("one backup carries everything to another browser, once", async ({ game, page, browser, baseURL }) => {
  await game.open("#/history");
  await importBackup(page, frozen("backup-v2"));
  await expect(game.spoken).toContainText("3 parties ajoutées, 1 à reprendre, 3 nouveaux joueurs, 1 défi réussi");
  await game.expectAccessible();
  const exported = await downloaded(page, "Exporter");

  const away = new GamePage(await browser.newPage({ baseURL, locale: "fr-FR", serviceWorkers: "block" }));
  await away.open("#/history");
  for (const [text, added] of [
    [FROZEN, "2 parties ajoutées, 1 nouveau joueur, d’anciens scores."],
    [
      exported,
      "2 parties ajoutées, 1 à reprendre, 3 nouveaux joueurs, 1 défi réussi, de nouveaux progrès, 3 remises à zéro faites ou annulées.",
    ],
    [exported, "0 partie ajoutée."],
  ]) {
    await importBackup(away.page, text);
    await expect(away.spoken).toContainText(`Sauvegarde importée\u00a0: ${added}`);
  }
  await away.reload();
  await away.radio("Léa").check();
  await away.page.getByRole("link", { name: /^Reprendre Papa contre Léa/ }).click();
  await away.expectDiscs("445");
  await expect(away.page.locator("[data-series]")).toHaveText(["1", "0"]);
  await expect(away.score("red")).toHaveText("7");
  await away.openMore();
  // The first file gave its settings to an unused device, and the second found it in use.
  await expect(away.page.getByLabel("Confirmer chaque coup")).not.toBeChecked();
  await away.page.close();
});

test("importing leaves the game on the board, and asks before switching language", async ({ game, page }) => {
  await game.open();
  await game.choose("Facile");
  await game.move(4);
  const moves = await game.moves();
  await game.link("Parties").click();
  await importBackup(page, frozen("backup-v2"));
  await expect(game.button("Passer à l’anglais")).toBeVisible();
  await game.open();
  await game.expectDiscs(moves);
  await expect(game.seat("yellow")).toContainText("Facile");
  await game.link("Parties").click();
  await importBackup(page, frozen("backup-v2"));
  await game.button("Passer à l’anglais").click();
  await expect(game.link("Games")).toBeVisible();
});

test("older and newer games all stay, and can be filtered", async ({ game, page }) => {
  const rows = page.locator(".games:not(.unfinished) a");
  await game.open("#/history");
  for (const [text, added] of [
    [oldBackup(3, 300, 1_700_000_000_000), "300"],
    [oldBackup(4, 450, 1_790_000_000_000), "450"],
    [frozen("backup-v2"), "3"],
  ]) {
    await importBackup(page, text);
    await expect(game.spoken).toContainText(`${added} parties ajoutées`);
  }
  await game.reload();
  await expect(page.locator("[data-games]")).toHaveText("753");
  await expect(page.locator(".standings tbody tr").first()).toContainText("45000");
  await page.getByLabel("Adversaire").selectOption("À deux joueurs");
  await expect(rows).toHaveText([/contre Tom.*Tom a abandonné/, /^Léa gagne/]);
  await game.radio("Papa").check();
  await expect(rows).toHaveText([/^Défaite/]);
  await page.getByLabel("Résultat").selectOption("Victoires");
  await expect(rows).toHaveCount(0);
  await game.radio("Léa").check();
  await expect(rows).toHaveText([/^Victoire Léa contre Papa/]);
  await game.radio("Tout le monde").check();
  await page.getByLabel("Adversaire").selectOption("Facile");
  await game.button("En voir plus").click();
  await expect(rows).toHaveCount(60);
});

test("an import that could not be saved says so", async ({ game, page }) => {
  await game.open("#/history");
  await expect(page.locator("[data-games]")).toHaveText("0");
  await setFull(page, true);
  await importBackup(page, FROZEN);
  await expect(page.locator(".import-outcome")).toContainText("pas enregistrée, car le stockage est plein");
});

test("a bad backup changes nothing and names the cause", async ({ game, page }) => {
  await game.open("#/history");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  const cases = [
    ["<h1>hello</h1>", "n’est pas une sauvegarde"],
    [FROZEN.slice(0, 500), "il en manque la fin"],
    [FROZEN.replace("17271727", "<b>"), "abîmée à la ligne"],
    [frozen("backup-v2").replace("17271727", "17"), "La partie 2 de cette sauvegarde est impossible"],
  ];
  for (const [text, cause] of cases) {
    await importBackup(page, text);
    await expect(page.locator(".import-outcome")).toContainText(cause);
  }
  await importBackup(page, Buffer.from(frozen("backup-v2"), "latin1"));
  await expect(page.locator(".import-outcome")).toContainText("caractères illisibles à la ligne 2");
  await page.evaluate("Object.defineProperty(Blob.prototype, 'size', { value: 300_000_001 }); 0");
  await importBackup(page, FROZEN);
  await expect(page.locator(".import-outcome")).toContainText("trop gros");
  expect(await stored()).toBe(before);
  await expect(page.locator("[data-games]")).toHaveText("0");
  await game.expectAccessible();
});
