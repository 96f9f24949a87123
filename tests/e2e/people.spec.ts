// The people of one device, and whose the progress is.
import type { Page } from "@playwright/test";
import { playSeries, RED_WINS, sitDown, YELLOW_WINS } from "./support/family.ts";
import { GamePage } from "./support/game-page.ts";
import { bestMove } from "./support/quatre.ts";
import { downloaded, frozen, importBackup } from "./support/stored.ts";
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
  await game.applyPlayers();
  await game.expectDiscs("44");
  await expect(game.seat("red")).toContainText("Léa");
  await game.link("Parties").click();
  await expect(finished(page)).toHaveCount(1);
  await game.open("#/people");
  await expect(names(page)).toHaveText(["Léa"]);
});

test("renaming, merging and hiding lose nothing, and can be undone after a reload", async ({ game, page }) => {
  await sitDown(game);
  await playSeries(game, RED_WINS);
  await game.open("#/people");
  await rename(page, "Léa", "PAPA\u200b");
  await expect(page.locator("[data-person] [role=alert]")).toContainText("Il y a déjà Papa");
  await page.getByLabel("Prénom", { exact: true }).fill("Léna");
  await page.keyboard.press("Enter");
  await add(game, "Dad");
  await add(game, "Le\u0301na");
  await expect(names(page)).toHaveText(["Dad", "Léna", "Papa"]);
  await game.expectAccessible();

  await card(page, "Papa").getByRole("button", { name: "Options" }).click();
  await game.radio("Dad").check();
  await game.expectAccessible();
  await game.button("Les réunir").click();
  await expect(names(page)).toHaveText(["Dad", "Léna"]);
  await game.link("Jouer").click();
  await expect(page.locator("[data-series]")).toHaveText(["1", "0"]);
  await expect(game.statusLine).toHaveText("À Dad de jouer");

  await game.open("#/people");
  await card(page, "Dad").getByRole("button", { name: "Options" }).click();
  await game.button("Masquer").click();
  await game.link("Parties").click();
  await expect(page.locator(".pairs")).toContainText("Léna 1 – 0 Dad");
  await expect(page.locator(".person-switch")).toHaveCount(0);
  await game.open("#/people");
  await game.reload();
  for (const left of [
    ["Dad", "Léna"],
    ["Dad", "Léna", "Papa"],
    ["Dad", "Léa", "Papa"],
    ["Sans prénom", "Dad", "Papa"],
  ]) {
    await game.button("Annuler").press("Enter");
    await expect(names(page)).toHaveText(left);
  }
  await expect(game.button("Annuler")).toBeDisabled();
});

test("history, puzzles and unfinished games are a person's, one tap apart", async ({ game, page }) => {
  await sitDown(game);
  await playSeries(game, YELLOW_WINS);
  await winAgainstEasy(game);
  await game.open("#/play/4455/easy");
  const resume = await game
    .link("Parties")
    .click()
    .then(() => page.locator('a[href^="#/resume/"]').getAttribute("href"));
  await expect(finished(page)).toHaveCount(2);
  await game.radio("Papa").check();
  await expect(finished(page)).toHaveText([/Papa gagne/]);
  await expect(page.locator(".unfinished a")).toHaveCount(0);

  // Finishing someone else's game leaves the device with its person.
  await game.open(resume ?? "");
  await expect(game.seat("red")).toContainText("Léa");
  await game.button("Nouvelle partie").click();
  await expect(game.seat("red")).toContainText("Papa");

  await game.open("#/puzzles/four");
  await page.locator('a[href^="#/puzzles/four/"]').first().click();
  await expect(page.locator(".whose")).toHaveText("Papa");
  const moves = await page.locator("h2[data-moves]").getAttribute("data-moves");
  await game.click(bestMove("perfect", moves ?? ""));
  await expect(page.locator(".speech")).toContainText("Bravo");
  await game.open("#/puzzles/four");
  await expect(page.locator("[data-solved]")).toHaveCount(1);
  await game.radio("Léa").check();
  await expect(page.locator("[data-solved]")).toHaveCount(0);
  await game.link("Jouer").first().click();
  await game.expectDiscs("4455");
});

test("a game between two people feeds the mistakes of both", async ({ game, page }) => {
  await sitDown(game);
  await page.keyboard.type("1212123434");
  await page.keyboard.type("1");
  await game.link("Apprendre").click();
  for (const name of ["Léa", "Papa"]) {
    await game.radio(name).check();
    await expect(page.getByRole("heading", { name: `${name}, voici votre niveau` })).toBeVisible();
    await expect(page.locator("#next-step")).toContainText("erreur");
  }
});

test("backups join people of one name, and keep two first people apart", async ({ game, page, browser, baseURL }) => {
  await winAgainstEasy(game);
  await sitDown(game);
  await playSeries(game, RED_WINS);
  await game.link("Parties").click();
  const file = await downloaded(page, "Exporter");

  const phone = new GamePage(await browser.newPage({ baseURL, locale: "fr-FR", serviceWorkers: "block" }));
  await winAgainstEasy(phone);
  await phone.open("#/people");
  await rename(phone.page, "Sans prénom", "papa");
  await phone.link("Parties").click();
  await importBackup(phone.page, file);
  await expect(phone.spoken).toContainText("2 parties ajoutées, 1 nouveau joueur");
  await expect(finished(phone.page)).toHaveCount(2);
  await phone.radio("Léa").check();
  await expect(finished(phone.page)).toHaveCount(2);
  await expect(phone.page.locator("[data-games]")).toHaveText("3");
  await phone.page.close();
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
