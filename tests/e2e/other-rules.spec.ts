import { marked, reviewed, speech } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { test as liveTest } from "./support/live.ts";
import { downloaded, importBackup } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

const pop = (game: GamePage, column: number) => game.button(new RegExp(`^Éjecter votre pion de la colonne ${column}`));
const expectMoves = (game: GamePage, moves: string) => expect.poll(() => game.moves()).toBe(moves);

test("a named board is played against the computer, with a hint and an undo, and classic play comes back", async ({
  game,
  page,
}) => {
  await game.open();
  await game.openPlayers();
  await expect(page.getByRole("radio", { name: /PopOut/ })).toBeHidden();
  await game.closeSheet();
  await game.chooseBoard("Géante");
  await expect(page.getByText(/ne connaissent que le jeu classique/)).toBeVisible();
  await expect(page.locator(".opponents label:visible")).toHaveText([
    "Poussin",
    "Lapin",
    "Facile",
    "Moyen",
    "Difficile",
    "Dragon",
  ]);
  await game.expectAccessible();
  await game.radio("Difficile").check();
  await game.applyPlayers();
  await expect(game.column(9)).toHaveAccessibleName("Colonne 9, 7 places libres");
  for (const part of [game.column(9), game.button("Indice")]) await expect(part).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("9");
  await expect(game.discs).toHaveCount(2);
  await game.reload();
  await expect.poll(() => game.moves()).toMatch(/^9x7:9\d$/);
  await page.keyboard.type("hh");
  await expect(game.spoken).toContainText(/Jouez colonne \d\. Ce n’est qu’une estimation/);
  await expect(marked(game, "target")).toHaveCount(1);
  await game.expectAccessible();
  await game.button("Annuler le coup").click();
  await expectMoves(game, "9x7:");

  await game.chooseBoard("Classique");
  await expect(game.radio("À mon niveau")).toBeChecked();
  await game.applyPlayers();
  await expect(game.seat("yellow")).toContainText("Poussin");
  await expect(page.locator("button.column")).toHaveCount(7);
});

test("custom rules stay in range, and a link out of range names the limit", async ({ game, page }) => {
  await game.open("?pos=10x7:4");
  await expect(page.locator("main").getByRole("alert")).toContainText("de 4 à 9 colonnes");
  await game.chooseBoard("Cinq en ligne");
  await page.getByText("Sur mesure").click();
  await page.locator(".sizes select").last().selectOption("4");
  await page.locator(".sizes select").first().selectOption("4");
  await page.getByRole("checkbox", { name: /PopOut/ }).check();
  await game.applyPlayers();
  await expectMoves(game, "4x4p:");
});

test("a pop has its own control, is told, undone, and can lose the game", async ({ game, page }) => {
  await game.open("?pos=7x6p:&vs=human");
  await game.click("11727364");
  await expect(pop(game, 2)).toBeDisabled();
  await expect(pop(game, 7)).toBeInViewport({ ratio: 1 });
  await game.expectAccessible();
  await pop(game, 7).dblclick();
  await expect(game.spoken).toContainText("Rouge éjecte son pion de la colonne 7");
  await expect(game.column(7)).toHaveAccessibleName(/haut : rouge$/);
  await game.button("Annuler le coup").click();
  await expectMoves(game, "7x6p:11727364");
  await pop(game, 1).press("Enter");
  await expect(page.locator('[data-winning][data-player="yellow"]')).toHaveCount(4);
  await expect(page.locator(".ending")).toContainText("a aligné les pions de l’autre joueur");
  await expect(game.score("yellow")).toHaveText("1");
});

test("on a full board the mover may call a draw, and a third repetition is one", async ({ game, page }) => {
  await game.open("?pos=4x4p:1122434322143143&vs=human");
  await game.button("Déclarer match nul").click();
  await expect(game.score("draws")).toHaveText("1");
  await game.open("?pos=7x6p:12p1p212p1&vs=human");
  await pop(game, 2).click();
  await expect(page.locator(".ending")).toContainText("revenue trois fois");
});

test("a series with a clock goes on under other rules", async ({ game, page }) => {
  await game.open();
  await game.chooseBoard("Petite");
  await game.radio("À deux joueurs").check();
  await game.check("2 min par partie");
  await game.applyPlayers();
  await expect(page.locator("[data-clock]")).toHaveCount(2);
  await game.click("1212121");
  await game.button("Revanche").click();
  await expectMoves(game, "5x4:");
  await expect(page.locator("[data-series]")).toHaveText(["1", "0"]);
});

test("a record is kept for its rules, and leaves the level alone", async ({ game, page }) => {
  await game.open("?pos=5x4:&vs=easy");
  while (!(await game.statusLine.innerText()).includes("Bravo")) {
    if (await game.isOver()) await game.button("Nouvelle partie").click();
    await game.playOut((moves) => [..."32415"].find((digit) => moves.slice(4).split(digit).length <= 4) ?? "");
  }
  await expect(game.score("fastest")).toHaveText(/\d/);
  await expect(page.locator(".ending")).not.toContainText("iveau");
  await game.open("?pos=&vs=easy");
  await expect(game.score("fastest")).toHaveText("–");
  await game.link("Parties").click();
  await expect(page.locator(".resets")).toContainText(/Facile.*\(5\s×\s4\)/);
});

test("games under other rules travel in a backup, and stand where an older release does not look", async ({
  game,
  page,
}) => {
  await game.open("?pos=8x7:&vs=human");
  await game.click("8181818");
  await game.button("Nouvelle partie").click();
  await game.click("88");
  await game.link("Parties").click();
  await expect(page.locator(".games a")).toContainText([/8\s×\s7/, /8\s×\s7/]);
  const file = await downloaded(page, "Exporter");
  const { unfinished, journal } = JSON.parse(file);
  expect(unfinished).toHaveLength(1);
  expect(journal.filter(({ id }: { id: string }) => id.startsWith("game:"))).toEqual([]);
  const classic = () =>
    Object.entries(localStorage).filter(([key, text]) => key.includes(":round:") && text.includes("8x7"));
  expect(await page.evaluate(classic)).toEqual([]);

  await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes("round:"))
      .forEach((key) => void localStorage.removeItem(key)),
  );
  await importBackup(page, file);
  await expect(page.locator("[data-games]")).toHaveText("1");
  await page.locator(".unfinished a").click();
  await expectMoves(game, "8x7:88");
});

test("a review names the tactic, and the analysis keeps its variations and tells what is proved", async ({
  game,
  page,
}) => {
  await game.open("#/review/8x7:4455673/yellow");
  await reviewed(game);
  await expect(page.locator(".headline")).toContainText("deux pions sur une ligne, avec de la place");
  await expect(speech(game)).toBeInViewport({ ratio: 1 });
  await game.button("Suivant").click();
  await expect(game.column(5).locator('[data-marks~="danger"]')).toHaveCount(1);
  await game.expectAccessible();
  await game.link("Voir tous les coups").click();
  await expect(game.column(5)).toHaveAccessibleName(/perd en 2 coups$/);
  await expect(game.column(3)).toHaveAccessibleName(/Rien n’est prouvé$/);
  await game.click("1");
  await game.reload();
  await expect(speech(game)).toContainText("Vous pouvez gagner");
  await game.expectAccessible();
  await game.button("Début de la partie").click();
  await game.button(/^Au coup 4.: 1$/).click();
  await expect(game.discs).toHaveCount(4);

  await game.button("Ouvrir").click();
  await page.getByLabel("Collez un lien").fill("7x6p:44p4");
  await expect(page.locator(".pasted-preview")).toContainText("PopOut");
  await page.getByRole("dialog").getByRole("button", { name: "Analyser" }).click();
  await expect(game.column(4)).toHaveAccessibleName(/haut : jaune/);
  await expect(pop(game, 4).locator('.disc[data-player="red"]')).toBeVisible();
  await game.button("Ouvrir").click();
  await page.getByText("Mes analyses précédentes").click();
  await game.button(/^8\s×\s7.*1\svariante$/).click();
  await page.getByText("Continuer d’ici contre").click();
  await game.link("Difficile").click();
  await expect(game.seat("yellow")).toContainText("Difficile");
});

test("a position is set up on another board, and its grid reads back with its rules", async ({ game, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#/analysis/9x7c5:");
  await game.button("Placer").click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("button", { name: "Colonne 9," }).click();
  await sheet.getByRole("button", { name: "Analyser" }).click();
  await expect(page).toHaveURL(/#\/analysis\/r1-9x7c5:9$/);
  await game.button("Partager").click();
  await game.button("Copier la grille en texte").click();
  await expect(sheet).toContainText("C’est copié");
  await game.closeSheet();
  await game.button("Ouvrir").click();
  await page.getByLabel("Collez un lien").fill(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.locator(".pasted-preview")).toContainText(/9\s×\s7, cinq en ligne/);
});

test("on the smallest phone the pops have room, and stay under their columns", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [rules, last] of [
    ["7x6p", 7],
    ["9x8p", 9],
  ] as const) {
    await game.open(`?pos=${rules}:${last}1&vs=human`);
    const [column, button] = [await game.column(last).boundingBox(), await pop(game, last).boundingBox()];
    if (!column || !button) throw new Error("the board is not drawn");
    expect(Math.abs(button.x + button.width / 2 - column.x - column.width / 2)).toBeLessThan(2);
    expect(button.y - column.y - column.height).toBeGreaterThanOrEqual(8);
    expect(button.height).toBeGreaterThanOrEqual(44);
    await expect(pop(game, last)).toBeInViewport({ ratio: 1 });
  }
});

liveTest("PopOut is played live and by link", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await host.open();
  await host.chooseBoard("PopOut");
  await host.button("Inviter un ami").click();
  await guest.join(await host.page.locator("[data-invitation]").inputValue());
  await host.click("4");
  await expectMoves(guest, "7x6p:4");
  await guest.click("4");
  await pop(host, 4).click();
  await expectMoves(guest, "7x6p:44p4");
  await guest.button("Quitter").click();
  await expectMoves(guest, "");

  await guest.open("?pos=7x6p:44&vs=human&game=77");
  await pop(guest, 4).click();
  await expect(guest.button("Envoyer votre coup")).toBeVisible();
  await guest.open("?pos=7x6p:44p4p4&vs=human&game=77");
  await expect(guest.statusLine).toHaveText(/Vous êtes Rouge/);
  await expectMoves(guest, "7x6p:44p4p4");
});
