// Firefox aborts a transaction over the quota in its own way, which once crashed the Apprentice's worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { DIST, serve } from "../e2e/support/server.ts";
import { ENGINES, start } from "./drivers.ts";

const PATIENCE_MS = 120_000;
const [firefox] = ENGINES;
const prefs = { "dom.quotaManager.temporaryStorage.fixedLimit": 700, "dom.serviceWorkers.enabled": false };

test("Firefox: with a full quota, the Apprentice keeps its training and offers to export it", async (context) => {
  const host = await serve({ "/": DIST });
  context.after(() => host.close());
  const options = { ...(firefox.capabilities["moz:firefoxOptions"] as object), prefs };
  const [driver, stop] = await start({
    ...firefox,
    capabilities: { ...firefox.capabilities, "moz:firefoxOptions": options },
  });
  context.after(stop);
  const find = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  const waitForText = (selector: string, text: RegExp) =>
    driver.wait(until.elementTextMatches(find(selector), text), PATIENCE_MS);

  await driver.get(`${host.origin}/?lang=fr#/apprentice`);
  await waitForText("[data-figure=games]", /^0$/);
  await find(".apprentice form input").sendKeys("900", Key.ENTER);
  await waitForText(".progress .outcome", /./);
  assert.match(await find(".progress .outcome").getText(), /plus de place/);
  assert.match(await find(".apprentice .warning").getText(), /oublier \d+ parties/);
  assert.notEqual(await find("[data-figure=games]").getText(), "0");
  await find(".apprentice .warning > :not([hidden]) button").click();
  await waitForText(".files + .status .outcome", /exportée/);
});
