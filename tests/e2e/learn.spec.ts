import { marked, rankedColumns, speech } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 }, timezoneId: "Europe/Paris" });

const nextStep = (game: GamePage) => game.page.locator("#next-step");

/** Plays the solver's moves by keyboard from `moves`, following the replies as they are read out, until `end` is. */
async function spar(game: GamePage, moves: string, end: string): Promise<void> {
  const reply = new RegExp(`${moves.length % 2 ? "Rouge" : "Jaune"} joue colonne (\\d)|${end}`);
  for (;;) {
    moves += rankedColumns(moves)[0];
    await game.page.keyboard.press(moves.slice(-1));
    await expect(game.discs.nth(moves.length - 1)).toBeAttached();
    await expect(game.spoken).toContainText(reply);
    const column = (await game.spoken.innerText()).match(reply)?.[1];
    if (!column) return;
    moves += column;
  }
}

test("a newcomer is led through the first lesson, then to the daily puzzle", async ({ game }) => {
  await game.open("#/learn");
  await expect(nextStep(game)).toContainText("Aligner quatre pions");
  await game.expectAccessible();
  await game.link("C’est parti").click();
  await game.link("Commencer").click();
  for (const [index, column] of [..."222"].entries()) {
    await expect(game.page.getByRole("heading", { name: `(${index + 1}/4)` })).toBeVisible();
    await game.click(column);
    await game.link("Suivant").click();
  }
  await expect(speech(game)).toContainText("Battez Poussin");
  await game.expectAccessible();
  await spar(game, "4147", "leçon terminée");
  await game.link("Apprendre").click();
  await expect(game.link(/, terminée$/)).toHaveCount(1);
  await game.reload();
  await expect(nextStep(game)).toContainText("défi du jour");
});

test("a lesson answers a wrong move with what it allows", async ({ game }) => {
  await game.open("#/learn/open-two/2");
  await game.click("1");
  await expect(speech(game)).toContainText(/Rouge .*trois pions/);
  await expect(marked(game, "red-threat")).toHaveCount(2);
});

test("a lost game leads to its mistake, which comes back mirrored the next day", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00+02:00");
  // Red leaves Yellow's three unblocked.
  await game.open("?pos=172767&vs=7");
  await game.move(4);
  await game.link("Apprendre").click();
  await expect(nextStep(game)).toContainText(/Corrigez 1\serreur/);
  await expect(game.link("Voir les menaces")).toHaveAttribute("href", "#/learn/block");
  await game.link("C’est parti").click();
  await game.click("7");
  await game.link("Suivant").click();
  await expect(page.locator("#view")).toContainText("C’est tout pour aujourd’hui");

  await page.clock.setFixedTime("2026-06-02T12:00+02:00");
  await game.reload();
  await expect(game.column(1)).toHaveAccessibleName(/jaune, jaune, jaune/);
  await game.click("1");
  await expect(speech(game)).toContainText("Bravo");
});

test("the opening trainer starts where the player went wrong, and takes any move that keeps the result", async ({
  game,
}) => {
  await game.open();
  await game.choose("Difficile");
  await game.playOut();
  await game.open("#/learn/openings/red");
  await expect(game.page.getByText("vient d’une de vos parties")).toBeVisible();
  await game.click("1");
  await expect(speech(game)).toContainText("Essayez plutôt la colonne 4");
  await spar(game, "", "Début réussi");
  await game.button("Autre début").click();
  await expect(game.page.getByText("vient d’une de vos parties")).toBeHidden();

  await game.link("Débuts avec Jaune").click();
  await expect(game.discs).toHaveCount(1);
  await game.button("Indice").click();
  await expect(marked(game, "target")).toHaveCount(1);
});
