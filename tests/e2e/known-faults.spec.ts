// The faults that four-in-a-row games are known for.
import type { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

const endings = [
  { name: "the first column", moves: "1212121", result: "Rouge gagne", ringed: 4, score: "red" },
  { name: "the last column", moves: "17271727", result: "Jaune gagne", ringed: 4, score: "yellow" },
  { name: "five in a row", moves: "112244553", result: "Rouge gagne", ringed: 5, score: "red" },
  { name: "crossing lines", moves: "3671243265566253354", result: "Rouge gagne", ringed: 7, score: "red" },
  {
    name: "the 42nd disc",
    moves: "776576753611146276251343632733124252515444",
    result: "Jaune gagne",
    ringed: 4,
    score: "yellow",
  },
  {
    name: "a full board",
    moves: "454226555264617654361367114437577221713323",
    result: "Match nul",
    ringed: 0,
    score: "draws",
  },
] as const;

for (const { name, moves, result, ringed, score } of endings) {
  test(`a game that ends on ${name}`, async ({ game, page }) => {
    await game.open(`?pos=${moves.slice(0, -1)}&vs=human`);
    await game.click(`${moves.at(-1)}4`);
    await expect(game.statusLine).toContainText(result);
    await expect(game.discs).toHaveCount(moves.length);
    await expect(page.locator("[data-winning]")).toHaveCount(ringed);
    await expect(game.score(score)).toHaveText("1");
  });
}

/** Opens the game with the page's clock stopped, so that the computer is still thinking. */
async function openWithClockStopped(game: GamePage): Promise<void> {
  await game.page.clock.install({ time: 0 });
  await game.open();
  await game.page.clock.pauseAt(600_000);
}

const interruptions: Record<string, (game: GamePage) => Promise<void>> = {
  "a new game": (game) => game.button("Nouvelle partie").click(),
  undo: (game) => game.button("Annuler le coup").click(),
  "a change of mode": (game) => game.choose("À deux joueurs"),
};

for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`no stale move lands after ${name}`, async ({ game, page }) => {
    await openWithClockStopped(game);
    await game.click("4");
    await expect(game.statusLine).toHaveText("Poussin réfléchit");
    await expect(game.spoken).toHaveText("Rouge joue colonne 4, rangée 1.");
    await interrupt(game);
    await page.clock.runFor(5000);
    await expect(game.discs).toHaveCount(0);
  });
}

test("clicks and keys during the computer's turn play nothing", async ({ game, page }) => {
  await openWithClockStopped(game);
  await game.column(4).dblclick();
  await game.click("1");
  await page.keyboard.press("2");
  await game.expectDiscs("4");
  await page.clock.resume();
  await expect(game.discs).toHaveCount(2);
});

test("between two players, a double click or a held key plays one disc", async ({ game, page }) => {
  await game.open("?pos=&vs=human");
  await game.column(4).dblclick();
  for (const key of ["Enter", "Space", "1"]) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await game.click("77");
  await game.expectDiscs("444177");
});

test("a full column says so, and keeps the focus", async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.open("?pos=44444&vs=human");
  await page.clock.pauseAt(600_000);
  await game.click("44");
  await expect(game.statusLine).toHaveText("La colonne 4 est pleine.");
  await expect(game.spoken).toHaveText("La colonne 4 est pleine.");
  await expect(game.column(4)).toBeFocused();
  await page.clock.resume();
  await expect(game.statusLine).toHaveText("À Rouge de jouer");
});

test("quick deliberate clicks on one column all count, though the mouse calls them a multiple click", async ({
  game,
}) => {
  await game.open("?pos=&vs=human");
  await game.column(4).evaluate((column) => {
    for (const detail of [1, 2, 3, 4]) {
      const click = new MouseEvent("click", { detail, bubbles: true });
      column.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: 280 * detail }));
    }
  });
  await game.expectDiscs("4444");
});
