import { crc32 } from "node:zlib";
import type { BrowserContext, BrowserContextOptions, Locator, Page } from "@playwright/test";
import { GamePage } from "./game-page.ts";
import { Relay, siteWithRelays } from "./relays.ts";
import { serve } from "./server.ts";
import { test as base, expect, FOLDER, prepare } from "./test.ts";

/** The play screen of someone in a room. */
export class RoomPage extends GamePage {
  /** The line that says how moves travel, and whether the friend is there. */
  readonly connection: Locator;
  readonly alert: Locator;

  constructor(page: Page) {
    super(page);
    this.connection = page.locator(".room .connection");
    this.alert = page.locator("main").getByRole("alert");
  }

  /** Opens the site and a new room. Returns the invitation. */
  async invite(): Promise<string> {
    await this.open();
    await this.openPlayers();
    await this.button(/^(Inviter un ami|Invite a friend)$/).click();
    return this.page.locator("[data-invitation]").inputValue();
  }

  async accept(link: string): Promise<this> {
    await this.page.goto(link);
    await expect(this.connection).toBeVisible();
    return this;
  }

  /** Opens the link and takes the free seat. */
  async join(link: string, name?: string): Promise<this> {
    await this.accept(link);
    if (name) await this.page.locator(".door").getByRole("textbox").fill(name);
    await this.button("Rejoindre").press("Enter");
    await expect(this.page.locator(".door")).toBeHidden();
    return this;
  }

  /** The row of a friend, among the games. */
  async friend(): Promise<Locator> {
    await this.link(/^(Parties|Games)$/).click();
    return this.page.locator(".friends a");
  }

  async resign(): Promise<void> {
    await this.button("Abandonner").press("Enter");
    await this.button("Oui, abandonner").press("Enter");
  }

  async expectFriendOnline(): Promise<void> {
    await expect(this.connection).toHaveText(/est en ligne/);
  }

  async giveName(name: string): Promise<void> {
    await this.page.getByLabel("Votre prénom").fill(name);
    await this.page.getByLabel("Votre prénom").press("Enter");
  }

  /** Presses the button that shares a move, and returns its link. */
  async letter(label = "Envoyer votre coup"): Promise<string> {
    await this.button(label).click();
    const field = this.page.locator(".send-move .shared-link input");
    await expect(field).toBeVisible();
    return field.inputValue();
  }
}

/** Plays `moves` on from the board as it stands, each once its player has seen the one before. */
export async function playOn(red: GamePage, yellow: GamePage, moves: string): Promise<void> {
  let game = await red.moves();
  for (const column of moves) {
    const mover = game.length % 2 ? yellow : red;
    await expect(mover.page.locator(".play .status-line")).toHaveAttribute("data-moves", game);
    await mover.column(column).click();
    game += column;
  }
  for (const side of [red, yellow]) await side.expectDiscs(game);
}

interface Fixtures {
  /** Makes a browser profile of its own, as on another device. */
  device(options?: BrowserContextOptions): Promise<RoomPage>;
  /** Brings a host and a guest into one room, on these devices or on new ones. */
  meet(host?: RoomPage, guest?: RoomPage): Promise<{ host: RoomPage; guest: RoomPage; link: string }>;
}

/** Journeys on a site whose only relays are two real ones on loopback. */
export const test = base.extend<Fixtures, { relays: Relay[] }>({
  relays: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const relays = await Relay.startAll();
      await use(relays);
      await Promise.all(relays.map((relay) => relay.remove()));
    },
    { scope: "worker" },
  ],
  relayUrls: async ({ relays }, use) => {
    // The test before may have killed them.
    await Promise.all(relays.map((relay) => relay.start()));
    await use(relays.map((relay) => relay.url));
  },
  host: async ({ relayUrls }, use, testInfo) => {
    const host = await serve({ [FOLDER]: siteWithRelays(testInfo.outputPath("site"), relayUrls) });
    await use(host);
    await host.close();
  },
  device: async ({ browser, host, relayUrls, expectedErrors }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[][] = [];
    await use(async (options) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      // The same seed would give two devices the same key, and two tests the same room on the relays.
      const seed = crc32(test.info().testId) + contexts.push(context);
      faults.push(await prepare(context, host, seed, relayUrls));
      return new RoomPage(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults.flat().filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
  meet: ({ device }, use) =>
    use(async (...given) => {
      const [host, guest] = [given[0] ?? (await device()), given[1] ?? (await device())];
      const link = await host.invite();
      await guest.join(link);
      for (const side of [host, guest]) await side.expectFriendOnline();
      return { host, guest, link };
    }),
});

export { expect };
