import { readdirSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ApprenticePage } from "./support/apprentice-page.ts";
import { reviewed } from "./support/coach.ts";
import type { GamePage } from "./support/game-page.ts";
import { assetFolder, nextRelease } from "./support/releases.ts";
import { DIST } from "./support/server.ts";
import { expect, FOLDER, test } from "./support/test.ts";

test.use({ serviceWorkers: "allow" });

const EVERYTHING = /./;
const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page: Page) =>
  page.evaluate(() => document.querySelector("script")?.getAttribute("src")?.split("/")[0]);

/** Waits until the service worker is in charge, and holds every file of the site but itself. */
async function stored(page: Page) {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const countCached = async () => {
    const [name] = await caches.keys();
    return name && (await (await caches.open(name)).keys()).length;
  };
  await cached(page);
  await expect.poll(() => page.evaluate(countCached)).toBe(files.length - ["sw.js", "preview.png"].length);
}

/** Has the browser look for a new release, and returns the state that its install ended in. */
function checkForUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
    return worker?.state ?? "redundant";
  });
}

async function playsPerfect(game: GamePage) {
  await game.page.evaluate(() => location.assign("#/play/-/perfect"));
  await expect(game.seat("yellow")).toContainText("Parfait");
  await game.move(4);
  await game.expectDiscs("44");
}

test("after one visit everything works offline", async ({ page, host }) => {
  const game = new ApprenticePage(page);
  await game.open();
  await cached(page);
  host.cut = EVERYTHING;
  await game.open("?lang=fr");
  await playsPerfect(game);
  await game.open("#/review/44551/red");
  await reviewed(game);
  await game.showPanel();
  await game.train(20);
  await game.open("#/help");
  await expect(page.getByText("il fonctionne même sans connexion")).toBeVisible();
});

test("a cache that another app deleted is filled again", async ({ game, page, host }) => {
  await game.open();
  await stored(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  await stored(page);
  host.cut = EVERYTHING;
  await game.reload();
  await playsPerfect(game);
});

test("on a developer's machine the game gives its port up to the next project", async ({ game, page, host }, info) => {
  await game.open();
  await stored(page);
  writeFileSync(info.outputPath("index.html"), '<link rel="icon" href="data:,"><h1>Another project</h1>');
  host.folders = { [FOLDER]: info.outputPath() };
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Another project");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("the help offers to install the game once the browser does, and only once", async ({ game, page }) => {
  await game.open("#/help");
  await expect(page.getByText("il fonctionne même sans connexion")).toBeVisible();
  await page.evaluate(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
    prompt: async () => { window.prompts = (window.prompts ?? 0) + 1; dispatchEvent(new Event("appinstalled")) },
  }))`);
  await game.button("Installer le jeu").dblclick();
  await expect(page.getByText("Le jeu est installé.")).toBeVisible();
  expect(await page.evaluate("prompts")).toBe(1);
});

test("Safari's players are told, before installing, that the installed game starts empty", async ({ game, page }) => {
  await page.addInitScript("navigator.standalone = false");
  await game.open("#/help");
  await expect(page.locator(".offline")).toContainText(/démarrera sans vos parties.*Sur l’écran d’accueil/);
  await game.expectAccessible();
});

test("a new release is offered, and keeps the game, the scores and the Apprentice", async ({
  page,
  context,
  host,
}, info) => {
  const game = new ApprenticePage(page);
  await game.win();
  await game.showPanel();
  await game.train(30);
  await game.link("Jouer").click();
  await game.choose("À deux joueurs");
  await game.click("445");
  await cached(page);
  const lagging = new ApprenticePage(await context.newPage());
  await lagging.open("?pos=1");

  const next = nextRelease(info.outputPath("next"));
  host.folders = { [FOLDER]: next };
  expect(await checkForUpdate(page)).toBe("installed");
  await game.click("3");
  await game.reload();
  expect(await release(page)).toBe(assetFolder(DIST));
  await game.expectAccessible();

  host.cut = EVERYTHING;
  await Promise.all([page.waitForEvent("load"), game.button("Mettre à jour").click()]);
  await game.expectDiscs("4453");
  expect(await release(page)).toBe(assetFolder(next));
  expect(assetFolder(next)).not.toBe(assetFolder(DIST));
  await expect(game.score("red")).toHaveText("1");
  await game.showPanel();
  await expect(game.figure("games")).toHaveText("31");

  // The other tab was not forced, and still finds its own release's worker and book.
  await playsPerfect(lagging);
  expect(await release(lagging.page)).toBe(assetFolder(DIST));
  await expect(lagging.button("Mettre à jour")).toBeVisible();
});

test.describe("when the network fails", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)|fetching the script/ });

  test("a file that fails at the first visit is fetched again during that visit", async ({ game, page, host }) => {
    host.cut = /solver_bg/;
    await game.open();
    await expect.poll(() => host.requests.some((path) => path.endsWith("solver_bg.wasm"))).toBe(true);
    host.cut = undefined;
    await stored(page);
    expect(host.requests.filter((path) => path.endsWith("apprentice_bg.wasm"))).toHaveLength(1);
    host.cut = EVERYTHING;
    await game.reload();
    await playsPerfect(game);
  });

  test("the game is stored even if the first chunks that the page asked for failed", async ({ game, page, host }) => {
    host.cut = /split_extras/;
    await Promise.all([page.waitForEvent("requestfailed"), game.open()]);
    host.cut = undefined;
    await stored(page);
  });

  test("an update cut off halfway leaves the old release whole", async ({ game, page, host }, info) => {
    await game.open();
    await cached(page);
    const next = nextRelease(info.outputPath("next"));
    host.folders = { [FOLDER]: next };
    host.cut = /solver_bg/;
    expect(await checkForUpdate(page)).toBe("redundant");

    // The same holds when the host has the new service worker but still the old page.
    host.cut = undefined;
    host.folders[`${FOLDER}index.html`] = DIST;
    expect(await checkForUpdate(page)).toBe("redundant");

    host.cut = EVERYTHING;
    await game.reload();
    await playsPerfect(game);
    expect(await release(page)).toBe(assetFolder(DIST));
    await expect(game.button("Mettre à jour")).toHaveCount(0);

    host.cut = undefined;
    host.folders = { [FOLDER]: next };
    await checkForUpdate(page);
    await expect(game.button("Mettre à jour")).toBeVisible();
  });
});

test("two copies on one host keep their own caches and scores", async ({ game, page, host }, info) => {
  const other = nextRelease(info.outputPath("other"));
  host.folders = { [FOLDER]: DIST, "/": other };
  await game.open("?pos=121212");
  await game.move(1);
  await cached(page);
  await page.goto(host.origin);
  await cached(page);

  host.cut = EVERYTHING;
  await game.reload();
  await expect(game.score("red")).toHaveText("0");
  expect(await release(page)).toBe(assetFolder(other));
  await game.open();
  await expect(game.score("red")).toHaveText("1");
  await playsPerfect(game);
  expect(await release(page)).toBe(assetFolder(DIST));
});
