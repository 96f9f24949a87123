// What the monkey runs inside the page. Each function is sent there on its own, so none may use an import.

/** The monkey's own count of the scores. It is kept in session storage, to outlast reloads. */
export interface Ledger {
  scores: [red: number, yellow: number, draws: number];
  /** What the last reset took away. */
  cleared: [number, number, number];
  /** Whether each game seen has ever been over. */
  over: Record<string, boolean>;
  counted: number;
}

declare global {
  interface Window {
    ledger: Ledger;
    judge(moves: string): { grid: string[][]; winner: number | undefined };
  }
}

/** Runs before each page load: hurries the timers, and judges each saved game on a plain grid. */
export function installReferee(): void {
  const wait = window.setTimeout;
  Object.assign(window, { setTimeout: (work: () => void, delay = 0) => wait(work, delay / 50) });

  const blank: Ledger = { scores: [0, 0, 0], cleared: [0, 0, 0], over: {}, counted: 0 };
  window.ledger = JSON.parse(sessionStorage.getItem("ledger") ?? "null") ?? blank;

  window.judge = (moves) => {
    const grid: string[][] = Array.from({ length: 7 }, () => []);
    let winner: number | undefined;
    [...moves].forEach((digit, ply) => {
      const [column, player] = [Number(digit) - 1, ply % 2 ? "yellow" : "red"];
      if (winner !== undefined || grid[column].length === 6) throw new Error(`illegal game ${moves}`);
      const row = grid[column].push(player) - 1;
      for (const [right, up] of [
        [1, 0],
        [0, 1],
        [1, 1],
        [1, -1],
      ]) {
        const line = [-3, -2, -1, 0, 1, 2, 3].map((n) => Number(grid[column + n * right]?.[row + n * up] === player));
        if (line.join("").includes("1111")) winner = ply % 2;
      }
    });
    return { grid, winner: winner ?? (moves.length === 42 ? 2 : undefined) };
  };

  const store = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    store.call(this, key, value);
    if (key.endsWith("game")) {
      const { data } = JSON.parse(value);
      const { id, line, ply, setup } = (data.rounds ?? data).current;
      const { winner } = window.judge(line.slice(0, ply));
      if (winner !== undefined && window.ledger.over[id] === false && setup.mode !== "watch") {
        window.ledger.scores[winner]++;
        window.ledger.counted++;
      }
      window.ledger.over[id] ||= winner !== undefined;
    }
    store.call(sessionStorage, "ledger", JSON.stringify(window.ledger));
  };
}

/** Performs one action per random number, and throws at the first thing amiss. Returns the views visited. */
export async function act(draws: number[]): Promise<string[]> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const usable = (selector: string) => all(selector).filter((one) => one.checkVisibility() && !one.closest("[inert]"));
  const KEYS = [..."1234567nurh", "ArrowLeft", "ArrowRight", "Home", "End", "Escape"];
  const { ledger } = window;

  const click = (target: HTMLElement | undefined) => {
    const label = target && !target.ariaDisabled ? (target.textContent ?? "") : "";
    if (/scores à zéro|Reset the scores/.test(label)) [ledger.cleared, ledger.scores] = [ledger.scores, [0, 0, 0]];
    if (/Annuler la remise|Undo the reset/.test(label))
      for (const side of [0, 1, 2]) ledger.scores[side] += ledger.cleared[side];
    target?.focus();
    target?.click();
  };

  const check = () => {
    if (usable("#fatal > div").length) throw new Error("the page crashed");
    const boards = usable(".board").map((board) =>
      [...board.children].map((column) =>
        [...column.querySelectorAll<HTMLElement>(".cell .disc")].map((disc) => disc.dataset.player ?? ""),
      ),
    );
    for (const columns of boards) {
      const lead = columns.flat().reduce((sum, disc) => sum + Number(disc === "red") - Number(disc === "yellow"), 0);
      const floating = columns.some((discs) => discs.some((disc, row) => disc && row > 0 && !discs[row - 1]));
      if (floating || lead < 0 || lead > 1) throw new Error(`illegal board at ${location.href}`);
    }
    const review = document.querySelector<HTMLAnchorElement>(".play .status-line a");
    if (!review) return;
    const { grid } = window.judge(review.hash.split("/")[2].replace("-", ""));
    if (JSON.stringify(grid) !== JSON.stringify(boards[0].map((discs) => discs.filter(Boolean)))) {
      throw new Error(`the board does not show ${review.hash}`);
    }
    const shown = all("[data-score]")
      .slice(0, 3)
      .map((score) => score.textContent);
    if (`${shown}` !== `${ledger.scores}`) throw new Error(`scores are ${shown}, not ${ledger.scores}`);
  };

  const views = new Set<string>();
  for (const draw of draws) {
    const pick = <T>(items: T[]) => items[Math.floor(draw / 100) % items.length];
    const columns = usable("button.column");
    const kind = draw % 100;
    if (kind < 75 && columns.length && !usable('[data-phase="over"]').length) {
      click(pick(columns));
    } else if (kind % 4 === 0) {
      const key = pick(KEYS);
      (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    } else {
      click(pick(usable('button:not(.column), a[href^="#"], summary, input[type=radio], input[type=checkbox]')));
    }
    await new Promise((resolve) => setTimeout(resolve));
    check();
    views.add(location.hash.split("/")[1] || "play");
  }
  sessionStorage.setItem("ledger", JSON.stringify(ledger));
  return [...views];
}
