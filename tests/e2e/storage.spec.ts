import { readFileSync } from "node:fs";
import { GamePage } from "./support/game-page.ts";
import { expect, FOLDER, test } from "./support/test.ts";

const key = (name: string) => `quatre:${FOLDER}:${name}`;
const frozen = (name: string) => readFileSync(`tests/fixtures/${name}-v1.json`, "utf8").trim();

async function winAsRed(game: GamePage) {
  await game.radio("À deux joueurs").check();
  await game.click("1212121");
}

test("the frozen samples of version 1 open whole", async ({ game, page }) => {
  await game.open();
  const records = ["preferences", "game", "results"].map((name) => [key(name), frozen(name)]);
  await page.evaluate((records) => Object.assign(localStorage, Object.fromEntries(records)), records);
  await game.reload();
  await game.expectDiscs("445");
  await expect(game.radio("Hard")).toBeChecked();
  await expect(game.button("Turn the sound on")).toBeVisible();
  await expect(game.score("red")).toHaveText("6");
  await expect(game.score("fastest")).toHaveText("9");
  for (const moves of ["44536", "77"]) {
    await game.button("Redo move").click();
    await game.expectDiscs(moves);
  }
  await game.open("?pos=44");
  await page.evaluate(
    ([key, value]) => sessionStorage.setItem(key, value),
    [key("linked-game"), frozen("linked-game")],
  );
  await game.reload();
  await game.expectDiscs("4453");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("with storage blocked the game goes on, and says so", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await game.open();
  await expect(page.locator(".notice")).toContainText("rien n’est enregistré");
  await winAsRed(game);
  await expect(game.score("red")).toHaveText("1");
  await game.expectAccessible();
  await game.link("Parties").click();
  await expect(page.getByRole("link", { name: /Rouge gagne/ })).toBeVisible();
});

test("with storage full the game goes on, and says what is not saved", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await winAsRed(game);
  await expect(game.score("red")).toHaveText("1");
  await expect(page.locator(".notice")).toContainText("la partie en cours, les scores et l’historique");
});

test("damaged data is set aside, and newer data left alone", async ({ game, page }) => {
  await game.open();
  const damaged = frozen("game").replace("44536", "4444444");
  const newer = '{"version":2,"data":"later"}';
  await page.evaluate((records) => Object.assign(localStorage, records), {
    [key("game")]: damaged,
    [key("results")]: newer,
  });
  await game.reload();
  await expect(page.locator(".notice")).toHaveText([/mise de côté.*la partie en cours/, /plus récente.*les scores/]);
  await winAsRed(game);
  await expect(game.score("red")).toHaveText("1");
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining([damaged, newer]));
});

test("two tabs keep each other's results", async ({ game, context }) => {
  const other = new GamePage(await context.newPage());
  for (const tab of [game, other]) {
    await tab.open();
    await tab.radio("À deux joueurs").check();
  }
  for (const tab of [game, other]) await tab.click("121212");
  await Promise.all([game.click("1"), other.click("1")]);
  for (const tab of [game, other]) await expect(tab.score("red")).toHaveText("2");
});

test("a result that another tab's write had not seen is counted again", async ({ game, context }) => {
  const other = new GamePage(await context.newPage());
  await context.clock.setFixedTime(1_798_001_000_000);
  await other.open();
  await game.open();
  await winAsRed(game);
  await expect(other.score("red")).toHaveText("1");
  await other.page.evaluate(([key, value]) => localStorage.setItem(key, value), [key("results"), frozen("results")]);
  await expect(other.score("red")).toHaveText("7");
});

test("an idle tab does not lose the game played in another", async ({ game, context }) => {
  const [idle, linked] = [new GamePage(await context.newPage()), new GamePage(await context.newPage())];
  await idle.open();
  await game.open();
  await game.radio("À deux joueurs").check();
  await game.click("44");
  await linked.open("?pos=7");
  await game.click("55");
  await linked.button("Y revenir").click();
  await linked.expectDiscs("4455");

  await idle.radio("Facile").check();
  await game.reload();
  await game.button("Annuler le coup").click();
  await game.expectDiscs("4455");
  await expect(game.spoken).toContainText("Partie retrouvée (À deux joueurs)");
});
