// An evening for two at one phone.
import type { Locator, Page } from "@playwright/test";
import type { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const [RED_WINS, YELLOW_WINS] = ["1717171", "17271727"];

async function sitDown(game: GamePage, ...options: string[]): Promise<void> {
  await game.open();
  await game.seat("yellow").tap();
  await game.radio("À deux joueurs").check();
  await game.page.getByLabel("Nom du joueur 1").pressSequentially("Léa N");
  await game.page.getByLabel("C’est mon prénom").check();
  await game.page.getByLabel("Nom du joueur 2").fill("<b>Papa</b>");
  await game.check(...options);
  await game.button("C’est parti").click();
}

async function centre(part: Locator): Promise<{ x: number; y: number }> {
  const box = await part.boundingBox();
  if (!box) throw new Error("it is not on screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A finger whose touches carry the times that the test gives them, however slow the machine is. */
async function finger(page: Page) {
  const browser = await page.context().newCDPSession(page);
  let seconds = Date.now() / 1000;
  return async (pauseMs: number, ...path: { x: number; y: number }[]) => {
    seconds += pauseMs / 1000;
    for (const [index, point] of path.entries()) {
      const type = index ? "touchMove" : "touchStart";
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [point], timestamp: seconds });
    }
    seconds += 0.03;
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: seconds });
  };
}

test("a series that is won takes no more games, however the next one starts", async ({ game, page }) => {
  await sitDown(game, "2");
  await game.click(RED_WINS);
  await game.button("Revanche").click();
  await game.click(YELLOW_WINS);
  await expect(page.locator("[data-series]")).toHaveText(["2", "0"]);
  await game.choose("Contre l’ordinateur");
  await game.choose("À deux joueurs");
  await expect(page.locator("[data-series]")).toHaveText(["0", "0"]);
});

test("a series is counted by person, survives a restart, has a winner, and stays in the history", async ({
  game,
  page,
}) => {
  const series = page.locator("[data-series]");
  await sitDown(game, "2");
  await expect(game.statusLine).toHaveText("À Léa N de jouer");
  await game.click(RED_WINS);
  await expect(game.statusLine).toHaveText("Léa N gagne !");
  await expect(game.spoken).toContainText("de la colonne 1, rangée 1, à la colonne 1, rangée 4");
  await expect(game.score("fastest")).toBeHidden();
  await game.expectAccessible();
  await game.button("Revanche").dblclick();
  await page.goto("about:blank");
  await game.open();
  await expect(game.seat("red")).toContainText("<b>Papa</b>");
  await expect(series).toHaveText(["1", "0"]);
  await game.click(YELLOW_WINS);
  await expect(game.statusLine).toHaveText("Léa N gagne la série !");
  await expect(series).toHaveText(["2", "0"]);
  await game.button("Revanche").click();
  await expect(series).toHaveText(["0", "0"]);
  await game.link("Parties").click();
  await expect(page.locator(".pairs")).toContainText("Léa N 2 – 0 <b>Papa</b>");
});

test("the swap of colours can be turned off, and against the computer turned on", async ({ game, page }) => {
  await sitDown(game);
  await game.openPlayers();
  await game.unfold();
  await page.getByLabel("Échanger les couleurs").uncheck();
  await game.expectAccessible();
  await game.applyPlayers();
  await game.click(RED_WINS);
  await game.button("Revanche").click();
  await expect(game.seat("red")).toContainText("Léa");

  await game.open("#/play/121212/hard");
  await game.openPlayers();
  await game.unfold();
  await page.getByLabel("Commencer chacun son tour").check();
  await game.applyPlayers();
  await game.click("1");
  await game.button("Revanche").click();
  await expect(game.seat("yellow")).toContainText("Léa N");
  await expect(game.discs).toHaveCount(1);
});

test("the clock waits while the page is hidden, warns once, and ends the game", async ({ game, page }) => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await page.clock.install({ time: 0 });
  await sitDown(game, "10 s par coup");
  await page.clock.pauseAt(600_000);
  await game.click("4");
  await page.clock.runFor(3500);
  await expect(game.seat("yellow")).toContainText("0:07");
  await setHidden(true);
  await page.clock.runFor(60_000);
  await setHidden(false);
  await page.clock.runFor(2000);
  await expect(game.spoken).toHaveText("<b>Papa</b>, plus que 5 secondes.");
  await page.clock.runFor(5000);
  await expect(game.statusLine).toHaveText("Léa N gagne !");
  await expect(page.locator(".ending")).toContainText("Temps écoulé");
  await expect(game.score("red")).toHaveText("1");
});

test("a double tap plays one disc, a drag drops where it lifts, and sliding off cancels", async ({ game, page }) => {
  await game.open("?pos=&vs=human");
  const touch = await finger(page);
  const [two, four, six] = await Promise.all([2, 4, 6].map((column) => centre(game.column(column))));
  await touch(0, four);
  await touch(120, four);
  await touch(500, four);
  await touch(500, two, four, six);
  await touch(500, two, four, { x: four.x, y: 20 });
  await touch(500, two);
  await game.expectDiscs("4462");
});

test("when moves are confirmed, a column takes two presses, and a double tap is one", async ({ game, page }) => {
  await game.open("?pos=&vs=human");
  await game.openMore();
  await page.getByLabel("Confirmer chaque coup").tap();
  await game.button("Fermer").tap();
  const touch = await finger(page);
  const [two, four] = await Promise.all([2, 4].map((column) => centre(game.column(column))));
  await touch(1000, two);
  await touch(500, four);
  await touch(120, four);
  await expect(game.statusLine).toHaveText("Colonne 4 ? Appuyez encore.");
  await game.expectDiscs("");
  await touch(500, four);
  await game.expectDiscs("4");
});

test("a double tap that opens or closes a sheet does nothing more", async ({ game, page }) => {
  await game.open("?pos=44&vs=hard");
  const touch = await finger(page);
  const players = await centre(game.seat("red"));
  await touch(0, players);
  await expect(page.getByRole("dialog")).toBeVisible();
  await touch(150, players);
  await expect(game.radio("Contre l’ordinateur")).toBeChecked();
  await game.closeSheet();

  await game.button("Plus").tap();
  await expect(page.getByLabel("Raccourcis clavier")).toBeHidden();
  const close = await centre(game.button("Fermer"));
  await touch(5000, close);
  await expect(page.getByRole("dialog")).toBeHidden();
  await touch(150, close);
  await game.expectDiscs("44");
});

test("the ending draws the four, celebrates unless motion is reduced, and ignores a stray tap", async ({
  game,
  page,
}) => {
  await game.open("?pos=1223343447&vs=human");
  await game.column(4).tap();
  await game.column(4).tap();
  await expect(page.locator(".confetti i").first()).toHaveCSS("animation-name", "confetti");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".confetti i").first()).not.toBeInViewport();
  await game.expectDiscs("12233434474");

  const discs = page.locator("[data-winning]");
  const [first, last, line] = await Promise.all(
    [discs.first(), discs.last(), page.locator(".winning-line")].map(centre),
  );
  expect(Math.hypot(line.x - (first.x + last.x) / 2, line.y - (first.y + last.y) / 2)).toBeLessThan(1);
  const [board, rematch] = await Promise.all(
    [page.locator(".board"), game.button("Revanche")].map((part) => part.boundingBox()),
  );
  expect(rematch?.y).toBeGreaterThan((board?.y ?? 0) + (board?.height ?? 0) + 40);
});
