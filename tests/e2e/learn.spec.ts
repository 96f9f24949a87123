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

test("a newcomer is led through the first lesson, which can be played again, and on along the path", async ({
  game,
}) => {
  await game.open("#/learn");
  await expect(nextStep(game)).toContainText("La colonne du milieu");
  await game.expectAccessible();
  await game.link("Continuer").click();
  await game.link("Commencer").click();
  for (const [index, column] of [..."4444"].entries()) {
    await expect(game.page.getByRole("heading", { name: `(${index + 1}/5)` })).toBeVisible();
    await game.click(column);
    await game.link("Suivant").click();
  }
  await expect(speech(game)).toContainText("Battez Poussin");
  await game.expectAccessible();
  await spar(game, "4443", "leçon terminée");
  await game.link("Apprendre").click();
  await expect(game.link(/, étape réussie$/)).toHaveCount(1);
  await game.reload();
  await expect(nextStep(game)).toContainText("Leçon 2");
  await game.open("#/learn/red-opening/5");
  await expect(game.discs).toHaveCount(4);
});

test("the placement skips the lessons whose idea was shown, and stops at the first miss", async ({ game, page }) => {
  await game.open("#/learn");
  await game.link("Je sais déjà jouer").click();
  await game.click(rankedColumns("436457355446")[0]);
  await game.button("Suivant").click();
  await expect(page.getByRole("heading", { name: "(2/6)" })).toBeVisible();
  await game.click("7");
  await expect(speech(game)).toHaveAttribute("data-tone", "bad");
  await game.click(rankedColumns("334")[0]);
  await game.button("M’arrêter là").click();
  await game.link("Revenir au parcours").click();
  await expect(nextStep(game)).toContainText("Leçon 4");
  await expect(game.link(/, étape sautée$/)).toHaveCount(4);
});

test("a lesson answers a wrong move with what it allows", async ({ game }) => {
  await game.open("#/learn/open-two/2");
  await game.click("1");
  await expect(speech(game)).toContainText(/Rouge .*trois pions/);
  await expect(marked(game, "line")).toHaveCount(5);
});

test("a lost game leads to its mistake, which comes back mirrored the next day", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00+02:00");
  // Red leaves Yellow's three unblocked.
  await game.open("?pos=172767&vs=7");
  await game.move(4);
  await game.link("Apprendre").click();
  await expect(nextStep(game)).toContainText(/1\sposition à revoir/);
  await game.link("Continuer").click();
  await expect(speech(game)).toContainText(/Vous aviez joué colonne 4\. Ce coup laisse Jaune .*quatre/);
  await expect(marked(game, "danger")).toHaveCount(1);
  await game.click("7");
  await game.link("Suivant").click();
  await expect(page.locator("#view")).toContainText("C’est tout pour aujourd’hui");

  await page.clock.setFixedTime("2026-06-02T12:00+02:00");
  await game.reload();
  await expect(game.column(1)).toHaveAccessibleName(/jaune, jaune, jaune/);
  await game.click("1");
  await expect(speech(game)).toContainText("Bravo");
});

test("a drill is judged by its own idea", async ({ game }) => {
  const goes = [
    ["four/1", "5", /ne fait pas quatre en ligne/],
    ["block/1", "7", /Bravo.*bloque la menace/],
    ["yellow-opening/1", "4", /Bravo/],
    ["yellow-opening/2", "4", /Bravo/],
    ["yellow-opening/2", "3", /Presque.*au milieu/],
    ["red-opening/1", "1", /le plus de lignes/],
    ["follow-up/1", "1", /Bravo.*même colonne/],
  ] as const;
  for (const [drill, column, verdict] of goes) {
    await game.open(`#/learn/${drill}`);
    await game.reload();
    await game.click(column);
    await expect(speech(game)).toContainText(verdict);
    await expect(speech(game)).not.toContainText(/gagne aussi|gagner en|victoire en/);
  }
});

test("a drill's hint and answer follow its rule", async ({ game }) => {
  await game.open("#/learn/yellow-opening/2");
  await game.button("Indice").click();
  await expect(speech(game)).toContainText("Sinon, jouez au milieu");
  await game.button("Indice").click();
  await expect(speech(game)).toContainText("Jouez colonne 4");
  await expect(marked(game, "target")).toHaveCount(1);
});

test("odd and even rows are played out until someone has to give way", async ({ game }) => {
  await game.open("#/learn/rows");
  await game.expectAccessible();
  for (const [winner, loser, row] of [
    ["Rouge", "Jaune", 3],
    ["Jaune", "Rouge", 2],
  ]) {
    await expect(speech(game)).toContainText(`${winner} a une menace en rangée ${row}`);
    const start = await game.discs.count();
    await game.button("Suivant").press("Enter");
    await expect(speech(game)).toContainText(/Encore \d+/);
    const left = Number((await speech(game).innerText()).match(/Encore (\d+)/)?.[1]);
    for (let disc = 1; disc <= left; disc++) {
      await game.button("Suivant").press("Enter");
      await expect(game.discs).toHaveCount(start + 1 + disc);
    }
    await expect(game.spoken).toContainText(`C’est à ${loser}, qui ne peut pas passer`);
    for (const _ of [1, 2]) await game.button("Suivant").press("Enter");
    await expect(game.spoken).toContainText(`${winner} gagne en rangée ${row}`);
    await game.button("Suivant").press("Enter");
  }
  await game.link("Commencer").click();
  await expect(speech(game)).toContainText("joue et gagne");
});

test("a half-done lesson resumes, and a reload keeps its finale", async ({ game, page }) => {
  await game.open("#/learn/red-opening/3");
  await expect(page.getByRole("heading", { name: "(3/5)" })).toBeVisible();
  await game.link("Apprendre").click();
  await game.reload();
  await expect(game.link(/^Leçon 1\s/)).toHaveAttribute("href", "#/learn/red-opening/3");
  await expect(game.link("Continuer")).toHaveAttribute("href", "#/learn/red-opening/3");
  await game.open("#/learn/red-opening");
  await game.link("Reprendre").click();
  for (const step of [4, 5]) {
    await game.link("Passer").press("Enter");
    await expect(page.getByRole("heading", { name: `(${step}/5)` })).toBeVisible();
  }
  await game.click("4");
  await expect(game.discs).toHaveCount(6);
  await game.reload();
  await expect(game.discs).toHaveCount(6);
});

test("the path names a weakness, and the queue keeps its place through a lesson and Back", async ({ game, page }) => {
  // Twice, Red leaves Yellow's three unblocked.
  for (const moves of ["172767", "616131"]) {
    await game.open(`?pos=${moves}&vs=7`);
    await game.move(4);
  }
  await game.link("Apprendre").click();
  await expect(nextStep(game)).toContainText(/2\spositions à revoir/);
  await expect(page.locator(".weakness")).toContainText("2 de vos 2 dernières parties sur une menace non bloquée");
  await expect(game.link("M’exercer là-dessus")).toHaveAttribute("href", /^#\/puzzles\/four\/\d+$/);
  await game.link("Continuer").click();
  for (const number of [1, 2]) {
    const heading = page.getByRole("heading", { name: `À revoir (${number}/2)` });
    await expect(speech(game)).toContainText("Vous aviez joué colonne 4");
    await game.click("5");
    await expect(speech(game)).toContainText("Ce n’est pas ça");
    await game.link("Voir la leçon").click();
    await expect(game.link("Commencer")).toBeVisible();
    await page.goBack();
    await expect(heading).toBeVisible();
    await game.reload();
    await expect(heading).toBeVisible();
    await game.link("Passer").click();
    await expect(heading).toBeHidden();
  }
  await expect(page.locator("#view")).toContainText("C’est tout pour aujourd’hui");
});

test("the help leads to the review, practice, the puzzles, the analysis and the people", async ({ game, page }) => {
  await game.open("#/help");
  for (const [name, href] of [
    ["Bilan", "#/history"],
    ["S’entraîner", "#/learn/practice/red-9"],
    ["Défis", "#/puzzles"],
    ["Analyser", "#/analysis"],
    ["Les joueurs", "#/people"],
  ]) {
    await expect(page.locator(".help").getByRole("link", { name })).toHaveAttribute("href", href);
  }
});
