import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { siteWithRelays } from "./support/relays.ts";
import { DIST } from "./support/server.ts";
import { expect, FOLDER, test } from "./support/test.ts";

const page = (site: string): string => readFileSync(join(site, "index.html"), "utf8");
const relaysIn = (html: string): string[] => html.match(/wss?:\/\/[^\s;]+/g) ?? [];

test("the site ships five relays, and the tests' server never serves them", async ({ request, game }) => {
  expect(relaysIn(page(DIST))).toHaveLength(5);
  expect(relaysIn(await (await request.get("./")).text())).toEqual([]);
  await game.open();
  await game.openPlayers();
  await expect(game.button("Inviter un ami")).toBeHidden();
});

test("the script sets the policy, keeps every offline hash right, and refuses a bad address", () => {
  const wanted = ["wss://relay.example:8443/nostr", "ws://127.0.0.1:1"];
  const site = siteWithRelays(test.info().outputPath("site"), [...wanted, wanted[0]]);
  expect(relaysIn(page(site))).toEqual(wanted);
  const hashes = [...readFileSync(join(site, "sw.js"), "utf8").matchAll(/"([^"]+)": ?"([0-9a-f]{64})"/g)];
  expect(hashes.length).toBeGreaterThan(10);
  for (const [, path, hash] of hashes) {
    expect(
      createHash("sha256")
        .update(readFileSync(join(site, path)))
        .digest("hex"),
      path,
    ).toBe(hash);
  }

  const before = page(site);
  for (const bad of ["https://a.example", "wss://a.example;script-src *", "wss://*", "wss://a.example:99999", ""]) {
    const { status, stderr } = spawnSync("scripts/set-relays.sh", [site, bad], { encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`'${bad}' is not a relay's address`)]);
  }
  execFileSync("scripts/set-relays.sh", [site, ...wanted]);
  expect(page(site)).toBe(before);
});

test.describe("for a returning player", () => {
  test.use({ serviceWorkers: "allow" });

  test("new relays come as an update", async ({ game, page, host }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.folders = { [FOLDER]: siteWithRelays(test.info().outputPath("site"), ["ws://127.0.0.1:1"]) };
    await game.reload();
    await Promise.all([page.waitForEvent("load"), game.button("Mettre à jour").click()]);
    await game.openPlayers();
    await expect(game.button("Inviter un ami")).toBeVisible();
  });
});
