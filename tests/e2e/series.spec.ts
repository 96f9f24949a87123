// A score that nothing wipes, and a clock that nothing refills.
import { pick, playSeries, RED_WINS, sitDown, YELLOW_WINS } from "./support/family.ts";
import type { GamePage } from "./support/game-page.ts";
import { frozen, importBackup } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 390, height: 720 } });

const expectScore = (game: GamePage, ...wins: string[]) => expect(game.page.locator("[data-series]")).toHaveText(wins);

test("the sheet changes nothing until it is applied, and asks before it ends a series", async ({ game, page }) => {
  await sitDown(game, "5");
  await playSeries(game, YELLOW_WINS, RED_WINS);
  await game.choose("2", "3");
  await expectScore(game, "0", "2");
  await expect(page.locator(".duel small")).toHaveText("Série en 3 victoires");

  await game.openPlayers();
  await page.getByLabel("Nouvelle série").check();
  await game.radio("Contre l’ordinateur").check();
  await game.closeSheet();
  await expectScore(game, "0", "2");

  for (const end of [() => game.radio("2").check(), () => page.getByLabel("Nouvelle série").check()]) {
    await game.openPlayers();
    await end();
    await game.button("C’est parti").press("Enter");
    await expect(page.getByRole("dialog", { name: "Terminer la série" })).toContainText("Léa : 0, Papa : 2");
    await game.button("Annuler").press("Enter");
    await expectScore(game, "0", "2");
    await game.closeSheet();
  }
  await game.openPlayers();
  await page.getByLabel("Nouvelle série").check();
  await game.button("C’est parti").press("Enter");
  await game.button("Oui, repartir de zéro").press("Enter");
  await expectScore(game, "0", "0");
  await game.reload();
  await expectScore(game, "0", "0");
});

test("no control lies under the sheet's last button", async ({ game, page }) => {
  await sitDown(game);
  await playSeries(game, RED_WINS);
  await game.openPlayers();
  const [choices, footer] = await Promise.all(
    [".scroller", "dialog footer"].map((part) => page.locator(part).boundingBox()),
  );
  expect((choices?.y ?? 0) + (choices?.height ?? Number.NaN)).toBeLessThanOrEqual(footer?.y ?? 0);
});

test("a pair that comes back finds its series, and each starts in turn", async ({ game, page }) => {
  await sitDown(game, "3");
  await page.keyboard.type(RED_WINS);
  await game.openPlayers();
  await pick(game, 1, "Ajouter", "Tom");
  await pick(game, 2, "Ajouter", "Zoé");
  await game.radio("Sans fin").check();
  await game.applyPlayers();
  await expect(game.statusLine).toHaveText("À Tom de jouer");
  await expectScore(game, "0", "0");

  await game.choose("Contre l’ordinateur");
  await game.move(4);
  await game.openPlayers();
  await game.radio("À deux joueurs").check();
  await pick(game, 1, "Papa");
  await pick(game, 2, "Léa");
  await game.unfold();
  await expect(game.radio("3")).toBeChecked();
  await game.applyPlayers();
  await expectScore(game, "1", "0");
  await expect(game.statusLine).toHaveText("À Papa de jouer");

  await page.keyboard.type(`${RED_WINS}un`);
  await expect(game.statusLine).toHaveText("À Léa de jouer");
  await game.link("Parties").click();
  await importBackup(page, frozen("backup-v2"));
  await expect(game.spoken).toContainText("Sauvegarde importée");
  await game.link("Jouer").click();
  await expect(game.statusLine).toHaveText("À Léa de jouer");
  await expectScore(game, "1", "1");
});

test("a game from a link, or left from a finished series, joins no series", async ({ game, page }) => {
  await sitDown(game, "2");
  await page.keyboard.type("171717n");
  await playSeries(game, RED_WINS, YELLOW_WINS, RED_WINS);
  await expectScore(game, "1", "0");
  await game.link("Parties").click();
  await page.locator('a[href^="#/resume/"]').click();
  await game.click("1");
  await expect(game.statusLine).toHaveText("Léa gagne !");
  await expectScore(game);
  await game.button("Revanche").click();
  await expectScore(game, "1", "0");

  await game.open("?pos=121212&vs=human");
  await game.click("1");
  await expect(game.statusLine).toHaveText("Rouge gagne !");
  await game.open("#/history");
  await expect(page.locator(".pairs")).toContainText("Léa 4 – 0 Papa");
  await game.link("Jouer").click();
  await expectScore(game, "1", "0");
});

test("two guests keep their game and their score when they give their names", async ({ game, page }) => {
  await game.open();
  await game.choose("À deux joueurs");
  await playSeries(game, RED_WINS);
  await game.click("44");
  await game.openPlayers();
  await page.getByLabel("Nom du joueur 1").fill("Léa");
  await page.getByLabel("Nom du joueur 2").fill("Papa");
  await game.applyPlayers();
  await game.expectDiscs("44");
  await expectScore(game, "1", "0");
  await expect(game.statusLine).toHaveText("À Papa de jouer");
});

test("the clock pauses, stops under a sheet, and is refilled only by the time of an undone move", async ({
  game,
  page,
}) => {
  const times = page.locator("[data-clock]");
  await page.clock.install({ time: 0 });
  await sitDown(game, "2 min par partie");
  await game.openPlayers();
  await page.getByLabel("Un autre temps").check();
  await page.getByRole("group", { name: "Pendule du joueur 2" }).getByRole("radio", { name: /^30/ }).check();
  await game.applyPlayers();
  await page.clock.pauseAt(600_000);
  for (const column of "444") {
    await page.keyboard.press(column);
    await page.clock.runFor(10_100);
  }
  await expect(times).toHaveText(["1:50", "0:20"]);
  await page.keyboard.press("u");
  await expect(times).toHaveText(["2:00", "0:30"]);
  await page.keyboard.press("r");
  await expect(times).toHaveText(["1:50", "0:20"]);

  await game.button("Pause").press("Enter");
  await page.clock.runFor(60_000);
  await game.button("Reprendre").press("Enter");
  await game.openMore();
  await page.clock.runFor(60_000);
  await game.closeSheet();
  await game.openPlayers();
  await page.getByRole("group", { name: "Pendule du joueur 2" }).getByRole("radio", { name: /^5/ }).check();
  await expect(page.getByText("dès la prochaine partie")).toBeVisible();
  await game.applyPlayers();
  await game.button("Partager").press("Enter");
  await expect(page.getByText("La pendule est en pause")).toBeVisible();
  await page.clock.runFor(60_000);
  await expect(times).toHaveText(["1:50", "0:20"]);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [820, 1180],
  [1180, 820],
]) {
  test(`face to face at ${width}×${height}, each has an end, the right way up`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await sitDown(game, "2 min par partie");
    await game.openPlayers();
    await page.getByLabel("Face à face").check();
    await game.applyPlayers();
    await page.reload();
    await game.click("4");
    await expect(game.seat("yellow")).toContainText(/Papa.*\d:\d\d.*À vous/);
    await expect(game.seat("yellow")).toHaveCSS("rotate", "180deg");
    await expect(game.seat("red")).toHaveCSS("rotate", "none");
    const board = page.locator(".board");
    for (const part of [board, game.seat("red"), game.seat("yellow"), game.button("Pause")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect((await board.boundingBox())?.width).toBeGreaterThan(0.68 * Math.min(width, height));
    await game.click("545454");
    await expect(game.button("Revanche")).toBeInViewport({ ratio: 0.99 });
    await game.expectAccessible();
  });
}
