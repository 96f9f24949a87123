import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { rankedColumns, speech } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { downloaded } from "./support/stored.ts";
import { expect, FOLDER, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 }, timezoneId: "Europe/Paris" });

const PROGRESS = `quatre:${FOLDER}:puzzles`;

function firstPuzzle(kind: string): string {
  const lines = readFileSync("crates/engine/data/puzzles.txt", "utf8").split("\n");
  return lines.find((line) => line.endsWith(` ${kind}`))?.split(" ")[0] ?? "";
}

/** The menu has links of the same names. */
const inView = (game: GamePage, name: string): Locator => game.page.locator("#view").getByRole("link", { name });

const heading = (game: GamePage): Locator => game.page.locator("#view h2[data-moves]");

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("Tab");
    expect(await target.evaluate((element) => element === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0] });
}

/** Plays the solver's moves with the digit keys, following the defence as it is read out. */
async function solve(game: GamePage): Promise<void> {
  let moves = (await heading(game).getAttribute("data-moves")) ?? "";
  for (;;) {
    const opponent = moves.length % 2 ? "Rouge" : "Jaune";
    moves += rankedColumns(moves)[0];
    await game.page.keyboard.press(moves.slice(-1));
    await expect(game.discs.nth(moves.length - 1)).toBeAttached();
    const reply = new RegExp(`${opponent} joue colonne (\\d)|Bravo`);
    await expect(game.spoken).toContainText(reply);
    const column = (await game.spoken.innerText()).match(reply)?.[1];
    if (!column) return;
    moves += column;
  }
}

test("solve a puzzle by keyboard alone, and find it solved later", async ({ game, page }) => {
  await game.open();
  await tabTo(page, game.link("Apprendre"));
  await page.keyboard.press("Enter");
  for (const link of [page.locator('a[href="#/puzzles/forced-sequence"]'), inView(game, "Jouer")]) {
    await tabTo(page, link);
    await game.expectAccessible();
    await page.keyboard.press("Enter");
  }
  await expect(game.spoken).toContainText(/joue et gagne en 3\scoups/);
  await expect(game.column(4)).toBeFocused();
  await solve(game);
  await expect(page.locator("[data-winning]").first()).toBeVisible();
  await game.expectAccessible();

  await tabTo(page, game.link("Suivant"));
  await page.keyboard.press("Enter");
  await game.reload();
  await expect(page.getByRole("heading", { name: /^Défi 2 sur/ })).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(game.link(/^Défi 1, réussi/)).toBeVisible();
});

for (const means of ["Indice", "Analyser"]) {
  test(`an answer seen through ${means} is warned of, and the puzzle counts again only the next day`, async ({
    game,
    page,
  }) => {
    const moves = firstPuzzle("under-threat defend 1");
    const [right, wrong] = rankedColumns(moves);
    await page.clock.setFixedTime("2026-06-01T12:00+02:00");
    await game.open(`#/puzzles/under-threat/${moves}`);
    await game.click(wrong);
    await expect(speech(game)).toContainText("aligner quatre pions juste au-dessus");
    await page.keyboard.press("h");
    await expect(speech(game)).toContainText("Un seul coup sauve");
    await game.button(means).click();
    await expect(page.getByRole("dialog")).toContainText("ne comptera pas aujourd’hui");
    await page.getByRole("dialog").getByRole("button").last().click();
    if (means === "Indice") await expect(speech(game)).toContainText(`colonne ${right}`);
    else await game.link("Retour au défi").click();
    await expect(page.locator("#view")).toContainText("ne compte plus aujourd’hui");

    for (const [day, solved] of [
      [1, 0],
      [2, 1],
    ]) {
      await page.clock.setFixedTime(`2026-06-0${day}T13:00+02:00`);
      await game.open(`#/puzzles/under-threat/${moves}`);
      await game.reload();
      await game.click(right);
      await expect(speech(game)).toContainText("Bravo");
      await game.link("Les cases piégées").click();
      await expect(inView(game, "Jouer")).toBeVisible();
      await expect(game.link(/, réussi/)).toHaveCount(solved);
    }
  });
}

test("the daily puzzle hides its theme, and is renewed on a page left open past midnight", async ({ game, page }) => {
  await page.clock.install({ time: "2026-06-01T23:50+02:00" });
  await game.open("#/puzzles/daily");
  const first = (await heading(game).getAttribute("data-moves")) ?? "";
  await expect(page.locator("#view a.icon-puzzle")).toHaveCount(0);
  await page.clock.fastForward("15:00");
  await expect(heading(game)).not.toHaveAttribute("data-moves", first);
  await solve(game);
  await expect(page.locator("#view a.icon-puzzle")).toBeVisible();
});

test("the daily puzzle changes at the player's midnight, and a missed day ends the streak", async ({ game, page }) => {
  const visit = async (time: string): Promise<void> => {
    await page.clock.setFixedTime(`2026-06-${time}+02:00`);
    await game.open("#/puzzles");
    await game.reload();
  };
  for (const [time, streak] of [
    ["01T23:59", "1 jour"],
    ["02T00:01", "2 jours"],
  ]) {
    await visit(time);
    await game.link("Relever le défi").click();
    await solve(game);
    await game.link("Suivant").click();
    await expect(page.locator(".daily")).toContainText(`Réussi ! Série : ${streak}.`);
  }
  await visit("04T12:00");
  await expect(page.locator(".daily")).toContainText("Un nouveau défi chaque jour.");
});

test("the daily puzzle counts when it is solved from its theme's list", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00+02:00");
  await game.open("#/puzzles/daily");
  const moves = await heading(game).getAttribute("data-moves");
  const lines = readFileSync("crates/engine/data/puzzles.txt", "utf8").split("\n");
  const theme = lines.find((line) => line.startsWith(`${moves} `))?.split(" ")[1];
  await game.open(`#/puzzles/${theme}`);
  await page.locator(`.tiles a[href$="/${moves}"]`).click();
  await solve(game);
  await game.open("#/puzzles");
  await expect(page.locator(".daily")).toContainText("Série : 1 jour.");
  await expect(game.link("Le refaire")).toBeVisible();
});

for (const lesson of ["stacked-threats", "follow-up", "good-threat", "spoil", "yellow-opening"]) {
  test(`the lesson ${lesson} leads to puzzles of its own, which count`, async ({ game, page }) => {
    await game.open(`#/learn/${lesson}`);
    await game.link("Défis sur ce thème").click();
    await expect(page.locator(".tiles a")).toHaveCount(12);
    await inView(game, "Jouer").click();
    await solve(game);
    await page.goBack();
    await expect(game.link(/^Défi 1, réussi/)).toBeVisible();
  });
}

test("progress stored by version 1 still opens", async ({ game, page }) => {
  const sample = readFileSync("tests/fixtures/puzzles-v1.json", "utf8");
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [PROGRESS, sample]);
  await page.clock.setFixedTime("2026-06-02T12:00+02:00");
  await game.open("#/puzzles");
  await expect(page.locator(".daily")).toContainText("Série : 2 jours.");
  // Its puzzle may have left the collection since: it is kept all the same.
  await game.link("Parties").click();
  expect(await downloaded(page, "Exporter")).toContain(`puzzle:${JSON.parse(sample).data.solved[0]}`);
});

test("each theme has puzzles, and a stale link leads to its theme", async ({ game }) => {
  for (const path of ["centre", "double-threat", "under-threat", "zugzwang", "open-two/1234"]) {
    await game.open(`#/puzzles/${path}`);
    await expect(inView(game, "Jouer")).toHaveAttribute("href", new RegExp(`^#/puzzles/${path.split("/")[0]}/\\d+$`));
  }
});

test("a mixed run hides its themes, counts a reloaded miss, and ends at the third", async ({ game, page }) => {
  await game.open("#/puzzles");
  await page.locator("#view").getByRole("link", { name: "Jouer" }).click();
  const heading = page.getByRole("heading", { name: "Défis mélangés", exact: true });
  await game.click(rankedColumns((await heading.getAttribute("data-moves")) ?? "")[0]);
  await game.button("Suivant").click();
  await game.button("Voir la réponse").click();
  await game.reload();
  await expect(page.locator(".distance")).toContainText(/1 réussi · erreurs.: 1 sur 3/);
  await game.expectAccessible();
  for (const misses of [1, 2]) {
    await expect(page.locator(".distance")).toContainText(`${misses} sur 3`);
    await game.button("Passer").press("Enter");
  }
  await expect(page.locator("#view")).toContainText(/Série terminée.: 1.défi réussi\. Votre record.: 1\./);
});
