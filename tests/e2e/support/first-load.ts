import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { DIST } from "./server.ts";

/** The gzipped bytes of each file that the page asks for before a column can be pressed. */
export async function firstLoad(page: Page, site: string): Promise<Record<string, number>> {
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector("button.column")) window.playableAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(site);
  await page.getByRole("toolbar").waitFor();
  const addresses: string[] = await page.evaluate(
    `performance.getEntriesByType("resource").filter((entry) => entry.responseEnd <= playableAt).map((entry) => entry.name)`,
  );
  const paths = ["index.html", ...addresses.map((address) => address.slice(site.length))];
  return Object.fromEntries(paths.map((path) => [path, gzipSync(readFileSync(join(DIST, path))).length]));
}

export const total = (sizes: Record<string, number>): number => Object.values(sizes).reduce((sum, size) => sum + size);
