// The first chunk plays whole games, and any other may be late or never come.
import type { Page } from "@playwright/test";
import type { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

const LATER_CHUNKS = /(split|chunk)_\w+\.wasm/;
const LOSS = "445655325445523232";

/** Opens `address` with the program held back, presses `columns` of the painted board, then lets it come. */
async function pressEarly(page: Page, address: string, columns: number[]): Promise<void> {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/app_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(`./${address}`, { waitUntil: "domcontentloaded" });
  const board = page.locator("#placeholder .board");
  const { width } = (await board.boundingBox()) ?? { width: 0 };
  for (const column of columns) await board.click({ position: { x: (width * (column - 0.35)) / 7.3, y: 120 } });
  await expect(board.locator(".disc")).toHaveCount(1);
  release();
}

for (const column of [1, 4, 7]) {
  test(`a press on column ${column} of the painted board is kept, once, and answered`, async ({ game, page }) => {
    await pressEarly(page, "", [column, 2]);
    await expect(game.discs).toHaveCount(2);
    expect(await game.moves()).toMatch(new RegExp(`^${column}`));
  });
}

test("an early press is not played blind on a board that turns out to hold discs", async ({ game, page }) => {
  await pressEarly(page, "?pos=44&vs=human", [3]);
  await expect(game.statusLine).toHaveText(/Colonne 3.*Appuyez encore/);
  await game.expectDiscs("44");
  await game.click("3");
  await game.expectDiscs("443");
});

test("with every other chunk stalled, games are played, counted and kept", async ({ game, page, host }) => {
  host.stall = /split_\w+\.wasm/;
  await game.open("?pos=121212&vs=human");
  await game.click("1");
  await page.keyboard.press("n");
  await game.reload();
  await expect(game.score("red")).toHaveText("1");
  await game.open("?pos=&vs=hard");
  await game.playOut();
  await game.button("Nouvelle partie").click();
  await game.reload();
  await expect(game.score("yellow")).toHaveText("1");
});

test.describe("when a download fails", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  const visit = (address: string) => (game: GamePage) => game.page.evaluate((to) => location.assign(to), address);
  const needs: [string, (game: GamePage) => Promise<unknown>, string][] = [
    ["the sheet of players", (game) => game.seat("red").click(), "dialog[open] input[name=mode]"],
    ["the sheet of settings", (game) => game.button("Plus").click(), "dialog[open] .menu"],
    ["a hint", (game) => game.button("Indice").click(), ".hint:has-text('Appuyez encore')"],
    ["Parfait", (game) => visit("#/play/-/perfect")(game).then(() => game.click("4")), "[data-moves='44']"],
    ["a review", visit(`#/review/${LOSS}/red`), ".story[data-complete]"],
    ["the analysis", visit("#/analysis"), ".analysis"],
    ["Learn", visit("#/learn"), ".learn"],
    ["the puzzles", visit("#/puzzles"), ".daily"],
    ["the history", visit("#/history"), "h3:has-text('Parties terminées')"],
    ["the Apprentice's page", visit("#/apprentice"), ".apprentice"],
    ["the help", visit("#/help"), ".help"],
  ];

  for (const [name, need, shown] of needs) {
    test(`${name} says so in its place, and can be tried again`, async ({ game, page, host }) => {
      host.cut = LATER_CHUNKS;
      await game.open();
      await need(game);
      await expect(page.locator("main, dialog").getByText("Vérifiez votre connexion").first()).toBeInViewport();
      host.cut = undefined;
      await game.button("Réessayer").click();
      await expect(page.locator(shown).first()).toBeVisible();
    });
  }

  test("the Apprentice's page offers to start its worker again", async ({ game, page, host }) => {
    host.cut = /apprentice_bg/;
    await game.open("#/apprentice");
    await expect(page.getByRole("alert").filter({ hasText: "réessayez" })).toBeVisible();
    host.cut = undefined;
    await game.button("Réessayer").click();
    await expect(page.locator("[data-figure=games]")).toHaveText("0");
  });

  const coached = ["#/analysis/44", `#/review/${LOSS}/red`, `#/review/${LOSS}/red/retry/14`, "#/learn/four/1"];
  for (const address of coached) {
    test(`at ${address}, a coach that is down is not said to be thinking`, async ({ game, page, host }) => {
      host.cut = /solver_bg/;
      await game.open(address);
      if (address.includes("learn")) await game.click("1");
      await expect(page.locator(".coach-down")).toBeVisible();
      await expect(page.locator("#view")).not.toContainText("réfléchit");
    });
  }
});
