import { expect, test } from "./support/test.ts";

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(page.getByText("Ce jeu a besoin de WebAssembly")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p").first()).toBeVisible();
  });
});

test.describe("when something goes wrong", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)|panicked|unreachable/ });

  test("a download that fails can be tried again", async ({ game, page, host }) => {
    host.cut = /app_bg/;
    await page.goto("./");
    await expect(page.getByText("Le jeu n’a pas pu être chargé")).toBeVisible();
    host.cut = /split_learn/;
    await game.button(/Réessayer/).click();
    await game.more("Aide");
    await expect(page.getByText("Cette page n’a pas pu être chargée")).toBeVisible();
    host.cut = undefined;
    await game.button("Réessayer").click();
    await expect(page.getByRole("heading", { name: "Comment jouer" })).toBeVisible();
  });

  test("a panic offers to carry on with the saved game", async ({ game, page }) => {
    await game.open();
    await game.choose("À deux joueurs");
    await game.click("4453");
    await game.openPlayers();
    await page.evaluate("document.createElement = () => { throw new Error('refused') }");
    await game.radio("Contre l’ordinateur").click();
    await expect(page.getByText("le jeu a rencontré un problème")).toBeVisible();
    await game.button(/Reprendre/).press("Enter");
    await game.link("Parties").click();
    await page.locator('a[href^="#/resume/"]').click();
    await game.expectDiscs("4453");
  });
});

const CHANNELS = {
  "refuses a channel between tabs":
    'BroadcastChannel = class { constructor() { throw new DOMException("", "SecurityError") } }',
  "has no channel between tabs": "delete window.BroadcastChannel",
};

for (const [name, script] of Object.entries(CHANNELS)) {
  test(`a browser that ${name} plays and counts a game`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open("?pos=121212&vs=human");
    await game.click("1");
    await expect(game.score("red")).toHaveText("1");
  });

  test(`an old browser that ${name} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(`${script}; delete CSS.registerProperty`);
    await page.goto("./");
    await expect(page.getByText("Ce navigateur est trop ancien")).toBeVisible();
  });
}
