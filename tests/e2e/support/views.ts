import { expect, type Page } from "@playwright/test";

/** An address for each view but the play screen, and for each kind of page in it. */
export const VIEWS = [
  "#/history",
  "#/learn",
  "#/learn/follow-up",
  "#/learn/follow-up/4",
  "#/learn/openings/red",
  "#/learn/start/43",
  "#/puzzles",
  "#/puzzles/mixed",
  "#/puzzles/daily",
  "#/puzzles/double-threat",
  "#/review/4444562362331343341711115755566577767622/red",
  "#/review/4444562362331343341711115755566577767622/red/5",
  "#/review/44551/red/retry/4",
  "#/review/454454544522515371733322/red/story/2",
  "#/analysis/445/both/44551.4412",
  "#/review/8x7:4455673/yellow",
  "#/analysis/9x8p:5566",
  "#/apprentice",
  "#/help",
  "#/people",
];

/** Goes to one of them by way of the play screen, and waits until it has all that it shows. */
export async function showView(page: Page, view: string): Promise<void> {
  await page
    .getByRole("navigation")
    .getByText(/^(Jouer|Play)$/)
    .click();
  await page.evaluate((view) => location.assign(view), view);
  await expect(page.locator("#view h2").first()).toBeVisible();
  const waiting = page.locator("#view").getByText(/Chargement…|réfléchit…|Loading…|thinking…/);
  await expect(waiting.filter({ visible: true })).toHaveCount(0);
}
