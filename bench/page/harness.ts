import { type CDPSession, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/chromium.ts";
import { DIST, serve } from "../../tests/e2e/support/server.ts";

export interface Bench {
  /** The site's address. */
  site: string;
  /** A phone-sized page in a new profile. */
  newPage(): Promise<[Page, CDPSession]>;
}

/** Runs `measure` against the built site, served gzipped. */
export async function bench(title: string, measure: (bench: Bench) => Promise<void>, folder = DIST): Promise<void> {
  console.log(`== ${title}`);
  const host = await serve({ "/": folder }, { gzip: true });
  const browser = await chromium.launch(launchOptions);
  const newPage: Bench["newPage"] = async () => {
    const page = await browser.newPage({
      locale: "fr-FR",
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      serviceWorkers: "block",
    });
    // tsx wraps named functions in this helper, which a function that is sent to the page would not find there.
    await page.addInitScript("globalThis.__name = (named) => named");
    return [page, await page.context().newCDPSession(page)];
  };
  try {
    await measure({ site: `${host.origin}/`, newPage });
  } finally {
    await browser.close();
    await host.close();
  }
}

export function percentile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
}
