import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/test.ts";

const FROZEN = readFileSync("tests/fixtures/backup-v1.json", "utf8");

const importText = (page: Page, text: string) =>
  page
    .getByLabel("Importer")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("finished games are listed, exported, and imported once", async ({ game, page }) => {
  const rows = page.locator(".games a");
  await game.open("?pos=121212");
  await game.move(1);
  await game.link("Parties").click();
  await expect(rows).toHaveText([/^Victoire Contre Moyen .*20\d\d/]);
  await expect(rows).toHaveAttribute("href", "#/review/1212121/red");
  await expect(page.getByText("1 victoire, 0 nul, 0 défaite")).toBeVisible();

  const download = page.waitForEvent("download");
  await game.button("Exporter").click();
  const exported = readFileSync(await (await download).path(), "utf8");
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  for (const [text, added] of [
    [exported, "1 partie "],
    [FROZEN, "2 parties"],
    [exported, "0 partie "],
  ]) {
    await importText(page, text);
    await expect(game.spoken).toContainText(added);
  }
  await expect(rows).toHaveCount(3);
  await game.expectAccessible();
  await game.link("Retour au jeu").click();
  await expect(game.score("red")).toHaveText("7");
  await game.link("Parties").click();
  await importText(page, FROZEN);
  await game.link("Retour au jeu").click();
  await expect(game.radio("Difficile")).toBeChecked();
});

test("a bad backup changes nothing and names the cause", async ({ game, page }) => {
  await game.open("#/history");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  const cases = [
    ["<h1>hello</h1>", "n’est pas une sauvegarde"],
    [FROZEN.slice(0, 500), "il en manque la fin"],
    [FROZEN.replace("17271727", "<b>"), "abîmée à la ligne"],
    [FROZEN.padEnd(3_000_000), "trop gros"],
  ];
  for (const [text, cause] of cases) {
    await importText(page, text);
    await expect(page.locator(".import-outcome")).toContainText(cause);
  }
  expect(await stored()).toBe(before);
  await game.expectAccessible();
});

test("pasting a move list or a solver's link opens that game", async ({ game, page }) => {
  await game.open("#/history");
  const paste = async (text: string) => {
    await page.getByLabel("Collez un lien").fill(text);
    await page.keyboard.press("Enter");
  };
  await paste("44 9");
  await expect(page.getByText("Le coup 3 est impossible")).toBeVisible();
  await paste("https://connect4.gamesolver.org/fr/?pos=4453");
  await game.expectDiscs("4453");
  await page.goBack();
  await paste("1, 2, 3");
  await game.reload();
  await game.expectDiscs("123");
  await game.link("Parties").click();
  await paste("https://example.org/?pos=445&vs=human");
  await expect(game.radio("À deux joueurs")).toBeChecked();
});
