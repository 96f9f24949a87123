import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { Relay, siteWithRelays } from "../tests/e2e/support/relays.ts";
import { bench, percentile } from "./page/harness.ts";

/** A game of 42 moves. */
const DRAW = "547125662261271266215743771576315353334444";
const GAMES = 3;
/** Faster than people play, but long enough for the disc to land and for a relay's rate limit. */
const PACE_MS = 600;

/** Resolves with the date of the first frame after the board came to show `moves`. */
const shown = (page: Page, moves: string): Promise<number> =>
  page.evaluate(`new Promise((resolve) => {
    const line = document.querySelector(".play .status-line");
    new MutationObserver((_, observer) => {
      if (line.dataset.moves !== "${moves}") return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(line, { attributes: true });
  })`);

const relays = await Relay.startAll();
const folder = mkdtempSync(join(tmpdir(), "quatre-live-"));
const urls = relays.map((relay) => relay.url);
try {
  await bench(
    "Live play, through two relays on loopback",
    async ({ site, newPage }) => {
      const [[host], [guest]] = [await newPage(), await newPage()];
      await host.goto(site);
      await host.locator("[data-seat=red]").click();
      await host.getByRole("button", { name: "Inviter un ami" }).click();
      await guest.goto(await host.locator("[data-invitation]").inputValue());
      await guest.getByRole("button", { name: "Rejoindre" }).click();
      const sides = [host, guest];
      for (const side of sides) {
        await side.getByText("est en ligne").first().waitFor();
        await side.evaluate(`addEventListener("pointerup", () => { window.pressedAt = Date.now() }, true)`);
      }
      const delays: number[] = [];
      for (let game = 0; game < GAMES; game++) {
        for (const [ply, column] of [...DRAW].entries()) {
          const [mover, other] = (game + ply) % 2 ? sides.toReversed() : sides;
          const arrival = shown(other, DRAW.slice(0, ply + 1));
          await pause(PACE_MS);
          await mover.getByRole("button", { name: `Colonne ${column},` }).click();
          delays.push((await arrival) - (await mover.evaluate<number>("pressedAt")));
        }
        for (const side of sides) await side.getByRole("button", { name: "Revanche", exact: true }).click();
        for (const side of sides) await side.locator(".play .status-line[data-moves='']").waitFor();
      }
      const [median, high, worst] = [0.5, 0.95, 1].map((share) => percentile(delays, share));
      console.log(`From a press to the friend's next frame, over ${delays.length} moves:`);
      console.log(`median ${median} ms, 95th percentile ${high} ms, slowest ${worst} ms`);
    },
    siteWithRelays(folder, urls),
  );
} finally {
  await Promise.all(relays.map((relay) => relay.remove()));
  rmSync(folder, { recursive: true });
}
