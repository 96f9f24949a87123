import { launchOptions } from "./support/chromium.ts";
import { expect, test } from "./support/test.ts";

// The headless shell installs nothing, and so finds no fault with any site.
test.use({ launchOptions, serviceWorkers: "allow" });

test("the browser finds the game installable", async ({ game, page }) => {
  await game.open();
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data ?? "").icons) {
    const width = await page.evaluate(
      async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width,
      src,
    );
    expect(sizes).toBe(`${width}x${width}`);
  }
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
