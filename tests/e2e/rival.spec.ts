import { plantGame } from "./support/planted.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("the opponent's face follows its own search, and screen readers hear none of it", async ({ game, page }) => {
  const [face, bubble] = [page.locator(".rivals .face"), page.locator(".bubble")];
  await game.open("?pos=1415&vs=hard");
  await expect(face).toHaveAttribute("data-mood", "calm");
  await game.move(7);
  await expect(face).toHaveAttribute("data-mood", "pleased");
  await expect(bubble).toHaveText("Le piège est refermé.");
  await expect(game.spoken).not.toContainText("piège");
  expect(await page.locator("main").ariaSnapshot()).not.toContain("piège");
  await game.move(7);
  await expect(face).toHaveAttribute("data-mood", "won");

  await game.open("?pos=4455&vs=hard");
  await game.move(3);
  await expect(face).toHaveAttribute("data-mood", "worried");
  await game.move((await game.moves()).endsWith("2") ? 6 : 2);
  await expect(face).toHaveAttribute("data-mood", "lost");
});

test("it greets once a game, falls silent rather than repeat itself, and can be silenced", async ({ game, page }) => {
  const bubble = page.locator(".bubble");
  await game.open();
  const greetings = new Set<string | null>();
  for (let count = 1; count <= 4; count++) {
    await expect.poll(async () => greetings.add(await bubble.textContent()).size).toBe(count);
    await page.keyboard.press("n");
  }
  await expect(bubble).toHaveCount(0);
  await game.choose("Difficile");
  await expect(bubble).toContainText("aucun cadeau");
  await game.more("Adversaires silencieux");
  await expect(bubble).toHaveCount(0);
});

test("the first win over Hard is a great occasion, and the second is a win", async ({ game, page }) => {
  await game.open();
  await plantGame(game, "12121776", "computer:hard");
  await game.move(1);
  await expect(page.locator(".ending")).toHaveAttribute("data-occasion", "great");
  await expect(game.spoken).toContainText("Difficile est battu");
  await expect(page.locator(".confetti i")).toHaveCount(140);
  await game.reload();
  await expect(page.locator(".ending")).toContainText("Exploit");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await game.expectAccessible();

  await game.choose("Poussin");
  await plantGame(game, "121212", "computer:hard");
  await game.move(1);
  await expect(game.statusLine).toContainText("vous avez gagné");
  await expect(page.locator(".ending h2")).toHaveCount(0);
  await expect(page.locator(".ending")).toContainText(/Record.: 4.pions/);
  await expect(page.locator(".confetti i")).toHaveCount(24);
});

test("beside the widest board, a beaten face stays within the page", async ({ game, page }) => {
  await page.setViewportSize({ width: 1100, height: 800 });
  await game.open("?pos=9x7c5:55896684559426724196144815226588857337&vs=easy");
  await game.click("3");
  await expect(page.locator('.rivals .face[data-mood="lost"]')).toHaveCSS("rotate", "8deg");
  await game.expectAccessible();
});
