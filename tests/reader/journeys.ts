// What a real screen reader says to a player who uses only the keyboard. Run by `make test-reader`.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium, expect, type Locator } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.ts";
import { bestMove } from "../e2e/support/quatre.ts";
import { DIST, serve } from "../e2e/support/server.ts";
import { Orca } from "./orca.ts";

const host = await serve({ "/": DIST });
const orca = await Orca.start();
const browser = await chromium.launch({
  ...launchOptions,
  headless: false,
  args: [...(launchOptions.args ?? []), "--force-renderer-accessibility"],
});
const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });

after(async () => {
  if (process.env.TRANSCRIPT) console.log(orca.said.join("\n"));
  await browser.close();
  await host.close();
  orca.stop();
});

/** Tabs until the reader names the control. */
async function tabTo(name: RegExp): Promise<void> {
  for (let tabs = 0; tabs < 15; tabs++) {
    orca.press("Tab");
    if (name.test(await orca.says(/button|link/))) return;
  }
  assert.fail(`no control is named ${name}`);
}

/** Like `tabTo`, for where the reader may miss a step. */
async function pressUntilOn(key: string, control: Locator): Promise<void> {
  await expect(async () => {
    orca.press(key);
    await expect(control).toBeFocused({ timeout: 1000 });
  }).toPass({ timeout: 30_000, intervals: [0] });
}

test("on arrival the board is announced, and the first button leads to it", async () => {
  // A new window has the focus in its address bar, where a visitor who follows a link does not.
  await orca.says(/Address and search bar/);
  orca.clickOnPage();
  await page.goto(`${host.origin}/?pos=1212&vs=hard`);
  await orca.says(/^(?=.*Finished loading).*A board of 7 columns and 6 rows.*Red: You\. Yellow: Hard/);
  // The reader has begun to read the page, so Tab goes on from wherever it has got to.
  await pressUntilOn("Tab", page.locator('.column[tabindex="0"]'));
  await orca.says(/Column \d/);
  // Its reading may also have moved the board's tab stop, which the journeys below want in the middle.
  const column = await page.locator(".column").evaluateAll((all) => all.findIndex((one) => one.matches(":focus")) + 1);
  if (column !== 4) {
    orca.press(...Array(Math.abs(column - 4)).fill(column < 4 ? "Right" : "Left"));
    await orca.says(/Column 4/);
  }
  await pressUntilOn("shift+Tab", page.getByRole("link", { name: "Play", exact: true }));
  await orca.says(/Play link/);
  // One step back must be enough, since the skip button comes just before Play.
  orca.press("shift+Tab");
  await orca.says(/Go to the board push button/);
  orca.press("Return");
  await orca.says(/Column 4, 6 free places.*Focus mode/);
});

test("the board can be read by rows", async () => {
  orca.press("Up");
  await orca.says(/Row 1, from left to right: red, yellow, empty/);
});

test("a move and its reply are told with no filler, and an undo names them", async () => {
  orca.press("Return");
  const said = await orca.says(/Red plays column 4, row 1.*Yellow plays column \d, row \d\. Your turn/);
  assert.doesNotMatch(said, /thinking/);
  orca.press("u");
  await orca.says(/Moves undone: Yellow, column \d ; Red, column 4/);
});

test("a hint is read out, and so is a calm notice", async () => {
  orca.press("h");
  await orca.says(/Press again/);
  orca.press("h");
  await orca.says(/[Cc]olumn \d/);
  orca.press("n");
  await orca.says(/New game.*The game you had begun is kept/);
});

test("a whole game ends by saying where the four is", async () => {
  await page.evaluate(() => location.assign("#/play/-/human"));
  await orca.says(/Red: Player 1/);
  for (const column of "121212") {
    orca.press(column);
    await orca.says(new RegExp(`plays column ${column}.*to play`));
  }
  orca.press("1");
  await orca.says(/Red wins with 4 in a row, from column 1, row 1, to column 1, row 4/);
  await tabTo(/Rematch/);
});

test("a disc is popped with a button of its own", async () => {
  await page.evaluate(() => location.assign("#/play/7x6p:44/human"));
  await orca.says(/Red: Player 1/);
  await pressUntilOn("shift+Tab", page.getByRole("button", { name: "Pop your disc from column 4" }));
  await orca.says(/Pop your disc from column 4/);
  orca.press("Return");
  await orca.says(/Red pops.*column 4/);
});

test("a puzzle can be solved", async () => {
  await pressUntilOn("shift+Tab", page.getByRole("link", { name: "Learn", exact: true }));
  await orca.says(/Learn link/);
  // Reading leaves the caret in the view, and the next view is slow to come.
  await page.locator(".status-line p").evaluate((line) => getSelection()?.collapse(line.firstChild, 1));
  const named = orca.says(/Puzzles/);
  await page.route("**/*.wasm", (route) => named.then(() => route.continue()));
  await page.evaluate(() => location.assign("#/puzzles/four"));
  await named;
  await orca.says(/heading level 2/);
  await tabTo(/Play/);
  orca.press("Return");
  // No key is pressed here: the reader must name the board by itself when the puzzle opens.
  await orca.says(/Column 4.*Focus mode.*to play and win in 1\smove/);
  await expect(page.locator(".column:focus")).toHaveCount(1);
  const moves = new URL(page.url()).hash.split("/")[3];
  orca.press(bestMove("perfect", moves));
  await orca.says(/Well done|[Ss]olved/);
});
