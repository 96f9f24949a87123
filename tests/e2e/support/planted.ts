import type { GamePage } from "./game-page.ts";

/** Makes the game on the board one in which the person, as Red, has really played `moves` against `seat`. */
export async function plantGame(game: GamePage, moves: string, seat: string): Promise<void> {
  await game.move(4);
  await game.page.evaluate(
    ([moves, seat]) => {
      const scope = `quatre:${location.pathname}:`;
      const key = `${scope}round:${sessionStorage[`${scope}own-game`]}`;
      const record = JSON.parse(localStorage[key]);
      const { round } = record.data;
      Object.assign(round, { line: moves, ply: moves.length, seats: [round.seats[0], seat] });
      localStorage[key] = JSON.stringify(record);
    },
    [moves, seat],
  );
  await game.reload();
  await game.expectDiscs(moves);
}
