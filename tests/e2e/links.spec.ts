import { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

test("a link opens its game and leaves the one in progress", async ({ game }) => {
  await game.open();
  await game.radio("À deux joueurs").check();
  await game.click("77");
  await game.open("?pos=4, 4-5 3");
  await game.expectDiscs("4453");
  await game.expectAccessible();
  await game.click("1");
  await game.reload();
  await game.expectDiscs("44531");
  await game.open();
  await game.expectDiscs("77");
  await game.open("?pos=4, 4-5 3");
  await game.expectDiscs("4453");
  await game.button("Y revenir").click();
  await game.reload();
  await game.expectDiscs("77");
});

test("an illegal link names the move at fault, as text", async ({ game, page }) => {
  await game.open("?pos=4444444");
  await expect(page.locator(".notice")).toContainText("Le coup 7 est impossible. La colonne 4 est pleine.");
  await game.expectAccessible();
  await game.open("?pos=44<img src=x>");
  await expect(page.locator(".notice")).toContainText("Le coup 3 est impossible. « < » n’est pas");
  await game.move(4);
  await expect(game.discs).toHaveCount(2);
});

test("a finished link counts nothing, and a win from a link sets no record", async ({ game }) => {
  await game.open("?pos=1212121");
  await expect(game.statusLine).toContainText("Rouge gagne");
  await expect(game.score("red")).toHaveText("0");
  await game.open("?pos=121212");
  await game.move(1);
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText("–");
});

test("two people play at a distance by sending the link back and forth", async ({ game, browser, context }) => {
  const send = async (from: GamePage, to: GamePage) => {
    await from.button("Partager").click();
    await expect(from.spoken).toContainText("Lien copié");
    await to.page.goto(await from.page.evaluate(() => navigator.clipboard.readText()));
  };
  const permissions = ["clipboard-read", "clipboard-write"];
  await context.grantPermissions(permissions);
  const otherProfile = await browser.newContext({ permissions });
  const friend = new GamePage(await otherProfile.newPage());
  await game.open();
  await game.radio("À deux joueurs").check();
  await game.click("4");
  await send(game, friend);
  await expect(friend.statusLine).toHaveText("À Jaune de jouer");
  await friend.click("5");
  await send(friend, game);
  await game.expectDiscs("45");
  await otherProfile.close();
});

test("the system's share sheet is used where there is one", async ({ game, page, baseURL }) => {
  const shared: unknown[] = [];
  await page.exposeFunction("takeShare", (data: unknown) => shared.push(data));
  await page.addInitScript("navigator.share = (data) => takeShare(data)");
  await game.open("?pos=44");
  await game.button("Partager").click();
  await expect.poll(() => shared).toEqual([{ url: `${baseURL}?pos=44&vs=medium` }]);
});
