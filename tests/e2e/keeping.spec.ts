// Stored games that must not be lost, doubled or redated.
import type { Page } from "@playwright/test";
import { playSeries, RED_WINS, sitDown, YELLOW_WINS } from "./support/family.ts";
import { GamePage } from "./support/game-page.ts";
import { downloaded, importBackup, key, oldBackup } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

const expectKept = (page: Page, games: number) => expect(page.locator("[data-games]")).toHaveText(`${games}`);

/** Waits until the journal's database holds this many games. */
async function expectOnDisk(page: Page, games: number): Promise<void> {
  const count = async (name: string) => {
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return 0;
    const opening = indexedDB.open(name);
    await new Promise((opened) => (opening.onsuccess = opened));
    const reading = opening.result.transaction("batches").objectStore("batches").getAll();
    await new Promise((read) => (reading.onsuccess = read));
    opening.result.close();
    return new Set(reading.result.join().match(/"game:\d+/g)).size;
  };
  await expect.poll(() => page.evaluate(count, key("journal"))).toBe(games);
}

for (const storageTypes of ["all", "indexeddb"]) {
  test(`what the tab holds is written back after clearing ${storageTypes}`, async ({ game, page, context, host }) => {
    await sitDown(game);
    await playSeries(game, RED_WINS, RED_WINS, RED_WINS);
    await game.link("Parties").click();
    const file = await downloaded(page, "Exporter");
    await expectOnDisk(page, 3);
    await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", { origin: host.origin, storageTypes });
    if (storageTypes === "all") {
      await importBackup(page, file);
      await expect(game.spoken).toContainText("Sauvegarde importée");
    } else await expectOnDisk(page, 3);
    await game.reload();
    await expectKept(page, 3);
    await game.link("Jouer").click();
    await expect(page.locator("[data-series]")).toHaveText(["2", "1"]);
  });
}

test("a game keeps its first ending and its place, whatever the dates around it", async ({ game, page }) => {
  await game.open("#/history");
  await importBackup(page, oldBackup(1, 500, Date.now() + 3e11));
  await expectKept(page, 500);
  await game.open("#/play/-/human");
  await game.expectDiscs("");
  await game.click(RED_WINS);
  await game.button("Annuler le coup").press("Enter");
  await game.click("27");
  await expect(game.statusLine).toContainText("Jaune gagne");
  for (const _ of [1, 2]) await game.reload();
  await game.link("Parties").click();
  await expectKept(page, 501);
  await expect(page.locator(".games a").first()).toHaveAttribute("href", `#/review/${RED_WINS}/both`);
});

test("a game finished differently on two devices keeps both endings, once", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  await sitDown(game);
  await page.keyboard.type("171717");
  await game.link("Parties").click();
  const away = new GamePage(await browser.newPage({ baseURL, locale: "fr-FR", serviceWorkers: "block" }));
  await away.open("#/history");
  await importBackup(away.page, await downloaded(page, "Exporter"));
  for (const [device, ending] of [
    [game, "1"],
    [away, "27"],
  ] as const) {
    await device.page.locator('a[href^="#/resume/"]').click();
    await device.click(ending);
    await device.link("Parties").click();
  }
  for (const [from, to] of [
    [game, away],
    [away, game],
    [game, away],
  ]) {
    await importBackup(to.page, await downloaded(from.page, "Exporter"));
    await expect(to.page.locator(".import-outcome")).toContainText("Sauvegarde importée");
    await to.reload();
    await expect(to.page.locator(".pairs")).toContainText("Léa 1 – 1 Papa");
    await expectKept(to.page, 2);
  }
  await away.page.close();
});

test("a counted game is not offered to resume", async ({ game, page }) => {
  await sitDown(game);
  await page.keyboard.type(`${YELLOW_WINS}un`);
  await game.expectDiscs("");
  await expect(game.button("Y revenir")).toHaveCount(0);
  await game.link("Parties").click();
  await expectKept(page, 1);
  await expect(page.locator(".unfinished a")).toHaveCount(0);
});

const OUTAGES = {
  "never answers": "IDBFactory.prototype.open = () => ({})",
  "is blocked": 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }',
};

for (const [outage, script] of Object.entries(OUTAGES)) {
  test(`if the database ${outage}, the history opens and says what an export lacks`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open("?pos=121212&vs=human");
    await game.click("1");
    await game.link("Parties").click();
    await expectKept(page, 1);
    await downloaded(page, "Exporter");
    await expect(game.spoken).toContainText("n’a que les parties affichées ici");
  });
}

test("persistent storage is asked for once, with a reason, when there is progress to keep", async ({ game, page }) => {
  await page.addInitScript("navigator.storage.persist = async () => (window.asked = true)");
  await sitDown(game);
  await playSeries(game, RED_WINS, RED_WINS, RED_WINS);
  await page.keyboard.type(RED_WINS);
  await expect(game.button("Revanche")).toBeVisible();
  await expect(page.locator(".keep-progress")).toHaveCount(0);
  await page.keyboard.type(`n${RED_WINS}`);
  await expect(page.locator(".keep-progress")).toContainText("peut effacer vos progrès");
  expect(await page.evaluate("window.asked")).toBeUndefined();
  await game.button("Les protéger").click();
  expect(await page.evaluate("window.asked")).toBe(true);
  await game.reload();
  await expect(game.button("Revanche")).toBeVisible();
  await expect(page.locator(".keep-progress")).toHaveCount(0);
});
