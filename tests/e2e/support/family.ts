// A family at one device.
import type { GamePage } from "./game-page.ts";

export const [RED_WINS, YELLOW_WINS] = ["1717171", "17271727"];

/** Seats Léa, who is the device's first person, and Papa, with these other choices. */
export async function sitDown(game: GamePage, ...options: string[]): Promise<void> {
  await game.open();
  await game.openPlayers();
  await game.radio("À deux joueurs").check();
  await game.page.getByLabel("Nom du joueur 1").fill("Léa");
  await game.page.getByLabel("C’est mon prénom").check();
  await game.page.getByLabel("Nom du joueur 2").fill("Papa");
  await game.check(...options);
  await game.applyPlayers();
}

/** Plays each game between two people, and starts the next. */
export async function playSeries(game: GamePage, ...games: string[]): Promise<void> {
  for (const moves of games) {
    await game.page.keyboard.type(moves);
    await game.button("Revanche").press("Enter");
  }
}

/** In the open sheet, picks `name` as player 1 or 2, and types `typed` if it is given. */
export async function pick(game: GamePage, player: 1 | 2, name: string, typed?: string): Promise<void> {
  await game.page
    .getByRole("group", { name: `Joueur ${player}`, exact: true })
    .getByRole("radio", { name })
    .check();
  if (typed) await game.page.getByLabel(`Nom du joueur ${player}`).fill(typed);
}
