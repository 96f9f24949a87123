// The main journeys in Firefox and WebKitGTK. Run by `make test-engines`; screenshots go to test-results/.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { By, Key, until, type WebDriver } from "selenium-webdriver";
import { DIST, type Host, serve } from "../e2e/support/server.ts";
import { ENGINES, firefox, start } from "./drivers.ts";

const PATIENCE_MS = 60_000;
const DISCS = 'document.querySelectorAll("button .cell [data-player]").length';
const PHASE = 'document.querySelector(".status-line")?.dataset.phase';
const textOf = (selector: string) => `document.querySelector('${selector}')?.textContent`;

for (const engine of ENGINES) {
  describe(engine.name, () => {
    let driver: WebDriver;
    let stop: () => Promise<void>;
    let host: Host;

    const read = <T>(expression: string) => driver.executeScript<T>(`return ${expression}`);
    const waitFor = (condition: string) => driver.wait(() => read(condition), PATIENCE_MS, condition);
    const find = (locator: By) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
    const column = (number: number) => find(By.css(`button[aria-label^="Colonne ${number},"]`));
    const press = (text: string, within = "") =>
      find(
        By.xpath(`(${within}//*[self::button or self::label or self::a][normalize-space()="${text}"])[last()]`),
      ).click();

    async function open(address: string) {
      await driver.get("about:blank");
      await driver.get(`${host.origin}/jeu/?lang=fr${address}`);
      await find(By.css("nav"));
    }

    async function choose(...options: string[]) {
      await find(By.css(".seats button")).click();
      await find(By.css("dialog[open]"));
      for (const option of [...options, "C’est parti"]) await press(option, "//dialog[@open]");
    }

    async function reload() {
      await driver.navigate().refresh();
      await find(By.css("nav"));
    }

    async function move(number: number) {
      const before = await read<number>(DISCS);
      await column(number).click();
      await waitFor(`${DISCS} > ${before} && ${PHASE} !== "thinking"`);
    }

    before(async () => {
      host = await serve({ "/jeu/": DIST });
      [driver, stop] = await start(engine);
      await driver.manage().window().setRect({ width: 1100, height: 850 });
    });
    after(() => Promise.all([stop?.(), host.close()]));
    afterEach(async (context) => {
      mkdirSync("test-results", { recursive: true });
      writeFileSync(`test-results/${engine.name} ${context.name}.png`, await driver.takeScreenshot(), "base64");
      assert.equal(await read('document.querySelectorAll("#fatal > div:not([hidden])").length'), 0);
    });

    test("the page's binary is downloaded once", async () => {
      host.cut = /sw\.js/;
      await open("");
      host.cut = undefined;
      assert.equal(host.requests.filter((path) => path.endsWith("app_bg.wasm")).length, 1);
    });

    // It comes before any game, since a game's mistakes would be the next step instead of a lesson.
    test("a newcomer starts the first lesson", async () => {
      await open("#/learn");
      for (const link of ["Continuer", "Commencer"]) await press(link);
      await column(4).click();
      await press("Suivant");
      await waitFor(`${textOf("#view")}.includes("(2/5)")`);
    });

    test("two people play by mouse and keyboard, across a reload", async () => {
      await open("");
      await choose("À deux joueurs");
      for (const number of [1, 2, 1]) await move(number);
      await reload();
      await column(1).sendKeys(Key.ARROW_RIGHT);
      await driver.actions().sendKeys(Key.ENTER, "1", "2", "1").perform();
      await waitFor(`${textOf("[data-score=red]")} === "1"`);
      assert.equal(await read('document.querySelectorAll("[data-winning]").length'), 4);
      await press("Revanche");
      await waitFor(`${DISCS} === 0 && ${textOf('[data-series="1"]')} === "1"`);
      await press("Parties");
      await reload();
      await waitFor(`${textOf("[data-games]")} === "1"`);
    });

    test("a game against Hard is played, then reviewed", async () => {
      await open("");
      await choose("Contre l’ordinateur", "Difficile");
      while ((await read(PHASE)) !== "over") {
        await move(
          await read('[...document.querySelectorAll(".column")].findIndex((one) => !("closed" in one.dataset)) + 1'),
        );
      }
      await press("Revoir la partie");
      await find(By.css(".story[data-complete]"));
      assert.match(await read(textOf(".speech")), /^Coup \d+\./);
    });

    test("a pasted game opens the analysis, whose address outlasts 300 quick steps", async () => {
      await open("#/analysis");
      await press("Ouvrir");
      await find(By.css(".paste textarea")).sendKeys("4455");
      await find(By.xpath('//button[normalize-space()="Analyser"]')).click();
      await waitFor(`${DISCS} === 4`);
      await driver
        .actions()
        .sendKeys((Key.ARROW_LEFT + Key.ARROW_RIGHT).repeat(150))
        .perform();
      await column(3).click();
      await waitFor('location.hash.includes("44553")');
      await reload();
      await waitFor(`${DISCS} === 5`);
    });

    test("a stalled download can be tried again", async () => {
      host.folders["/stalled/"] = DIST;
      host.stall = /split_learn/;
      await driver.get(`${host.origin}/stalled/?lang=fr#/help`);
      await waitFor(`${textOf("main")}?.includes("Vérifiez votre connexion")`);
      host.stall = undefined;
      await press("Réessayer");
      await find(By.css("#view h2"));
    });

    test("Perfect answers from its book and by search", async () => {
      await open("&debug&pos=&vs=perfect");
      await move(4);
      assert.match(await read(textOf(".debug")), /Score exact -1,/);
      await open("&debug&pos=444441565556&vs=perfect");
      await move(7);
      assert.match(await read(textOf(".debug")), /Score exact -?\d+, [1-9]/);
    });

    test("the Apprentice trains, remembers and plays", async () => {
      await open("#/apprentice");
      await waitFor(`${textOf("[data-figure=games]")} === "0"`);
      await find(By.css(".apprentice form input")).sendKeys("200", Key.ENTER);
      await waitFor(`${textOf(".apprentice")}.includes("Entraînement terminé")`);
      await reload();
      await waitFor(`${textOf("[data-figure=games]")} === "200"`);
      await open("&pos=&vs=apprentice");
      await move(4);
      assert.equal(await read(DISCS), 2);
    });

    test("the game works offline", async () => {
      await open("#/help");
      await find(By.css(".offline [data-ready]"));
      host.cut = /./;
      await open("&pos=&vs=perfect");
      await move(1);
      assert.equal(await read(DISCS), 2);
    });
  });
}

test("Firefox plays and counts a game with cookies blocked, and says that nothing is saved", async (context) => {
  const host = await serve({ "/": DIST });
  const [driver, stop] = await start(firefox({ "network.cookie.cookieBehavior": 2 }));
  context.after(() => Promise.all([stop(), host.close()]));
  await driver.get(`${host.origin}/?lang=fr&pos=121212&vs=human`);
  await driver.wait(until.elementLocated(By.css("button.column")), PATIENCE_MS).click();
  const shows = (selector: string, text: string) =>
    driver.wait(() => driver.executeScript(`return ${textOf(selector)}?.includes("${text}")`), PATIENCE_MS, text);
  await shows("[data-score=red]", "1");
  await shows(".notice", "bloque le stockage");
});
