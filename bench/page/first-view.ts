// Times the first opening of a review and of Learn, with nothing in the browser's cache.
import { CONDITIONS, compare, slowDown, unlessStuck, VISITS } from "./comparison.ts";
import { type Bench, bench } from "./harness.ts";

/** Red loses this game, and its story has three cards. */
const LOST_GAME = "454454544522515371733322";

interface View {
  name: string;
  hash: string;
  /** Each stage of the opening, and the pattern of the heading that shows that it is reached. */
  stages: Record<string, string>;
}

const VIEWS: View[] = [
  // A review's heading changes once the coach has answered.
  {
    name: "a review",
    hash: `#/review/${LOST_GAME}/red`,
    stages: { heading: "^Bilan", "first card": "^(Bilan 1/|La règle|Une bonne habitude)" },
  },
  { name: "Learn", hash: "#/learn", stages: { heading: "^Apprendre" } },
];

declare global {
  interface Window {
    /** When each stage was reached, in milliseconds since the page was opened. */
    stages: Promise<number[]>;
  }
}

function watchHeadings(patterns: string[]): void {
  const appearance = (pattern: RegExp): Promise<number> =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        const headings = [...document.querySelectorAll("main h2")];
        if (!headings.some((one) => pattern.test(one.textContent) && one.checkVisibility())) return;
        resolve(performance.now());
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
    });
  window.stages = Promise.all(patterns.map((pattern) => appearance(new RegExp(pattern))));
}

/** Follows a link to the view, and gives the time from then to each stage. */
async function follow(hash: string): Promise<number[]> {
  const start = performance.now();
  location.hash = hash;
  return (await window.stages).map((time) => time - start);
}

async function visit({ newPage }: Bench, site: string, view: View, fromPlay: boolean): Promise<number[]> {
  const [page, browser] = await newPage();
  await page.addInitScript(watchHeadings, Object.values(view.stages));
  if (fromPlay) {
    await page.goto(site);
    await page.getByRole("button", { name: "Nouvelle partie" }).waitFor();
    await page.waitForLoadState("networkidle");
  }
  await slowDown(browser);
  if (!fromPlay) await page.goto(site + view.hash, { waitUntil: "commit" });
  const times = await unlessStuck(
    view.name,
    fromPlay ? page.evaluate(follow, view.hash) : page.evaluate<number[]>("stages"),
  );
  await page.close();
  return times;
}

await bench(`First opening of a view: ${CONDITIONS}; medians of ${VISITS} visits`, async (tools) => {
  for (const view of VIEWS) {
    for (const fromPlay of [true, false]) {
      const comparison = await compare(tools.site, (site) => visit(tools, site, view, fromPlay));
      const origin = fromPlay ? "a settled play screen" : "its own address";
      for (const [index, stage] of Object.keys(view.stages).entries()) {
        comparison.printTime(`${view.name} from ${origin}, ${stage}`, (times) => times[index]);
      }
    }
  }
});
