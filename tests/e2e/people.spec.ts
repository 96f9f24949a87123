// The people of one device, and whose the progress is.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { playSeries, RED_WINS, sitDown, YELLOW_WINS } from "./support/family.ts";
import { GamePage } from "./support/game-page.ts";
import { bestMove } from "./support/quatre.ts";
import { downloaded, frozen, importBackup, plant, visitBlankPage } from "./support/stored.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

const card = (page: Page, name: string) =>
  page.locator("[data-person]").filter({ has: page.getByRole("heading", { name }) });
const names = (page: Page) => page.locator("[data-person] h3");
const finished = (page: Page) => page.locator(".games:not(.unfinished) a");

async function rename(page: Page, from: string, to: string): Promise<void> {
  await card(page, from).getByRole("button", { name: "Renommer" }).press("Enter");
  await page.getByLabel("Prénom", { exact: true }).fill(to);
  await page.keyboard.press("Enter");
}

async function add(game: GamePage, name: string): Promise<void> {
  await game.page.getByLabel("Nouveau joueur").fill(name);
  await game.page.keyboard.press("Enter");
}

async function winAgainstEasy(game: GamePage): Promise<void> {
  await game.open("#/play/121212/easy");
  await game.move(1);
}

test("someone alone meets no people, and keeps everything on taking a name", async ({ game, page }) => {
  await winAgainstEasy(game);
  for (const view of ["Apprendre", "Parties"]) {
    await game.link(view).click();
    await expect(page.locator("#view .card:visible").first()).toBeVisible();
    await expect(page.locator(".person-switch")).toHaveCount(0);
  }
  await game.open("#/play/44/easy");
  await game.openPlayers();
  await page.getByLabel("Votre prénom").fill("Léa");
  await page.getByLabel("C’est mon prénom").check();
  await game.applyPlayers();
  await game.expectDiscs("44");
  await expect(game.seat("red")).toContainText("Léa");
  await game.link("Parties").click();
  await expect(finished(page)).toHaveCount(1);
  await game.open("#/people");
  await expect(names(page)).toHaveText(["Léa"]);
});

const row = (page: Page, text: string | RegExp) => page.locator(".games li").filter({ hasText: text });

async function merge(game: GamePage, from: string, into: string): Promise<void> {
  await card(game.page, from).getByRole("button", { name: "Options" }).click();
  await game.radio(into).check();
  await game.button("Les fusionner").click();
}

test("two people may share a name, and an undo names one change and undoes it once", async ({ game, page }) => {
  await sitDown(game);
  await playSeries(game, RED_WINS);
  await game.open("#/people");
  await add(game, "Tom");
  await rename(page, "Tom", "Max");
  await rename(page, "Léa", "Papa");
  await expect(names(page)).toHaveText(["Max", /^Papa \(.+\)$/, /^Papa \(.+\)$/]);
  expect(new Set(await names(page).allTextContents()).size).toBe(3);
  await game.expectAccessible();
  await game.link("Jouer").click();
  await expect(game.statusLine).toHaveText("À Papa (Rouge) de jouer");

  await game.open("#/people");
  await game.reload();
  await page.getByRole("button", { name: /^Annuler le changement de prénom \(/ }).dblclick();
  await expect(names(page)).toHaveText(["Léa", "Max", "Papa"]);
  await expect(game.button(/^Annuler/)).toHaveCount(0);
});

test("a merge is undone from the card, and a game played meanwhile stays with the name on its seat", async ({
  game,
  page,
}) => {
  await sitDown(game);
  await playSeries(game, YELLOW_WINS);
  await game.open("#/people");
  await add(game, "Lili");
  await merge(game, "Léa", "Lili");
  await expect(names(page)).toHaveText(["Lili", "Papa"]);
  await winAgainstEasy(game);
  await expect(game.seat("red")).toContainText("Lili");
  await game.open("#/people");
  await rename(page, "Papa", "Dad");
  await game.reload();
  await card(page, "Lili").getByRole("button", { name: "Annuler la fusion avec Léa" }).click();
  await game.link("Parties").click();
  await expect(finished(page)).toHaveText([/^Victoire Lili contre Facile/, /^Dad gagne Léa contre Dad/]);

  await row(page, "Lili contre Facile")
    .getByRole("button", { name: /^Donner à un autre joueur/ })
    .click();
  await page.getByRole("dialog").getByRole("radio", { name: "Dad" }).check();
  await game.expectAccessible();
  await game.button("Enregistrer").click();
  await game.reload();
  await expect(finished(page).first()).toHaveText(/^Victoire Dad contre Facile/);
  await expect(page.locator(".standings tbody tr")).toHaveText(["Dad200", "Léa001"]);
});

test("the history opens on everyone's games, and Back from a review keeps the filters and the place", async ({
  game,
  page,
}) => {
  await winAgainstEasy(game);
  await game.choose("À deux joueurs");
  await game.openPlayers();
  await page.getByLabel("Nom du joueur 1").fill("Léa");
  await page.getByLabel("Nom du joueur 2").fill("Tom");
  await game.applyPlayers();
  await playSeries(game, ...Array(6).fill([RED_WINS, YELLOW_WINS]).flat());
  await game.link("Parties").click();
  await expect(page.locator(".standings tbody tr")).toHaveText(["Léa1200", "Sans prénom100", "Tom0012"]);
  await game.expectAccessible();
  await finished(page).first().click();
  await expect(page.locator(".headline small")).toHaveText("Pour Tom, contre Léa");
  await game.link("Le bilan pour Léa").click();
  await expect(page.locator(".headline small")).toHaveText("Pour Léa, contre Tom");

  await game.link("Parties").click();
  await game.radio("Tom").check();
  await page.getByLabel("Résultat").selectOption("Défaites");
  await game.button("En voir plus").click();
  await expect(page.locator(".games .icon-close")).toHaveCount(12);
  await finished(page).last().scrollIntoViewIfNeeded();
  const top = await page.evaluate("scrollY");
  await finished(page).last().click();
  await expect(page.locator(".headline small")).toHaveText("Pour Tom, contre Léa");
  await page.goBack();
  await expect(finished(page).nth(11)).toBeFocused();
  await expect(game.radio("Tom")).toBeChecked();
  await expect(page.getByLabel("Résultat").locator(":checked")).toHaveText("Défaites");
  expect(await page.evaluate("scrollY")).toBe(top);
  await game.link("Parties").click();
  await expect(game.radio("Tout le monde")).toBeChecked();
});

test("the opponent, the colour, the game in progress and the puzzles are each person's own", async ({ game, page }) => {
  await sitDown(game);
  await game.choose("Contre l’ordinateur", "Difficile", "Jaune");
  await game.settled();
  await game.move(1);
  const moves = await game.moves();
  await game.choose("Papa");
  await expect(game.seat("red")).toContainText("Papa");
  await expect(game.seat("yellow")).toContainText("Poussin");
  await expect(game.button("Y revenir")).toHaveCount(0);
  await game.reload();
  await game.choose("Léa");
  await game.expectDiscs(moves);
  await game.choose("Papa");

  // Finishing someone else's game leaves the device with its person.
  await game.link("Parties").click();
  await page.getByRole("link", { name: /^Reprendre Léa contre Difficile/ }).click();
  await game.expectDiscs(moves);
  await game.button("Nouvelle partie").click();
  await expect(game.seat("red")).toContainText("Papa");
  await expect(game.seat("yellow")).toContainText("Poussin");

  await game.open("#/puzzles/four");
  await page.locator('a[href^="#/puzzles/four/"]').first().click();
  await expect(page.locator(".whose")).toHaveText("Papa");
  await game.click(bestMove("perfect", (await page.locator("h2[data-moves]").getAttribute("data-moves")) ?? ""));
  await expect(page.locator(".speech")).toContainText("Bravo");
  await game.open("#/puzzles/four");
  await expect(page.locator("[data-solved]")).toHaveCount(1);
  await game.radio("Léa").check();
  await expect(page.locator("[data-solved]")).toHaveCount(0);
  await game.link("Jouer").first().click();
  await game.expectDiscs(moves);
});

test("a game between two people feeds the mistakes of both", async ({ game, page }) => {
  await sitDown(game);
  await page.keyboard.type("1212123434");
  await page.keyboard.type("1");
  await game.link("Apprendre").click();
  for (const name of ["Léa", "Papa"]) {
    await game.radio(name).check();
    await expect(game.radio(name)).toBeChecked();
    await expect(page.locator("#next-step")).toContainText("à revoir");
  }
});

test("an import joins nobody, and offers to merge namesakes and unnamed owners", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const phone = new GamePage(await browser.newPage({ baseURL, locale: "fr-FR", serviceWorkers: "block" }));
  for (const device of [game, phone]) {
    await winAgainstEasy(device);
    await device.open("#/people");
    await add(device, "Papa");
    await device.link("Parties").click();
  }
  await importBackup(page, await downloaded(phone.page, "Exporter"));
  await expect(game.spoken).toContainText("1 partie ajoutée, 2 nouveaux joueurs");
  await expect(page.locator(".standings tbody tr")).toHaveCount(2);
  await game.expectAccessible();
  await game.button(/^Fusionner Sans prénom \(.+\) et Sans prénom \(/).dblclick();
  await game.button(/^Fusionner Papa/).click();
  await game.open("#/people");
  await expect(names(page)).toHaveText(["Sans prénom", "Papa"]);
  await phone.page.close();
});

test("a device on which nobody has played takes the file's people", async ({ game, page }) => {
  await game.open("#/history");
  await importBackup(page, frozen("backup-v1"));
  await expect(page.getByText("Vos résultats par niveau")).toBeVisible();
  await expect(game.button(/^Fusionner/)).toHaveCount(0);
  await game.open("#/people");
  await expect(names(page)).toHaveText(["Sans prénom"]);
});

test("those whom a stored journal joined by name stay joined, until they are parted", async ({ game, page }) => {
  await visitBlankPage(page);
  const lines = readFileSync("tests/fixtures/people-facts-v1.jsonl", "utf8").replace(/.*label-undone.*\n/, "");
  await plant(page, { "journal-outbox:1": lines.replace(/.*"label:6304".*\n/, "").trim() });
  await game.open("#/people");
  await expect(names(page)).toHaveText(["Sans prénom", "Léa", "Papa"]);
  await card(page, "Léa").getByRole("button", { name: "Annuler la fusion avec Tom" }).click();
  await game.reload();
  await expect(names(page)).toHaveText(["Sans prénom", "Léa", "Papa", "Tom"]);
});

test("a name written from right to left does not reverse a score", async ({ game, page }) => {
  await sitDown(game);
  await playSeries(game, RED_WINS);
  await game.open("#/people");
  await rename(page, "Léa", "ليلى");
  await rename(page, "Papa", "אבא");
  await game.link("Parties").click();
  const leftEdges = await page.locator(".pairs b").evaluate(({ firstChild: text }) =>
    ["ل", "1", "0", "א"].map((character) => {
      const [range, at] = [new Range(), text?.textContent?.indexOf(character) ?? 0];
      range.setStart(text as Node, at);
      range.setEnd(text as Node, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(leftEdges).toEqual(leftEdges.toSorted((a, b) => a - b));
});

test("the names of an earlier release become people", async ({ game, page }) => {
  await game.open("#/history");
  await importBackup(page, frozen("backup-v2"));
  await expect(game.spoken).toContainText("Sauvegarde importée");
  await game.open("#/people");
  await expect(names(page)).toContainText(["Léa", "Papa"]);
});
