// The first screen, and a game for two that starts from it.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { RED_WINS, sitDown } from "./support/family.ts";
import { DIST } from "./support/server.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 390, height: 720 } });

test("one press starts a game for two, with one score, and each mode keeps its game", async ({ game, page }) => {
  await game.open();
  for (const part of [game.radio("À deux joueurs"), game.score("red"), game.score("fastest")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(game.button("Partager")).toHaveCount(0);
  await game.move(4);
  const alone = await game.moves();
  await game.radio("À deux joueurs").click();
  await game.click(RED_WINS);
  await game.button("Revanche").click();
  await expect(page.getByText("On échange les couleurs")).toBeVisible();
  await expect(page.locator("[data-series]")).toHaveText(["1", "0"]);
  await expect(page.locator(".duel")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".duel [data-won]")).toHaveCount(1);
  await expect(game.score("red")).toBeHidden();
  await page.getByText("Par couleur", { exact: true }).click();
  await expect(game.score("red")).toBeVisible();
  await game.expectAccessible();

  await game.click("33");
  await game.radio("Contre l’ordinateur").click();
  await game.expectDiscs(alone);
  await game.reload();
  await game.radio("À deux joueurs").click();
  await game.expectDiscs("33");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("an animal marks its person's discs when the colours swap, and reacts to the end", async ({ game, page }) => {
  await sitDown(game);
  await game.openPlayers();
  await page
    .getByText(/^Animal\s:/)
    .first()
    .click();
  await page.getByRole("group", { name: "Animal du joueur 1" }).getByLabel("Tigre").check();
  await game.expectAccessible();
  await game.applyPlayers();
  await expect(page.locator(".play")).toHaveCSS("--red-animal", "7");
  await page.keyboard.type(RED_WINS);
  await expect(page.locator(".rivals .face").first()).toHaveAttribute("data-mood", "won");
  await expect(page.locator(".rivals .face").last()).toHaveAttribute("data-mood", "lost");
  await game.button("Revanche").click();
  await game.reload();
  await expect(page.locator(".play")).toHaveCSS("--yellow-animal", "7");
});

test("Back closes a sheet, and is not wasted once the sheet has been closed in another way", async ({ game, page }) => {
  await game.open("#/help");
  await game.link("Jouer").click();
  await game.openPlayers();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(game.seat("red")).toBeVisible();

  await game.openPlayers();
  await game.button("Fermer").click();
  await game.more("Les joueurs");
  await page.goBack();
  await expect(game.seat("red")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Comment jouer" })).toBeVisible();
});

test("face to face is one press away on a tablet, keeps a menu, and keeps the screen awake until the end", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.addInitScript(`window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { released: false, release: async () => void locks-- });`);
  const expectLocks = (count: number) => expect.poll(() => page.evaluate("locks")).toBe(count);
  await game.open();
  await game.radio("À deux joueurs").click();
  await expectLocks(0);
  await game.button("Face à face").click();
  await expect(game.seat("yellow")).toHaveCSS("rotate", "180deg");
  await expectLocks(1);
  await game.button("Couper le son").click();
  await game.click(RED_WINS);
  await expectLocks(0);
  await game.button("Revanche").click();
  await expectLocks(1);
  await game.button("Menu").click();
  await game.link("Parties").click();
  await expectLocks(0);
});

test("face to face on a phone, a second ending says in view why it does not count", async ({ game, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await game.open();
  await game.radio("À deux joueurs").click();
  await game.button("Face à face").click();
  await page.setViewportSize({ width: 360, height: 640 });
  await game.click("1212121");
  await game.button("Annuler le coup").click();
  await game.click("52");
  await expect(page.locator(".ending > p")).toContainText("première fin");
  for (const part of [page.locator(".ending > p"), game.button("Revanche")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("nothing is played while the audio device is suspended, nor when it starts", async ({ game, page }) => {
  await page.addInitScript(`window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (notes += 0.5);
    Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audioState ?? "suspended" });
    AudioContext.prototype.resume = async () => {};`);
  await game.open("?pos=&vs=human");
  await game.click("445");
  await game.expectAccessible();
  await page.evaluate("audioState = 'running'");
  await game.click("1");
  await expect.poll(() => page.evaluate("notes")).toBe(1);
});

test.describe("opened as a file", () => {
  test.use({ expectedErrors: /file:|CORS|ERR_FAILED/ });

  test("the page says that it needs a server", async ({ page }) => {
    await page.goto(pathToFileURL(resolve(DIST, "index.html")).href);
    await expect(page.getByRole("alert")).toContainText("il lui faut un serveur web", { useInnerText: true });
  });
});
