// Downloads that stall, and failures that must name their own cause.
import type { BrowserContext, Page } from "@playwright/test";
import { capMemory } from "./support/cap-memory.ts";
import { GamePage } from "./support/game-page.ts";
import { nextRelease } from "./support/releases.ts";
import { DIST } from "./support/server.ts";
import { expect, FOLDER, test } from "./support/test.ts";

test.use({ expectedErrors: /Failed to (load|fetch)|RangeError/ });

const STALL = { timeout: 60_000 };

async function visit(context: BrowserContext, address: string): Promise<GamePage> {
  const game = new GamePage(await context.newPage());
  await game.page.goto(address, { waitUntil: "commit" });
  return game;
}

// They share one test, since each waits for the real time that tells a stall from a slow link.
test("every stalled download gives up and can be tried again, and a slow one goes on", async ({ browser, host }) => {
  const playsPerfect = async (game: GamePage) => {
    await game.click("4");
    await expect(game.discs).toHaveCount(2, STALL);
  };
  const solverStalls = {
    address: "?pos=&vs=perfect",
    act: (game: GamePage) => game.click("4"),
    shows: "[data-moves='44']",
  };
  const viewStalls = { address: "#/help", act: () => {}, shows: "#view h2" };
  const pageStalls = { address: "", act: () => {}, shows: "button.column" };
  const cases = Object.entries({
    "app_bg.wasm": pageStalls,
    "app.js": pageStalls,
    "split_learn.wasm": viewStalls,
    "worker.js": solverStalls,
    "solver_bg.wasm": solverStalls,
    "opening-book.bin": solverStalls,
  });
  // One copy of the site for each file, in a folder named after it.
  for (const name of ["slow", ...cases.map(([file]) => file)]) host.folders[`/${name}/`] = DIST;
  host.stall = /^\/([^/]+)\/app-\w+\/\1$/;
  host.trickle = /^\/slow\/.*solver_bg/;
  const open = async (path: string) =>
    visit(await browser.newContext({ locale: "fr-FR", serviceWorkers: "block" }), `${host.origin}/${path}`);

  const slow = open("slow/?pos=&vs=perfect").then(playsPerfect);
  const stalled = await Promise.all(
    cases.map(async ([file, { address, act, shows }]) => {
      const game = await open(`${file}/${address}`);
      await act(game);
      await expect(game.page.getByText("Vérifiez votre connexion").filter({ visible: true }), file).toBeVisible(STALL);
      return { game, shows };
    }),
  );
  await slow;
  host.stall = undefined;
  for (const { game, shows } of stalled) {
    await game.button(/Réessayer/).click();
    await expect(game.page.locator(shows).first()).toBeVisible();
  }
  for (const context of browser.contexts()) await context.close();
});

test("when a new release has replaced the files, the page offers it and blames no connection", async ({
  context,
  host,
}, info) => {
  const [reader, player] = [await visit(context, "./?pos=44&vs=human"), await visit(context, "./?pos=&vs=human")];
  for (const game of [reader, player]) await game.ready();
  host.folders = { [FOLDER]: nextRelease(info.outputPath("next")) };

  await reader.more("Aide");
  await expect(reader.page.locator(".notice")).toHaveText(/Une nouvelle version a remplacé celle-ci/);
  await reader.button("Mettre à jour").click();
  await expect(reader.page.locator("#view h2")).toBeVisible();

  await player.choose("Contre l’ordinateur", "Parfait");
  await player.click("4");
  await expect(player.page.locator(".notice").filter({ hasText: "nouvelle version" })).toBeVisible();
  await expect(player.page.getByText("connexion").filter({ visible: true })).toHaveCount(0);
  await player.button("Mettre à jour").click();
  await player.expectDiscs("44");
});

test("an old page from a cache asks for a reload", async ({ page, host }, info) => {
  host.cut = /app_bg/;
  nextRelease(info.outputPath("next"));
  await page.route("**/sw.js", (route) => route.fulfill({ path: info.outputPath("next/sw.js") }));
  await page.goto("./");
  await expect(page.getByText("Une nouvelle version du jeu est sortie.")).toBeVisible();
});

const REFUSALS: Record<string, (page: Page) => Promise<unknown>> = {
  "the solver's table": (page) => capMemory(page, 3),
  "the worker itself": (page) =>
    page.context().route(/solver\.js$/, (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: "export default () => new WebAssembly.Memory({ initial: 1e6 })",
      }),
    ),
};

for (const [refused, refuse] of Object.entries(REFUSALS)) {
  test(`a hint names the memory when ${refused} is refused`, async ({ game, page }) => {
    await refuse(page);
    await game.open();
    await game.button("Indice").click();
    await expect(page.locator(".hint")).toContainText("manque de mémoire");
  });
}

test("an old browser is told which versions the game needs, and may try anyway", async ({ game, page }) => {
  await page.addInitScript("delete CSS.registerProperty");
  await page.goto("./");
  await expect(page.getByText("au moins Chrome 120, Firefox 128 ou Safari 16.4")).toBeVisible();
  await game.button(/Essayer quand même/).press("Enter");
  await game.move(4);
});

test("a sound wakes an audio device that iOS has interrupted", async ({ game, page }) => {
  await page.addInitScript(`
    Object.defineProperty(AudioContext.prototype, "state", { get: () => (window.resumed ? "running" : "interrupted") });
    AudioContext.prototype.resume = async () => { window.resumed = true };`);
  await game.open();
  await game.move(4);
  await page.waitForFunction("window.resumed");
});

test("a view keeps up with a held key, within Safari's limit on changes of address", async ({ game, page }) => {
  await page.addInitScript(`{
    const [replace, calls] = [history.replaceState, []];
    history.replaceState = (...call) => {
      if (calls.push(performance.now()) > 100 && performance.now() - calls.at(-101) < 30000) window.refused = true;
      if (window.refused) throw new DOMException("too many", "SecurityError");
      replace.apply(history, call);
    };
  }`);
  await game.open("#/review/4455667/both/3");
  await expect(game.discs).toHaveCount(3);
  await page.evaluate(async () => {
    for (const key of [...Array(80).fill(["ArrowLeft", "ArrowRight"]).flat(), "ArrowRight", "ArrowRight"]) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((next) => setTimeout(next));
    }
  });
  await expect(game.discs).toHaveCount(5);
  await expect(page).toHaveURL(/analysis\/44556\//);
  expect(await page.evaluate("window.refused")).toBeUndefined();
});
