import { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

test("a link opens its game, keeps the address current, and leaves the game in progress", async ({ game, page }) => {
  await game.open();
  await game.choose("À deux joueurs");
  await game.click("77");
  await game.open("?pos=4, 4-5 3");
  await game.expectDiscs("4453");
  await game.expectAccessible();
  await game.click("1");
  await expect(page).toHaveURL(/\?pos=44531&/);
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

test("a finished link counts nothing, a win from a link sets no record, and both say so", async ({ game, page }) => {
  await game.open("?pos=1212121");
  await expect(game.statusLine).toContainText("Rouge gagne");
  await expect(page.locator(".ending")).toContainText("ne compte pas");
  await expect(game.score("red")).toHaveText("0");
  await game.open("?pos=121212");
  await game.move(1);
  await expect(page.locator(".ending")).toContainText("ni cote, ni étoile, ni record");
  await expect(game.score("red")).toHaveText("1");
  await expect(game.score("fastest")).toHaveText("–");
});

test("a game by link is one game on each device, and counts once on both", async ({ game, browser, context }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  await context.grantPermissions(permissions);
  const otherProfile = await browser.newContext({ permissions, locale: "fr-FR", serviceWorkers: "block" });
  const players = [game, new GamePage(await otherProfile.newPage())];
  await game.open();
  await game.move(7);
  await game.choose("À deux joueurs");

  const links: string[] = [];
  for (const [ply, column] of [..."1212121"].entries()) {
    const [from, to] = [players[ply % 2], players[1 - (ply % 2)]];
    if (ply === 1) await expect(from.statusLine).toHaveText("Vous êtes Jaune : à vous !");
    await from.click(ply ? `${column}7` : column);
    await from.button(ply ? "Envoyer votre coup" : "Partager").click();
    await expect(from.spoken).toContainText("Lien copié");
    links.push(await from.page.evaluate(() => navigator.clipboard.readText()));
    await to.page.goto(links[ply]);
  }
  await game.page.goto(links[5]);
  await expect(game.page.getByText("Ce lien est ancien").first()).toBeVisible();
  await players[1].reload();
  for (const [player, result, unfinished] of [
    [players[0], "Victoire", 1],
    [players[1], "Défaite", 0],
  ] as const) {
    await player.expectDiscs("1212121");
    await expect(player.score("red")).toHaveText("1");
    await player.link("Parties").click();
    await expect(player.page.locator(".games:not(.unfinished) b")).toHaveText([result]);
    await expect(player.page.locator(".unfinished li")).toHaveCount(unfinished);
  }
  await otherProfile.close();
});

test("the system's share sheet is used where there is one", async ({ game, page, baseURL }) => {
  const shared: unknown[] = [];
  await page.exposeFunction("takeShare", (data: unknown) => shared.push(data));
  await page.addInitScript("navigator.share = (data) => takeShare(data)");
  await game.open("?pos=44&vs=medium");
  await game.button("Partager").click();
  await expect.poll(() => shared).toEqual([{ url: `${baseURL}?pos=44&vs=medium` }]);
});
