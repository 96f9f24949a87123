// Made-up journals, for the benchmarks of a long history.
export const MOVES = [
  "454226555264617654361367114437577221713323",
  "3671243265566253354",
  "776576753611146276251343632733124252515444",
];

export const PEOPLE = 30;

/** The line of one game between these seats. */
export function gameLine(index: number, seats: string[]): string {
  const [id, at] = [4e15 + index, 1.7e12 + index * 60_000];
  const game = { id, moves: MOVES[index % MOVES.length], seats, began: 0, assisted: false };
  return JSON.stringify({ id: `game:${id}`, at, order: at, fact: { game } });
}

/** Everyone plays the computer, and one game in five is against another of them. */
export const familyGames = (length: number): string[] =>
  Array.from({ length }, (_, index) => {
    const person = (number: number) => (number % PEOPLE ? `here:Élève ${number % PEOPLE}` : "here:");
    const level = ["easy", "medium", "hard", "perfect"][index % 4];
    return gameLine(index, [person(index), index % 5 === 1 ? person(index + 7) : `computer:${level}`]);
  });

export const backupOf = (lines: string[]): string =>
  `{"format":"quatre-en-ligne-backup","version":2,"records":{},"unfinished":[],"journal":[${lines.join(",\n")}]}`;
