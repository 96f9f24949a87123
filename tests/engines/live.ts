// A live game between Firefox and WebKitGTK, through two real relays. Run by `make test-engines`.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { By, Key, until, type WebDriver } from "selenium-webdriver";
import { Relay, siteWithRelays } from "../e2e/support/relays.ts";
import { serve } from "../e2e/support/server.ts";
import { ENGINES, start } from "./drivers.ts";

const PATIENCE_MS = 60_000;

const find = (driver: WebDriver, selector: string) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
const press = (driver: WebDriver, text: string) =>
  driver.wait(until.elementLocated(By.xpath(`//button[normalize-space()="${text}"]`)), PATIENCE_MS).sendKeys(Key.ENTER);
const shows = (driver: WebDriver, moves: string) => find(driver, `.status-line[data-moves="${moves}"]`);

test("each engine invites the other, and they play through a reload to a win", async (context) => {
  const relays = await Relay.startAll();
  const folder = mkdtempSync(join(tmpdir(), "quatre-engines-"));
  const site = await serve({
    "/": siteWithRelays(
      folder,
      relays.map((relay) => relay.url),
    ),
  });
  context.after(async () => {
    await Promise.all([site.close(), ...relays.map((relay) => relay.remove())]);
    rmSync(folder, { recursive: true });
  });
  const drivers: WebDriver[] = [];
  for (const engine of ENGINES) {
    const [driver, stop] = await start(engine);
    context.after(stop);
    drivers.push(driver);
  }
  for (const [index, [host, guest]] of [drivers, drivers.toReversed()].entries()) {
    await host.get(`${site.origin}/?lang=fr`);
    await find(host, ".seats button").click();
    await press(host, "Inviter un ami");
    const link = new URL(String(await find(host, "[data-invitation]").getAttribute("value")));
    await guest.get(`${site.origin}/?lang=fr${link.hash}`);
    await press(guest, "Rejoindre");
    await find(guest, ".room .icon-resign");
    for (const [ply, column] of [..."1212121"].entries()) {
      const mover = ply % 2 ? guest : host;
      if (ply === 3) await mover.navigate().refresh();
      await shows(mover, "1212121".slice(0, ply));
      await find(mover, ".room .icon-resign");
      await find(mover, `button[aria-label^="Colonne ${column},"]`).sendKeys(Key.ENTER);
    }
    for (const driver of drivers) {
      await shows(driver, "1212121");
      assert.equal(await find(driver, '[data-score="red"]').getAttribute("textContent"), `${index + 1}`);
      await press(driver, "Quitter");
    }
  }
});
