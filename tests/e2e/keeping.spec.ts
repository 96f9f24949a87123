// Stored games that must not be lost, doubled or redated.
import type { Page } from "@playwright/test";
import { playSeries, RED_WINS, sitDown, YELLOW_WINS } from "./support/family.ts";
import { GamePage } from "./support/game-page.ts";
import { downloaded, importBackup, key, oldBackup } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

const expectKept = (page: Page, games: number) => expect(page.locator("[data-games]")).toHaveText(`${games}`);

/** Waits until the journal's database holds this many lines of games, copies included. */
async function expectOnDisk(page: Page, games: number): Promise<void> {
  const count = async (name: string) => {
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return 0;
    const opening = indexedDB.open(name);
    await new Promise((opened) => (opening.onsuccess = opened));
    const reading = opening.result.transaction("batches").objectStore("batches").getAll();
    await new Promise((read) => (reading.onsuccess = read));
    opening.result.close();
    return reading.result.join().match(/"id":"game:/g)?.length ?? 0;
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

test("an import takes the game on the board further, ends it, or leaves it to go on beside another ending", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const away = new GamePage(await browser.newPage({ baseURL, locale: "fr-FR", serviceWorkers: "block" }));
  const carry = async (from: GamePage, to: GamePage) => {
    for (const device of [from, to]) await device.open("#/history");
    await importBackup(to.page, await downloaded(from.page, "Exporter"));
    await expect(to.page.locator(".import-outcome")).toContainText("Sauvegarde importée");
  };
  await sitDown(game);
  for (const [here, shown] of [
    ["", RED_WINS],
    ["2", "171722"],
  ]) {
    await page.keyboard.type("n17");
    await carry(game, away);
    await away.page.locator('a[href^="#/resume/"]').first().click();
    await away.click("17");
    await carry(away, game);
    await game.link("Jouer").click();
    await game.expectDiscs("1717");
    await page.keyboard.type(here + here);
    await away.link("Jouer").click();
    await away.click("171");
    await carry(away, game);
    await game.link("Jouer").click();
    await game.reload();
    await game.expectDiscs(shown);
  }
  await game.click("171");
  await game.link("Parties").click();
  await expectKept(page, 3);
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

test("a lost connection adds no copy of the journal, and copies that exist are cleared away", async ({
  game,
  page,
}) => {
  await page.addInitScript(`{
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...what) {
      if (this.onclose) window.connection = this;
      return transaction.apply(this, what);
    };
  }`);
  await sitDown(game);
  await playSeries(game, RED_WINS, RED_WINS);
  await expectOnDisk(page, 2);
  for (const [index, event] of ['connection.dispatchEvent(new Event("close"))', ""].entries()) {
    await page.evaluate(`connection.close(); ${event}`);
    await playSeries(game, RED_WINS);
    await expectOnDisk(page, 3 + index);
  }
  await expect(page.locator(".notice")).toHaveCount(0);

  await page.evaluate(`{
    const store = connection.transaction("batches", "readwrite").objectStore("batches");
    store.getAll().onsuccess = ({ target }) => store.add([...target.result, "a later release's line"].join("\\n"));
    0;
  }`);
  await expectOnDisk(page, 8);
  await game.reload();
  await expectOnDisk(page, 4);
  await game.reload();
  await expect(game.score("red")).toHaveText("4");
});

test("a slow database is waited for, with no score shown meanwhile and no game lost", async ({ game, page }) => {
  await sitDown(game);
  await playSeries(game, RED_WINS);
  await expectOnDisk(page, 1);
  await page.addInitScript(`{
    const released = new Promise((resolve) => (window.release = resolve));
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(listener) { this.addEventListener("success", () => released.then(listener)) },
    });
  }`);
  await game.reload();
  await page.keyboard.type(RED_WINS);
  await expect(page.locator(".notice")).toHaveText(/met du temps à s’ouvrir/, { timeout: 15_000 });
  await expect(game.score("red")).toHaveText("…");
  await expect(game.seat("yellow")).toContainText("Léa");
  await page.evaluate("release()");
  await expect(game.score("red")).toHaveText("2");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("if the database is blocked, the history opens and says what an export lacks", async ({ game, page }) => {
  await page.addInitScript('IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }');
  await game.open("?pos=121212&vs=human");
  await game.click("1");
  await game.link("Parties").click();
  await expectKept(page, 1);
  await downloaded(page, "Exporter");
  await expect(game.spoken).toContainText("n’a que les parties affichées ici");
});

/** A browser that protects the storage of an installed game only, and counts the requests. */
const STRICT_BROWSER = `
  navigator.storage.persisted = async () => localStorage.granted === "true";
  navigator.storage.persist = async () => {
    window.requests = (window.requests ?? 0) + 1;
    return (localStorage.granted = window.isInstalled === true);
  };`;

test("a refusal to protect the progress is told, and the request is made again once installed", async ({
  game,
  page,
}) => {
  const notice = page.locator(".keep-progress");
  await page.addInitScript(STRICT_BROWSER);
  await sitDown(game);
  await playSeries(game, RED_WINS, RED_WINS, RED_WINS, RED_WINS);
  await page.keyboard.type(RED_WINS);
  await expect(game.button("Revanche")).toBeVisible();
  await expect(notice).toHaveCount(0);
  await game.link("Parties").click();
  await expect(notice).toContainText("peut effacer vos progrès");
  expect(await page.evaluate("window.requests")).toBeUndefined();
  await game.button("Les protéger").press("Enter");
  await expect(game.spoken).toContainText("a refusé de protéger");
  expect(await downloaded(page, "Faire une sauvegarde")).toContain(RED_WINS);
  await game.expectAccessible();

  await page.evaluate(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
    prompt: async () => { window.isInstalled = true; dispatchEvent(new Event("appinstalled")) },
  }))`);
  await game.button("Installer le jeu").press("Enter");
  await expect(notice).toContainText("n’effacera pas vos progrès");
  await game.reload();
  await expectKept(page, 5);
  await expect(notice).toHaveCount(0);
});

test("after a refusal, an iPhone is told to bring a backup across, until that is closed", async ({ game, page }) => {
  await page.addInitScript(`${STRICT_BROWSER}; navigator.standalone = false`);
  await game.open("#/history");
  await importBackup(page, oldBackup(1, 5, 1e12));
  await game.button("Les protéger").press("Enter");
  await game.reload();
  await expect(page.locator(".keep-progress")).toContainText(/a refusé.*d’abord une sauvegarde.*Sur l’écran d’accueil/);
  await game.button("Fermer").click();
  await game.reload();
  await expectKept(page, 5);
  await expect(page.locator(".keep-progress")).toHaveCount(0);
});
