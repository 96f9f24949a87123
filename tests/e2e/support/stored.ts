// What the page stores, as the tests plant it, block it and take it away.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { FOLDER } from "./test.ts";

export const key = (name: string): string => `quatre:${FOLDER}:${name}`;
export const frozen = (name: string): string => readFileSync(`tests/fixtures/${name}.json`, "utf8").trim();

/** Opens a page that shares the site's storage, and does not start the game. */
export async function visitBlankPage(page: Page): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./blank");
}

/** Writes these records, by name, in local storage. */
export async function plant(page: Page, records: Record<string, string>): Promise<void> {
  const keyed = Object.fromEntries(Object.entries(records).map(([name, text]) => [key(name), text]));
  await page.evaluate((keyed) => void Object.assign(localStorage, keyed), keyed);
}

/** Makes local storage and IndexedDB refuse this page's writes as they do when full, or accept them again. */
export async function setFull(page: Page, isFull: boolean): Promise<void> {
  await page.evaluate(`{
    window.writers ??= [Storage.prototype.setItem, IDBObjectStore.prototype.add];
    const refuse = () => { throw new DOMException("full", "QuotaExceededError") };
    [Storage.prototype.setItem, IDBObjectStore.prototype.add] = ${isFull} ? [refuse, refuse] : writers;
    undefined;
  }`);
}

export const importBackup = (page: Page, text: string | Buffer): Promise<void> =>
  page.getByLabel(/^Import/).setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** Presses a button, and returns the file that it downloads. */
export async function downloaded(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button, exact: true }).click();
  return readFileSync(await (await download).path(), "utf8");
}

/** A version 1 backup of one browser's wins as Red against Facile. */
export function oldBackup(source: number, count: number, firstDate: number): string {
  const games = Array.from({ length: count }, (_, index) => ({
    id: source * 100_000 + index,
    ended: firstDate + index * 60_000,
    moves: "1212121",
    against: ["easy", "red"],
    assisted: false,
  }));
  const tallies = [{ source, imported: false, red: count, yellow: 0, draws: 0 }];
  return JSON.stringify({ ...JSON.parse(frozen("backup-v1")), results: { tallies, records: [], games } });
}
