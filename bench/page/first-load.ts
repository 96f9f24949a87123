// Times a first visit, up to the computer's first disc. Every time is read from the page's own clock.
import { CONDITIONS, compare, slowDown, unlessStuck, VISITS } from "./comparison.ts";
import { type Bench, bench } from "./harness.ts";

/** An eager player presses the first board that is painted. A patient one waits for the real columns. */
type Player = "eager" | "patient";

/** Times are in milliseconds since the page was opened. */
interface Visit {
  painted: number;
  playable: number;
  replied: number;
  /** How long each press took to come back from the harness as input. */
  lags: number[];
  shift: number;
  /** The gzipped bytes of each file that had arrived when the real columns appeared. */
  sizes: Record<string, number>;
}

declare global {
  interface Window {
    /** Asks the harness for a real tap, at a point given as JSON. */
    tap(point: string): void;
    firstVisit: Promise<Visit>;
  }
}

/**
 * The computer's pause is 550 ms plus a 64-bit draw modulo 200. Seeding would not give two builds the same pause,
 * since they draw different amounts before it, so every draw is 100, which gives the average pause.
 */
function fixChance(): void {
  crypto.getRandomValues = <T extends ArrayBufferView | null>(array: T): T => {
    if (array) new Uint8Array(array.buffer, array.byteOffset, array.byteLength).fill(0).fill(100, 0, 1);
    return array;
  };
}

/** Plays the first move from inside the page, where the player sees each change as it happens. */
function watchAndPress(player: Player): void {
  const discs = (colour: string): string => `button.column .cell .disc[data-player=${colour}]`;
  const appearance = (selector: string): Promise<number> =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        resolve(performance.now());
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true, attributes: true });
    });

  const asked: number[] = [];
  const lags: number[] = [];
  addEventListener("pointerdown", ({ timeStamp }) => lags.push(timeStamp - asked[lags.length]), { capture: true });
  const press = (selector: string): void => {
    const targets = document.querySelectorAll(selector);
    const { x, y, width, height } = targets[Math.floor(targets.length / 2)].getBoundingClientRect();
    asked.push(performance.now());
    window.tap(JSON.stringify({ x: x + width / 2, y: y + height / 2 }));
  };

  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.toJSON().value;
  }).observe({ type: "layout-shift" });

  let hasDisc = false;
  appearance(`#placeholder .board .disc, ${discs("red")}`).then(() => {
    hasDisc = true;
  });
  const painted = new Promise<number>((resolve) => {
    new PerformanceObserver((list) => {
      const [paint] = list.getEntriesByName("first-contentful-paint");
      if (!paint) return;
      if (player === "eager" && !document.querySelector("button.column")) press("#placeholder .board");
      resolve(paint.startTime);
    }).observe({ type: "paint" });
  });
  const playable = appearance("button.column");
  // The columns are in their place by the next frame, and nobody could press them before it.
  playable.then(() => requestAnimationFrame(() => hasDisc || press("button.column")));

  window.firstVisit = Promise.all([painted, playable, appearance(discs("yellow"))]).then(
    ([painted, playable, replied]) => {
      if (!document.querySelectorAll("button.column")[3].querySelector(discs("red"))) {
        throw new Error("the player's disc is not in the centre column");
      }
      const files = ["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
        .filter((file) => file.responseEnd <= playable);
      const sizes = files.map((file) => [file.name.split("/").at(-1) || "index.html", file.encodedBodySize]);
      return { painted, playable, replied, lags, shift, sizes: Object.fromEntries(sizes) };
    },
  );
}

async function visit({ newPage }: Bench, site: string, player: Player): Promise<Visit> {
  const [page, browser] = await newPage();
  await slowDown(browser);
  // Playwright's own bindings and taps make several trips through the busy page, which would be counted.
  await browser.send("Runtime.enable");
  await browser.send("Runtime.addBinding", { name: "tap" });
  browser.on("Runtime.bindingCalled", ({ name, payload }) => {
    if (name !== "tap") return;
    browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [JSON.parse(payload)] });
    browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
  await page.addInitScript(fixChance);
  await page.addInitScript(watchAndPress, player);
  await page.goto(site, { waitUntil: "commit" });
  const figures = await unlessStuck("the computer's first disc", page.evaluate<Visit>("firstVisit"));
  await page.close();
  return figures;
}

await bench(`First load: ${CONDITIONS}; medians of ${VISITS} visits`, async (tools) => {
  for (const player of ["eager", "patient"] as const) {
    const comparison = await compare(tools.site, (site) => visit(tools, site, player));
    const who = player === "eager" ? "who presses the first board painted" : "who waits for the real columns";
    comparison.printTime(`the computer's first disc, for a player ${who}`, ({ replied }) => replied);
    comparison.printTime("  a press's delay in the harness", ({ lags }) => lags);
    if (player === "eager") {
      comparison.print(
        "  a second press was needed in",
        "visits",
        (visits) => visits.filter(({ lags }) => lags.length > 1).length,
      );
      continue;
    }
    comparison.printTime("painted", ({ painted }) => painted);
    comparison.printTime("playable", ({ playable }) => playable);
    console.log(`layout shift: ${Math.max(...comparison.built.map(({ shift }) => shift))}`);
    const kB = (...sizes: number[]): number => Math.round(sizes.reduce((sum, size) => sum + size) / 100) / 10;
    comparison.print("gzipped before the first move", "kB", ([{ sizes }]) => kB(...Object.values(sizes)));
    for (const [name, size] of Object.entries(comparison.built[0].sizes)) console.log(`  ${name}: ${kB(size)} kB`);
  }
});
