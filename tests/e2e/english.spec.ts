// Every view in English, on a small phone.
import type { Page } from "@playwright/test";
import { expectTidy } from "./support/layout.ts";
import { expect, playOn, test } from "./support/live.ts";
import { showView, VIEWS } from "./support/views.ts";

const PHONE = { locale: "en-GB", viewport: { width: 320, height: 568 }, reducedMotion: "reduce" } as const;
test.use(PHONE);

const FRENCH = /[àâçèéêîôùœ«»]|\w\s[:;!?]|\b(le|la|les|un|une|des|du|et|vous|votre|partie|coup|colonne|rouge|jaune)\b/i;

/** Runs in the page. */
function readPage(): { texts: string[]; broken: string[] } {
  const isClipped = (one: Element | null): boolean =>
    !!one && (getComputedStyle(one).clipPath === "inset(50%)" || isClipped(one.parentElement));
  const labelled = [...document.querySelectorAll("[aria-label], [placeholder]")];
  const texts = labelled.map((one) => one.getAttribute("aria-label") ?? one.getAttribute("placeholder") ?? "");
  const [broken, walker] = [[] as string[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest("[lang=fr], #fatal")) continue;
    texts.push(node.textContent ?? "");
    if (isClipped(node.parentElement)) continue;
    for (const word of node.textContent?.matchAll(/[a-z]+/gi) ?? []) {
      const range = document.createRange();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return { texts: [document.title, ...texts], broken };
}

async function expectEnglish(page: Page, state: string): Promise<void> {
  const { texts, broken } = await page.evaluate(readPage);
  expect
    .soft(
      texts.filter((text) => FRENCH.test(text)),
      `French in ${state}`,
    )
    .toEqual([]);
  expect.soft(broken, `words cut in two in ${state}`).toEqual([]);
  await expectTidy(page, state);
}

test("the play screen, its sheets and every other view are in English", async ({ game, page }) => {
  await game.open("?pos=121212&vs=hard");
  await game.button("Hint").click();
  await expect(page.locator(".hint")).toContainText("Press again");
  await expectEnglish(page, "a hint");
  await game.click("1");
  await expect(game.button("Rematch")).toBeVisible();
  await expectEnglish(page, "a win");
  await game.openMore();
  await expectEnglish(page, "the sheet More");
  await game.closeSheet();
  await game.openPlayers();
  await expectEnglish(page, "the choice of opponent");
  await game.radio("Two players").check();
  await game.unfold();
  await expectEnglish(page, "the choices for two");
  await game.applyPlayers();
  await game.click("1212121");
  await expectEnglish(page, "a win between two");
  for (const view of VIEWS) {
    await showView(page, view);
    await expectEnglish(page, view);
  }
  await showView(page, "#/analysis/445");
  for (const tool of ["Open", "Set up", "Share"]) {
    await game.button(tool).press("Enter");
    await expect(page.getByRole("dialog").locator(".primary")).toBeVisible();
    await expectEnglish(page, tool);
    await game.closeSheet();
  }
});

test("a live game is in English from its invitation to the list of friends", async ({ device }) => {
  const [host, guest, watcher] = [await device(PHONE), await device(PHONE), await device(PHONE)];
  const link = await host.invite();
  await expectEnglish(host.page, "the invitation");
  await guest.accept(link);
  await expect(guest.button("Join")).toBeVisible();
  await expectEnglish(guest.page, "the way in");
  await guest.button("Join").press("Enter");
  await playOn(host, guest, "1212121");
  await guest.button("Rematch").press("Enter");
  await expect(host.page.locator(".request")).toContainText("wants a rematch");
  await expectEnglish(host.page, "an offer of a rematch");
  await (await watcher.accept(link)).expectDiscs("1212121");
  await expectEnglish(watcher.page, "watching");
  await expect(await host.friend()).toContainText("1 for you");
  await expectEnglish(host.page, "the list of friends");
});
