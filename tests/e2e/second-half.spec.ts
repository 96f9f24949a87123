// The play bundle's second half comes after the board.
import { expect, test } from "./support/test.ts";

test("a move made before it arrives is kept, and is answered when it does", async ({ game, page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/split_second_half.wasm", (route) => held.then(() => route.continue()));
  await page.goto("./");
  await game.click("4");
  await game.expectDiscs("4");
  await expect(game.button("Nouvelle partie")).toBeHidden();
  release();
  await expect(game.discs).toHaveCount(2);
});

test.describe("when it fails to arrive", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("the page says so, and a game finished meanwhile counts after Try again", async ({ game, page }) => {
    let fail = () => {};
    const held = new Promise<void>((resolve) => (fail = resolve));
    await page.route("**/split_second_half.wasm", (route) => held.then(() => route.abort()), { times: 1 });
    await page.goto("./?pos=121212&vs=human");
    await game.click("1");
    fail();
    await game.button(/Réessayer/).click();
    await expect(game.score("red")).toHaveText("1");
  });
});
