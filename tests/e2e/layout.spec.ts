// Every view, in French and a wide font, on the smallest screens and with large text.
import type { GamePage } from "./support/game-page.ts";
import { expectTidy, setTextSize, useWideFont } from "./support/layout.ts";
import { expect, test } from "./support/test.ts";
import { showView, VIEWS } from "./support/views.ts";

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => useWideFont(page));

/** Goes through the states of the play screen, calling `look` at each. */
async function walkPlayScreen(game: GamePage, look: (state: string) => Promise<void>): Promise<void> {
  const { page } = game;
  await game.open("?pos=121212&vs=hard");
  await game.button("Indice").click();
  await expect(page.locator(".hint")).toContainText("Appuyez encore");
  await look("a hint");
  await game.click("1");
  await look("a win against the computer");
  await game.openMore();
  await look("the sheet Plus");
  await game.closeSheet();
  await game.openPlayers();
  await look("the choice of opponent");
  await game.radio("Ordi contre ordi").check();
  await look("the choice of two computers");
  await game.radio("À deux joueurs").check();
  await page.getByLabel("Nom du joueur 1").fill("Marie-Emmanuelle");
  await page.getByLabel("Nom du joueur 2").fill("W".repeat(20));
  await game.check("2", "5 min par partie");
  await page.getByRole("group", { name: "Aide du joueur 1" }).getByLabel("5 bouées").check();
  await look("the choices for two");
  await game.applyPlayers();
  await game.click("1212121");
  await look("a win between two");
  await game.button("Revanche").click();
  await expect(page.locator(".swap")).toHaveCount(1);
  await look("a change of colours");
  await game.click("44");
  await game.choose("Ordi contre ordi");
  await game.button("Pause").click();
  await look("a watched game, and a notice");
  await game.open("?pos=4x4p:1122434322143143&vs=human");
  await look("a full board of PopOut");
  await game.open("?pos=9x8c5p:55&vs=easy");
  await look("the largest board");
  await game.openPlayers();
  await look("the choice of rules");
  await game.closeSheet();
}

for (const [width, height, text] of [
  [320, 568, 100],
  [320, 568, 200],
  [640, 360, 100],
  [640, 360, 200],
  [1100, 850, 100],
  [1280, 720, 200],
]) {
  test(`nothing overlaps, is cut or scrolls sideways at ${width}×${height}, text at ${text}%`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await setTextSize(page, text);
    await walkPlayScreen(game, (state) => expectTidy(page, state));
    await expect(page.locator("html")).toHaveCSS("font-size", `${(16 * text) / 100}px`);
    for (const view of VIEWS) {
      await showView(page, view);
      await expectTidy(page, view);
    }
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [375, 553],
  [640, 360],
  [1366, 768],
]) {
  test(`the game fits at ${width}×${height}, where it was first painted`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/app_bg.wasm", (route) => held.then(() => route.continue()));
    await page.goto("./?pos=121212", { waitUntil: "domcontentloaded" });
    await page.evaluate("wideFont");
    const board = page.locator(".board");
    const painted = await board.boundingBox();
    release();
    await game.ready();
    // The fourth, which shares the game, comes with a chunk of its own.
    await expect(page.locator(".controls > .button")).toHaveCount(4);
    const controls = await page.locator(".controls > .button").first().boundingBox();

    await game.button("Indice").click();
    await expect(page.locator(".hint")).toContainText("Appuyez encore");
    await expect(page.locator(".hint")).toBeInViewport({ ratio: 1 });
    await game.click("1");
    const parts = [
      board,
      game.statusLine,
      game.seat("red"),
      game.seat("yellow"),
      game.score("red"),
      game.button("Revanche"),
    ];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await board.boundingBox()).toEqual(painted);
    expect(await page.locator(".controls > .button").first().boundingBox()).toEqual(controls);
    await game.expectAccessible();
  });
}
