import { expect, test } from "./support/test.ts";

test("reduced motion stops the discs falling", async ({ game, page }) => {
  await game.open("?pos=&vs=human");
  await game.click("4");
  await expect(game.discs).toHaveCSS("animation-name", "fall");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.discs).toHaveCSS("animation-name", "none");
});

test("in forced colours the two sides still differ", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("?pos=45");
  const faces = await game.discs.evaluateAll((discs) => discs.map((disc) => getComputedStyle(disc).backgroundColor));
  expect(new Set(faces).size).toBe(2);
});

test("a chosen theme holds against the device's, from the first paint", async ({ game, page }) => {
  const root = page.locator("html");
  await game.open();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveCSS("color-scheme", "dark");
  await game.openMore();
  await game.radio("Claires").check();
  await expect(root).toHaveCSS("color-scheme", "light only");
  await page.route("**/app_bg.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator("#placeholder")).toBeVisible();
  await expect(root).toHaveCSS("color-scheme", "light only");
});

test("sounds play until they are muted", async ({ game, page }) => {
  await page.clock.install();
  await page.addInitScript(
    "notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (notes += 0.5)",
  );
  await game.open("?pos=&vs=human");
  await game.click("4");
  await expect.poll(() => page.evaluate("notes")).toBe(1);
  await game.button("Couper le son").click();
  await game.click("4");
  await page.clock.runFor(1000);
  expect(await page.evaluate("notes")).toBe(1);
});

test("the help names every opponent, explains the markers, and leads to the lessons", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("#/help");
  await expect(page.locator(".help dl").first().locator("dt")).toHaveCount(13);
  await expect(page.locator(".marks-key")).toContainText("À éviter");
  await expect(page.locator(".help").getByRole("link", { name: "Apprendre" })).toHaveAttribute("href", "#/learn");
  await game.expectAccessible();
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-CA" });

  test("the page does not start as French, which would bring an offer to translate it", async ({ request }) => {
    expect(await (await request.get("./")).text()).toContain("<html>");
  });

  test("the language follows the browser, the link, then the switch", async ({ game, page }) => {
    const expectLanguage = async (code: string, title: string, description: RegExp) => {
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page).toHaveTitle(`${title} · Quatre en ligne`);
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(title);
      await expect(page.locator("meta[name=description]")).toHaveAttribute("content", description);
    };
    await game.open("#/help");
    await expectLanguage("en", "Help", /^Line up four/);
    await game.open("?lang=fr#/help");
    await expectLanguage("fr", "Aide", /^Alignez/);
    await game.more("English");
    await expectLanguage("en", "Help", /^Line up four/);
    await game.more("Français");
    await game.reload();
    await expectLanguage("fr", "Aide", /^Alignez/);
  });
});
