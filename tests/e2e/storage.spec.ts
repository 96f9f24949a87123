import { GamePage } from "./support/game-page.ts";
import { downloaded, frozen, importBackup, key, oldBackup, plant, setFull, visitBlankPage } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

const RED_WINS = "1212121";

async function twoPlayers(game: GamePage): Promise<GamePage> {
  await game.open();
  await game.choose("À deux joueurs");
  return game;
}

test("the frozen samples of version 1 open whole", async ({ game, page }) => {
  await visitBlankPage(page);
  const names = ["preferences", "game", "results", "puzzles"];
  await plant(page, Object.fromEntries(names.map((name) => [name, frozen(`${name}-v1`)])));
  await game.open();
  await game.expectDiscs("445");
  await expect(game.seat("red")).toContainText("Hard");
  await expect(game.score("red")).toHaveText("6");
  await expect(game.score("fastest")).toHaveText("9");
  await game.button("Redo move").click();
  await game.reload();
  await game.expectDiscs("44536");
  await game.button("Turn the sound on").click();
  await game.link("Games").click();
  await expect(page.locator("[data-games]")).toHaveText("2");
  expect(await downloaded(page, "Export")).toContain("puzzle:34359771648");

  await game.open("?pos=44");
  await page.evaluate(
    ([key, value]) => {
      sessionStorage.setItem(key, value);
      history.replaceState(null, "", "?pos=44");
    },
    [key("linked-game"), frozen("linked-game-v1")],
  );
  await game.reload();
  await game.expectDiscs("4453");
  await expect(page.getByRole("alert").locator("visible=true")).toHaveCount(0);
});

test("the data of version 1 is imported once", async ({ game, page }) => {
  await visitBlankPage(page);
  await plant(page, { results: frozen("results-v1"), game: frozen("game-v1") });
  await (await twoPlayers(game)).click(RED_WINS);
  await expect(game.score("red")).toHaveText("7");
  await game.link("Parties").click();
  await game.button("Oublier cette partie").click();
  await game.button("Oui, l’oublier").click();
  await game.reload();
  await expect(page.locator("[data-games]")).toHaveText("3");
  await expect(page.locator(".unfinished li")).toHaveCount(0);
  await game.link("Jouer").click();
  await expect(game.score("red")).toHaveText("7");
});

test("with storage blocked the game goes on, and says so until that is closed, in any language", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await (await twoPlayers(game)).click(RED_WINS);
  await expect(page.locator(".notice")).toContainText(/bloque le stockage.*les scores et l’historique/);
  await expect(game.score("red")).toHaveText("1");
  await game.expectAccessible();
  await game.more("English");
  await game.button("Close").click();
  await game.more("Français");
  await game.link("Parties").click();
  await expect(page.getByRole("link", { name: /Rouge gagne/ })).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a game finished while storage is full is saved later, and overwrites nobody's", async ({
  game,
  page,
  context,
}) => {
  await twoPlayers(game);
  await setFull(page, true);
  await game.click(RED_WINS);
  await expect(page.locator(".notice")).toContainText(/plein.*la partie en cours, les scores et l’historique/);
  await game.button("Fermer").click();
  await setFull(page, false);

  const other = new GamePage(await context.newPage());
  await other.open();
  for (const tab of [other, other, other, game]) {
    await tab.button("Nouvelle partie").click();
    await tab.click(RED_WINS);
  }
  await expect(other.score("red")).toHaveText("5");
  await other.reload();
  await other.link("Parties").click();
  await expect(other.page.locator("[data-games]")).toHaveText("5");

  await setFull(page, true);
  await game.button("Revanche").click();
  await game.click(RED_WINS);
  await expect(page.locator(".notice")).toContainText("plein");
});

test("a game counts even if its tab closes before the database has it", async ({ game, page, context }) => {
  await twoPlayers(game);
  await page.evaluate("IDBObjectStore.prototype.getAll = () => ({}); 0");
  await game.click(RED_WINS);
  await page.close();
  const next = new GamePage(await context.newPage());
  await next.open("#/history");
  await expect(next.page.locator("[data-games]")).toHaveText("1");
});

test("damaged data is set aside and can be downloaded, and newer data is left alone", async ({ game, page }) => {
  await visitBlankPage(page);
  const damaged = frozen("game-v1").replace("44536", "4444444");
  const newer = '{"version":2,"data":"later"}';
  await plant(page, { game: damaged, results: newer });
  await game.open();
  await expect(page.locator(".notice")).toHaveText([/mise de côté.*la partie en cours/, /plus récente.*les scores/]);
  await game.choose("À deux joueurs");
  await game.click(RED_WINS);
  await expect(game.score("red")).toHaveText("1");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(newer);
  await game.link("Parties").click();
  expect(Object.values(JSON.parse(await downloaded(page, "Télécharger les données illisibles")))).toEqual([damaged]);
});

test("after games dated far ahead, two games in two tabs add two, at the top of the list", async ({
  game,
  page,
  context,
}) => {
  await game.open("#/history");
  await importBackup(page, oldBackup(5, 500, 4_000_000_000_000));
  await expect(game.spoken).toContainText("500 parties ajoutées");
  const tabs = [await twoPlayers(game), new GamePage(await context.newPage())];
  await tabs[1].open();
  await tabs[1].button("Nouvelle partie").click();
  for (const tab of tabs) await tab.click("121212");
  await Promise.all(tabs.map((tab) => tab.click("1")));
  for (const tab of tabs) await expect(tab.score("red")).toHaveText("502");
  await game.link("Parties").click();
  await expect(page.locator("[data-games]")).toHaveText("502");
  await expect(page.locator(".games a").nth(1)).toContainText("Rouge gagne");
});

test("two tabs on one game show the same board, and count it once", async ({ game, context }) => {
  await (await twoPlayers(game)).click("12");
  const other = new GamePage(await context.newPage());
  await other.open();
  await other.click("12");
  await game.expectDiscs("1212");
  await game.click("12");
  await other.expectDiscs("121212");
  await other.click("1");
  await other.button("Revanche").click();
  await other.click("7");
  await game.expectDiscs(RED_WINS);
  for (const tab of [game, other]) await expect(tab.score("red")).toHaveText("1");
});

test("two tabs on two games each come back to their own", async ({ game, context }) => {
  const other = new GamePage(await context.newPage());
  await other.open();
  await (await twoPlayers(game)).click("44");
  await other.choose("Facile");
  await other.move(1);
  await game.reload();
  await game.expectDiscs("44");
  await game.link("Parties").click();
  await expect(game.page.locator(".unfinished li")).toHaveCount(2);
});
