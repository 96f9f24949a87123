import { quatre } from "./support/quatre.ts";
import { expect, test } from "./support/test.ts";

test("Parfait opens in the centre and only ever plays a best move", async ({ game, page }) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await game.open("?debug");
  await game.choose("Jaune");
  await expect(game.discs).toHaveCount(1);
  expect(fetched.filter((url) => /solver|book|split_(review|learn|tools)/.test(url))).toEqual([]);

  await game.choose("Parfait");
  await expect(page.locator(".debug")).toContainText("Score exact 1,");
  await game.playOut();
  await expect(game.statusLine).toHaveText(/^Parfait gagne/);
  const moves = await game.moves();
  for (let ply = 0; ply < moves.length; ply += 2) {
    const scores = quatre(["analyze"], `${moves.slice(0, ply)}\n`)
      .split(" ")
      .slice(1)
      .map(Number);
    expect(scores[Number(moves[ply]) - 1]).toBe(Math.max(...scores.filter((score) => !Number.isNaN(score))));
  }
});

test("a slow book shows progress, and a new game voids the answer", async ({ game, context }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route(/book/, (route) => held.then(() => route.continue()));
  await game.open("?pos=44&vs=perfect");
  await game.click("4");
  await expect(game.statusLine).toHaveText("Chargement des ouvertures");
  await game.button("Nouvelle partie").click();
  release();
  await game.move(1);
  expect(await game.moves()).toMatch(/^1\d$/);
});

test.describe("when a file cannot load", () => {
  test.use({ expectedErrors: /Failed to load/ });

  const failures = [
    [/worker\.js/, "n’a pas pu démarrer"],
    [/solver_bg/, "n’a pas pu démarrer"],
    [/book/, "livre d’ouvertures"],
  ] as const;
  for (const [file, message] of failures) {
    test(`without ${file.source} Parfait says so, the other levels work, and a retry mends it`, async ({
      game,
      page,
      host,
    }) => {
      host.cut = file;
      await game.open("?pos=&vs=perfect");
      await game.click("4");
      await expect(page.locator(".notice:not([data-calm])")).toContainText(message);
      await game.expectDiscs("4");
      await game.expectAccessible();

      await game.choose("Facile");
      await game.move(1);
      await expect(game.discs).toHaveCount(2);
      await game.link("Parties").click();
      await game.link(/^Reprendre .*Parfait/).click();
      await expect(page.locator(".notice:not([data-calm])")).toContainText(message);
      host.cut = undefined;
      await game.button("Réessayer").click();
      await game.expectDiscs("44");
    });
  }
});
