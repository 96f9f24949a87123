import type { Page } from "@playwright/test";

/** Caps the worker's memory, as a small phone would, by giving its module a maximum size. */
export async function capMemory(page: Page, megabytes: number): Promise<void> {
  await page.context().route(/solver_bg\.wasm$/, async (route) => {
    const wasm = await (await route.fetch()).body();
    const MEMORY_SECTION = 5;
    let start = 8;
    while (wasm[start] !== MEMORY_SECTION) {
      let size = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        size |= (wasm[++start] & 127) << shift;
        more = wasm[start] > 127;
      }
      start += size + 1;
    }
    const [initialPages, pages] = [wasm[start + 4], megabytes * 16];
    const section = [MEMORY_SECTION, 5, 1, 1, initialPages, (pages & 127) | 128, pages >> 7];
    const body = Buffer.concat([wasm.subarray(0, start), Buffer.from(section), wasm.subarray(start + 5)]);
    await route.fulfill({ contentType: "application/wasm", body });
  });
}
