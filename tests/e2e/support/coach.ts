import { expect, type Locator } from "@playwright/test";
import type { GamePage } from "./game-page.ts";
import { quatre } from "./quatre.ts";

/** What the coach says beside the board. */
export function speech(game: GamePage): Locator {
  return game.page.locator(".speech");
}

export function marked(game: GamePage, mark: string): Locator {
  return game.page.locator(`.board .cell[data-marks~="${mark}"]`);
}

export async function reviewed(game: GamePage): Promise<void> {
  await expect(game.page.locator(".story[data-complete]")).toBeVisible();
}

/** The columns that can be played after `moves`, from the best to the worst by the CLI's solver. */
export function rankedColumns(moves: string): string[] {
  const scores = quatre(["analyze"], `${moves}\n`).split(" ").slice(1).map(Number);
  const legal = [..."1234567"].filter((_, index) => !Number.isNaN(scores[index]));
  return legal.sort((a, b) => scores[Number(b) - 1] - scores[Number(a) - 1]);
}
