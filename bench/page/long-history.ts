import { expect, type Page } from "@playwright/test";
import { bench, percentile } from "./harness.ts";
import { backupOf, familyGames, gameLine, MOVES, PEOPLE } from "./journals.ts";

const GAMES = 20_000;
const RUNS = 9;

/** Stores each game on its own, as playing them would. An import stores them in batches, which read faster. */
function storeOneByOne(lines: string[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`quatre:${location.pathname}:journal`);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => opening.result.createObjectStore("batches", { autoIncrement: true });
    opening.onsuccess = () => {
      const writing = opening.result.transaction("batches", "readwrite");
      for (const line of lines) writing.objectStore("batches").add(line);
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
      opening.result.close();
    };
  });
}

/** Notes when a column, then the history's count, first appear. */
const WATCH = `seen = {}; new MutationObserver(() => {
  if (document.querySelector("button.column")) seen.board ??= performance.now();
  if (document.querySelector("[data-games]")) seen.history ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

/** Plays a whole game between two people, and gives the time that each move keeps the page busy. */
const TIME_MOVES = `(async () => {
  const times = [];
  for (const key of "n${MOVES[0]}") {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
    times.push(1000 * (performance.now() - start));
  }
  return times.slice(1);
})()`;

await bench(`A history of ${GAMES} games and ${PEOPLE} people`, async ({ site, newPage }) => {
  const [[empty], [full]] = [await newPage(), await newPage()];
  for (const page of [empty, full]) {
    await page.addInitScript(WATCH);
    await page.goto(site);
    await page.getByRole("toolbar").waitFor();
  }
  await full.evaluate(storeOneByOne, familyGames(GAMES));

  const visit = async (page: Page, address: string, mark: string): Promise<number> => {
    await page.goto("about:blank");
    await page.goto(site + address);
    return page.evaluate(`(async () => {
      while (!seen.${mark}) await new Promise((resolve) => setTimeout(resolve, 50));
      return seen.${mark};
    })()`);
  };
  // If the page stopped reading what is planted here, the figures would be those of an empty history.
  await visit(full, "#/history", "history");
  const kept = async (): Promise<number> => Number((await full.locator("[data-games]").innerText()).replace(/\D/g, ""));
  await expect.poll(kept, { timeout: 60_000 }).toBe(GAMES);
  await full.goto("about:blank");

  const starts: [number[], number[]] = [[], []];
  const opens: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    for (const [index, page] of [empty, full].entries()) {
      starts[index].push(await visit(page, "", "board"));
      await page.goto("about:blank");
    }
    opens.push(await visit(full, "#/history", "history"));
    await full.goto("about:blank");
  }
  const [none, many] = starts.map((times) => percentile(times, 0.5));
  console.log(`play screen: ${many} ms, against ${none} with none: ${(many / none).toFixed(2)} times`);
  console.log(`history, from a fresh page load: ${percentile(opens, 0.5)} ms`);

  for (const [name, page] of Object.entries({ none: empty, [GAMES]: full })) {
    await visit(page, "?pos=&vs=human", "board");
    await page.waitForTimeout(2000);
    const microseconds: number[] = await page.evaluate(TIME_MOVES);
    const [median, last] = [percentile(microseconds, 0.5), microseconds.at(-1) ?? 0].map((time) =>
      (time / 1000).toFixed(1),
    );
    console.log(`a move with ${name}: ${median} ms; the one that ends a game: ${last} ms`);
  }

  await full.goto("about:blank");
  await full.goto(`${site}#/people`);
  await full
    .locator("[data-person]")
    .nth(PEOPLE - 1)
    .waitFor();
  console.log(
    `the page of people, from a fresh page load: ${Math.round(await full.evaluate(() => performance.now()))} ms`,
  );

  await visit(full, "#/history", "history");
  let start = performance.now();
  const download = full.waitForEvent("download");
  await full.getByRole("button", { name: "Exporter" }).click();
  const file = await (await download).path();
  console.log(`export: ${Math.round(performance.now() - start)} ms`);
  await visit(empty, "#/history", "history");
  start = performance.now();
  await empty.getByLabel("Importer").setInputFiles(file);
  await empty.locator(".import-outcome", { hasText: "Sauvegarde importée" }).waitFor();
  console.log(`import, until saved: ${Math.round(performance.now() - start)} ms`);
});

await bench("A backup in which every game is another pair's", async ({ site, newPage }) => {
  for (const pairs of [1000, 10_000]) {
    const [page] = await newPage();
    await page.goto(`${site}#/history`);
    const games = Array.from({ length: pairs }, (_, index) => gameLine(index, [`here:A${index}`, `here:B${index}`]));
    const text = backupOf(games);
    await page.locator("[data-games]").waitFor({ state: "attached" });
    const start = performance.now();
    await page
      .getByLabel("Importer")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.locator(".import-outcome", { hasText: "Sauvegarde importée" }).waitFor();
    console.log(`${pairs} pairs: ${Math.round(performance.now() - start)} ms`);
    await page.close();
  }
});
