// The Apprentice's memory in a backup, the share sheet, and a site that has moved.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ApprenticePage } from "./support/apprentice-page.ts";
import { playSeries, RED_WINS, sitDown } from "./support/family.ts";
import { DIST } from "./support/server.ts";
import { downloaded, frozen, importBackup, plant, visitBlankPage } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

/** A memory of 61 games. */
const MEMORY = readFileSync("crates/engine/tests/fixtures/memory-v2.bin");

const outcome = (page: Page) => page.locator(".import-outcome");
const memoryIn = (backup: string): Buffer =>
  Buffer.concat(JSON.parse(backup).apprentice_memory.map((piece: string) => Buffer.from(piece, "base64")));

test("a backup carries the Apprentice's memory, and asks before it replaces another", async ({ page }) => {
  const app = new ApprenticePage(page);
  await app.open("#/history");
  await importBackup(page, MEMORY);
  await expect(outcome(page)).toHaveText("La mémoire de l’Apprenti est importée.");
  const backup = await downloaded(page, "Exporter");
  expect(memoryIn(backup).equals(MEMORY)).toBe(true);
  await importBackup(page, backup);
  await expect(outcome(page)).toContainText("avait déjà cette mémoire");

  await app.win();
  await app.link("Parties").click();
  for (const [answer, games] of [
    ["Annuler", "62"],
    ["Oui, remplacer", "61"],
  ]) {
    await importBackup(page, backup);
    await expect(page.getByRole("dialog")).toContainText(/62 parties.*61 parties/);
    await app.confirm(answer);
    await expect(outcome(page)).toContainText(games === "62" ? "garde sa mémoire" : "est importée");
    await app.showPanel();
    await expect(app.figure("games")).toHaveText(games);
    await app.link("Parties").click();
  }
});

test("a backup whose memory is damaged still gives its games, and says so", async ({ game, page }) => {
  const apprentice_memory = [MEMORY.subarray(0, 3000).toString("base64")];
  await game.open("#/history");
  await importBackup(page, JSON.stringify({ ...JSON.parse(frozen("backup-v2")), version: 3, apprentice_memory }));
  await expect(outcome(page)).toContainText(/3 parties ajoutées.*n’est pas importée, car elle est abîmée/);
});

test("a device takes a backup's settings only while nobody has used it", async ({ game, page, context }) => {
  for (const isUsed of [true, false]) {
    await game.open(isUsed ? "?pos=121212&vs=human" : "#/history");
    if (isUsed) await game.click("1");
    await game.link("Parties").click();
    await importBackup(page, frozen("backup-v2"));
    await expect(outcome(page)).toContainText("3 parties ajoutées");
    await game.openMore();
    await expect(page.getByLabel("Confirmer chaque coup")).toBeChecked({ checked: !isUsed });
    const { origin } = new URL(page.url());
    await page.goto("about:blank");
    await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  }
});

test("an export goes through the share sheet, and can still be downloaded if that is closed", async ({
  game,
  page,
}) => {
  await page.addInitScript(`
    navigator.canShare = ({ files }) => files[0].type === "text/plain";
    navigator.share = async ({ files }) => {
      if (window.shared) throw new DOMException("", "AbortError");
      window.shared = await files[0].text();
    };`);
  await game.open("?pos=121212&vs=human");
  await game.click("1");
  await game.link("Parties").click();
  for (const said of ["Sauvegarde envoyée.", "La sauvegarde n’a pas été envoyée."]) {
    await game.button("Exporter").press("Enter");
    await expect(game.spoken).toContainText(said);
  }
  const shared = await page.evaluate<string>("shared");
  expect(shared).toContain('"moves":"1212121"');
  expect(await downloaded(page, "Télécharger le fichier")).toBe(shared);
});

test("at a new path on the host, the game offers to bring over the earlier copy's data", async ({ page, host }) => {
  const app = new ApprenticePage(page);
  await app.win();
  await app.stored();
  await sitDown(app);
  await playSeries(app, RED_WINS, RED_WINS);
  await page.keyboard.type("445");
  await app.expectDiscs("445");

  host.folders = { "/upload-2/": DIST };
  await page.goto(`${host.origin}/upload-2/`);
  await expect(app.score("red")).toHaveText("0");
  await app.button("Les récupérer").click();
  await expect(outcome(page)).toContainText(/3 parties ajoutées, 1 à reprendre.*mémoire de l’Apprenti est importée/);
  await app.expectAccessible();
  await app.reload();
  await page.getByRole("link", { name: /^Reprendre Léa contre Papa/ }).click();
  await app.expectDiscs("445");
  await expect(page.locator("[data-series]")).toHaveText(["1", "1"]);
  await expect(app.button("Les récupérer")).toHaveCount(0);
  await app.showPanel();
  await expect(app.figure("games")).toHaveText("1");
});

test("a declined offer does not return, and the history can still bring over version 1's data", async ({
  game,
  page,
  host,
}) => {
  await visitBlankPage(page);
  await plant(page, { results: frozen("results-v1"), game: frozen("game-v1") });
  host.folders = { "/upload-2/": DIST };
  await page.goto(`${host.origin}/upload-2/#/history`);
  await game.button("Non merci").click();
  await game.reload();
  await expect(page.locator("[data-games]")).toHaveText("0");
  await expect(game.button("Les récupérer")).toHaveCount(0);
  await game.button(/^Récupérer les parties/).click();
  await expect(outcome(page)).toContainText(/2 parties ajoutées, \d à reprendre, 1 nouveau joueur, d’anciens/);
});
