// The Apprentice in Chromium: training speed, then delays and RAM with the full memory given as argument.
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, chromium, expect } from "@playwright/test";
import { ApprenticePage, PATIENT } from "../tests/e2e/support/apprentice-page.ts";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { DIST, serve } from "../tests/e2e/support/server.ts";

const fullMemory: string = process.argv[2];
const host = await serve({ "/": DIST });
// A private window would keep IndexedDB in RAM.
const profile: string = mkdtempSync(join(tmpdir(), "quatre-bench-"));

interface Exchange {
  name: string;
  /** Milliseconds since the page was opened. */
  asked: number;
  answered: number;
}

/** Runs in the page: times each question to a worker. */
function timeQuestions(): void {
  const exchanges: Exchange[] = [];
  Object.assign(window, { exchanges });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message: [number, string]) {
    const asked = performance.now();
    this.addEventListener("message", ({ data }) => {
      if (data[0] === message[0] && data[1] === "answer") {
        exchanges.push({ name: message[1], asked, answered: performance.now() });
      }
    });
    post.call(this, message);
  };
}

async function exchanges(app: ApprenticePage, name: string): Promise<Exchange[]> {
  const all: Exchange[] = await app.page.evaluate("exchanges");
  return all.filter((exchange) => exchange.name === name);
}

async function longest(app: ApprenticePage, name: string, skip = 0): Promise<number> {
  const timed = (await exchanges(app, name)).slice(skip);
  return Math.round(Math.max(...timed.map(({ asked, answered }) => answered - asked)));
}

/** Samples RAM until the function returned is called: the tab's, and what the whole browser has gained. */
async function watchRam(context: BrowserContext): Promise<() => string> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session || process.platform !== "linux") return () => "RAM is measured on Linux only";
  const megabytes = (pid: number, file: string, field: string): number => {
    try {
      return Number(readFileSync(`/proc/${pid}/${file}`, "utf8").match(`${field}:\\s+(\\d+)`)?.[1] ?? 0) * 0.001024;
    } catch {
      return 0; // The process has ended.
    }
  };
  let [tab, idle, browser, seconds] = [0, 0, 0, 0];
  const sample = async (): Promise<void> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const tabs = processInfo.filter(({ type }) => type === "renderer");
    tab = Math.max(tab, ...tabs.map(({ id }) => megabytes(id, "status", "VmHWM")));
    seconds = Math.max(seconds, ...tabs.map(({ cpuTime }) => cpuTime));
    const total = processInfo.reduce((sum, { id }) => sum + megabytes(id, "smaps_rollup", "Pss"), 0);
    [idle, browser] = [idle || total, Math.max(browser, total)];
  };
  await sample();
  const timer = setInterval(() => sample().catch(() => undefined), 250);
  return () => {
    clearInterval(timer);
    return `peak RAM ${Math.round(tab)} MB in the tab, whole browser +${Math.round(browser - idle)} MB; tab's CPU time ${seconds.toFixed(1)} s`;
  };
}

/** Runs `measure` in a browser just started, and prints what it returns. */
async function visit(measure: (app: ApprenticePage) => Promise<string>): Promise<void> {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    baseURL: `${host.origin}/`,
    locale: "fr-FR",
    serviceWorkers: "block",
  });
  await context.addInitScript(timeQuestions);
  const ram = await watchRam(context);
  try {
    console.log(`  ${await measure(new ApprenticePage(context.pages()[0]))}`);
  } finally {
    console.log(`    ${ram()}`);
    await context.close();
  }
}

async function openPanel(app: ApprenticePage): Promise<void> {
  await app.open("#/apprentice");
  await expect(app.figure("games")).toHaveText(/\d/, PATIENT);
}

async function train(app: ApprenticePage): Promise<string> {
  await app.startTraining(50_000);
  await expect(app.outcome).toContainText("terminé", PATIENT);
  return `50,000 games, tests and saves included, in ${await longest(app, "Train")} ms`;
}

async function exportFile(app: ApprenticePage): Promise<string> {
  const file = await app.export();
  return `export of ${statSync(file).size} bytes in ${await longest(app, "Export")} ms`;
}

async function play(app: ApprenticePage): Promise<string> {
  await app.open("?pos=4&vs=apprentice");
  await app.column(4).click();
  await expect(app.discs).toHaveCount(3, PATIENT);
  const shown = Math.round(await app.page.evaluate(() => performance.now()));
  await app.playOut();
  await app.stored();
  const [first] = await exchanges(app, "Choose");
  return (
    `first move chosen ${Math.round(first.answered)} ms after opening the page, and shown by ${shown} ms; ` +
    `later ones in at most ${await longest(app, "Choose", 1)} ms; game saved in ${await longest(app, "Learn")} ms`
  );
}

try {
  console.log("Apprentice in Chromium, from an empty memory");
  for (const intuition of [false, true]) {
    const measure = async (app: ApprenticePage): Promise<string> => {
      await openPanel(app);
      await app.openAdvanced();
      await app.page.getByLabel("Intuition").setChecked(intuition);
      const result = await train(app);
      await app.erase();
      return `${intuition ? "intuition" : "classic"}: ${result}`;
    };
    await visit(measure);
  }

  console.log(`Apprentice in Chromium, with a full memory of ${(statSync(fullMemory).size / 1e6).toFixed(1)} MB`);
  await visit(async (app) => {
    await openPanel(app);
    await app.pick(fullMemory);
    await expect(app.outcome).toHaveText("Mémoire importée.", PATIENT);
    return `import in ${await longest(app, "Import")} ms`;
  });
  await visit(play);
  await visit(async (app) => {
    await openPanel(app);
    return `page's figures in ${await longest(app, "Describe")} ms; ${await train(app)}; then ${await exportFile(app)}`;
  });
  await visit(async (app) => {
    await openPanel(app);
    return exportFile(app);
  });
} finally {
  await host.close();
  rmSync(profile, { recursive: true });
}
