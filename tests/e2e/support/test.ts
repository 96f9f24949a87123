import { type BrowserContext, test as base, expect } from "@playwright/test";
import { GamePage } from "./game-page.ts";
import { DIST, type Host, serve } from "./server.ts";

/** Every journey runs under a sub-path, since the root is the easier case. */
export const FOLDER = "/jeux/quatre/";

interface Fixtures {
  host: Host;
  game: GamePage;
  /** Console errors that this test causes on purpose. Any other fails it. */
  expectedErrors: RegExp | undefined;
  /** Seeds the page's random choices. */
  seed: number;
  /** The only addresses to which the page may open a socket. */
  relayUrls: string[];
}

/** Replaces the page's source of chance with a seeded one. Each page load gets the next seed. */
export function seedChance(seed: number): void {
  let loads = 0;
  try {
    loads = Number(localStorage.getItem("test-loads"));
    localStorage.setItem("test-loads", `${loads + 1}`);
  } catch {
    // The test has blocked or filled storage.
  }
  let state = seed * 7919 + loads * 104_729 + 1;
  crypto.getRandomValues = <T extends ArrayBufferView | null>(array: T): T => {
    const bytes = array ? new Uint8Array(array.buffer, array.byteOffset, array.byteLength) : [];
    for (let index = 0; index < bytes.length; index++) {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      bytes[index] = state >>> 24;
    }
    return array;
  };
}

/** Seeds a browser profile. Returns a list that grows with its errors, and with all it asks of another address. */
export async function prepare(context: BrowserContext, host: Host, seed: number, relays: string[]): Promise<string[]> {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== host.origin) faults.push(`request to ${request.url()}`);
  });
  context.on("page", (page) =>
    page.on("websocket", (socket) => {
      if (!relays.includes(new URL(socket.url()).origin)) faults.push(`socket to ${socket.url()}`);
    }),
  );
  await context.addInitScript(seedChance, seed);
  return faults;
}

export const test = base.extend<Fixtures>({
  expectedErrors: [undefined, { option: true }],
  seed: [1, { option: true }],
  relayUrls: [[], { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve({ [FOLDER]: DIST });
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(host.origin + FOLDER),
  context: async ({ context, host, expectedErrors, seed, relayUrls }, use) => {
    const faults = await prepare(context, host, seed, relayUrls);
    await use(context);
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
  game: ({ page }, use) => use(new GamePage(page)),
});

export { expect };
