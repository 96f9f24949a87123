// Shows whether the page's memory grows with the games played. The journal rightly keeps each game that a person
// finishes, so leaks are looked for in games between two computers, which it does not keep.
import type { CDPSession, Page } from "@playwright/test";
import { seedChance } from "../../tests/e2e/support/test.ts";
import { bench } from "./harness.ts";

const WARM_UP = 60;
const GAMES = Number(process.env.GAMES ?? 300);
const READINGS = 3;
/** WebAssembly memory grows by pages of this size, so one more page does not show a leak. */
const WASM_PAGE_BYTES = 65_536;

const WATCHED = ["Ordi contre ordi"];
const COUNTED = ["Contre l’ordinateur", "À deux joueurs"];

interface Reading {
  wasm: number;
  script: number;
  nodes: number;
  listeners: number;
}

declare global {
  interface Window {
    memories: Set<WebAssembly.Memory>;
    /** Plays this many games to their end, in each mode in turn. */
    playGames(games: number, modes: string[]): Promise<void>;
    /** Reads the number of games in the history. */
    gamesKept(): Promise<number>;
  }
}

/** Notes each WebAssembly memory of the page, however its module is started. */
function findMemories(): void {
  window.memories = new Set();
  for (const name of ["instantiate", "instantiateStreaming"] as const) {
    const start = WebAssembly[name];
    const noting = async (...source: unknown[]): Promise<unknown> => {
      const started = await Reflect.apply(start, WebAssembly, source);
      for (const one of Object.values((started.instance ?? started).exports)) {
        if (one instanceof WebAssembly.Memory) window.memories.add(one);
      }
      return started;
    };
    Object.assign(WebAssembly, { [name]: noting });
  }
}

/** Installs a player who opens a sheet before each game, and takes a hint and tours the views after every tenth. */
function installPlayer(): void {
  const VIEWS = ["history", "help", "learn", "puzzles", "analysis/4453", "review/4455667/both"];
  const PATIENCE_MS = 60_000;
  // Pauses are skipped, but not the longer timers, which are time limits.
  const wait = window.setTimeout;
  Object.assign(window, { setTimeout: (work: () => void, delay = 0) => wait(work, delay > 5000 ? delay : 0) });

  async function until<T>(awaited: string, find: () => T): Promise<NonNullable<T>> {
    for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; ) {
      await new Promise((resolve) => wait(resolve));
      const found = find();
      if (found) return found;
    }
    throw new Error(`${awaited} did not come, at ${location.href}`);
  }
  const shown = (selector: string, text = ""): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>(selector)].find(
      (one) => one.textContent.includes(text) && one.checkVisibility(),
    );
  const click = async (selector: string, text = ""): Promise<void> =>
    (await until(`${selector} ${text}`, () => shown(selector, text))).click();
  const press = (key: string): boolean =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const status = (): DOMStringMap => shown(".play .status-line")?.dataset ?? {};

  async function begin(mode: string): Promise<void> {
    await click("[data-seat=red]");
    await click("dialog[open] label", mode);
    await click("dialog[open] button", "C’est parti");
    await until("the sheet's closing", () => !shown("dialog[open]"));
    press("n");
    await until("a new game", () => status().phase !== "over");
  }

  async function open(view: string): Promise<void> {
    const heading = (): HTMLElement | undefined => shown("main h2:not(.play *)");
    const before = heading();
    location.hash = `#/${view}`;
    await until(`#/${view}`, () => (view ? heading() !== before && heading() : status().phase));
    if (/^(analysis|review)/.test(view)) await until("the coach's words", () => shown("[data-complete]"));
  }

  /** The hint is taken on an empty board, which leaves no game to keep. */
  async function takeHint(): Promise<void> {
    await begin("À deux joueurs");
    press("h");
    press("h");
    await until("a hint", () => shown(".hint[data-answer]"));
  }

  let chance = 1;
  let played = 0;
  window.playGames = async (games, modes) => {
    for (const last = played + games; played < last; played++) {
      await begin(modes[played % modes.length]);
      await until("the end of a game", () => {
        if (status().phase === "over") return true;
        if (status().phase === "thinking") return false;
        chance = (chance * 48_271) % 2_147_483_647;
        press(`${(chance % 7) + 1}`);
        return false;
      });
      if (played % 10 !== 9) continue;
      await takeHint();
      for (const view of [...VIEWS, ""]) await open(view);
    }
  };

  window.gamesKept = async () => {
    await open("history");
    const games = Number(document.querySelector("[data-games]")?.textContent.replace(/\D/g, "") ?? 0);
    await open("");
    return games;
  };
}

async function read(page: Page, browser: CDPSession): Promise<Reading> {
  for (const _ of ["objects", "what their finalisers freed"]) await browser.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(() => [...window.memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  if (!wasm) throw new Error("no WebAssembly memory was found");
  const { usedSize } = await browser.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
  return { wasm, script: usedSize, nodes, listeners: jsEventListeners };
}

for (const modes of [WATCHED, COUNTED]) {
  const isKept = modes === COUNTED;
  const title = `Memory over ${GAMES} games that the journal ${isKept ? "keeps" : "does not keep"}`;
  await bench(`${title}, after ${WARM_UP} to warm up`, async ({ site, newPage }) => {
    const [page, browser] = await newPage();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(seedChance, 1);
    await page.addInitScript(findMemories);
    await page.addInitScript(installPlayer);
    await page.goto(site);
    await page.getByRole("button", { name: "Nouvelle partie" }).waitFor();

    const readings: Reading[] = [];
    let played = 0;
    for (let index = 0; index <= READINGS; index++) {
      const since = Math.round((GAMES * index) / READINGS);
      await page.evaluate(({ games, modes }) => window.playGames(games, modes), {
        games: WARM_UP + since - played,
        modes,
      });
      played = WARM_UP + since;
      readings.push(await read(page, browser));
      const { wasm, script, nodes, listeners } = readings[index];
      const MB = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
      console.log(
        `after ${since}: WebAssembly ${MB(wasm)}, JavaScript ${MB(script)}, ${nodes} nodes, ${listeners} listeners`,
      );
    }
    const kept = await page.evaluate(() => window.gamesKept());
    if (kept !== (isKept ? played : 0)) throw new Error(`the journal kept ${kept} games of ${played}`);

    const growth = (figure: keyof Reading): number => readings[READINGS][figure] - readings[0][figure];
    const each = (figure: keyof Reading): number => Math.round(growth(figure) / GAMES);
    console.log(`bytes a game: WebAssembly ${each("wasm")}, JavaScript ${each("script")}`);
    if (isKept) return;
    const isFlat = growth("wasm") <= WASM_PAGE_BYTES;
    console.log(`WebAssembly memory ${isFlat ? "is flat" : "GROWS"}, to within one page of 64 KiB`);
  });
}
